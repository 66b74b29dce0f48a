import "./copying.js";
import { $, $$, emit, on, onClick } from "./dom.js";

const notices = $(".notices");

export function openDialog(id) {
  for (const dialog of $$("dialog[open]")) dialog.close();
  // A modal dialog blocks the rest of the page, so the notices and any open vote are moved into it.
  $(`#${id}`).append(notices);
  $(`#${id}`).showModal();
}

for (const dialog of $$("dialog")) {
  dialog.addEventListener("close", () => $("dialog[open]") || $("main").prepend(notices));
}

onClick("[data-open]", (button) => openDialog(button.dataset.open));
onClick("[data-close]", (button) => button.closest("dialog").close());
// The dialog element is the click's target only when its backdrop was clicked.
onClick("dialog", (dialog, event) => event.target === dialog && dialog.close());

on("htmx:after:swap", ({ ctx }) => {
  if (ctx.target?.id !== "sheet-content" || !(ctx.response?.status < 400)) return;
  openDialog("sheet");
  ctx.target.scrollTop = 0;
  emit("sheet-opened");
});

on("htmx:after:request", ({ ctx }) => {
  const source = ctx.sourceElement;
  if (ctx.response.status < 400 && source.matches("[data-closes]")) source.closest("dialog")?.close();
});
