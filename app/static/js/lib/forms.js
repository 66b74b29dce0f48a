// A form marked `data-clears` empties its field as it is sent, so that the next line can be typed and sent at once.
// If the server does not accept the text, it is put back in front of whatever was typed meanwhile.
import { $, on } from "./dom.js";

// Clicking the form's button takes the focus from the field. It is put back, or typing on would trigger shortcuts.
document.addEventListener("submit", ({ target }) => target.matches("[data-clears]") && $("input", target).focus());

on("htmx:config:request", ({ ctx }) => {
  if (!ctx.sourceElement.matches("[data-clears]")) return;
  const field = $("input", ctx.sourceElement);
  ctx.typed = field.value;
  field.value = "";
});

on("htmx:finally:request", ({ ctx }) => {
  if (!ctx.typed || ctx.response?.status < 400) return;
  const field = $("input", ctx.sourceElement);
  field.value = field.value ? `${ctx.typed} ${field.value}` : ctx.typed;
});
