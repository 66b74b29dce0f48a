// Clears the sent text from a form's field once the server has accepted it. Text that was typed meanwhile stays.
import { $, on } from "./dom.js";

// Clicking the form's button takes the focus from the field. It is put back, or typing on would trigger shortcuts.
document.addEventListener("submit", ({ target }) => target.matches("[data-clears]") && $("input", target).focus());

on("htmx:before:request", ({ ctx }) => {
  if (ctx.sourceElement.matches("[data-clears]")) ctx.typed = $("input", ctx.sourceElement).value;
});

on("htmx:after:request", ({ ctx }) => {
  if (!ctx.typed || ctx.response.status >= 400) return;
  const field = $("input", ctx.sourceElement);
  if (field.value.startsWith(ctx.typed)) field.setRangeText("", 0, ctx.typed.length);
});
