// Keeps an open sheet up to date if it shows the game, as the list of moves to rewind to does.
import { game, version } from "../lib/connection.js";
import { $, on } from "../lib/dom.js";
import { ask } from "../lib/requests.js";

const content = $("#sheet-content");
// The open sheet's path and version. It is null for a sheet that does not show the game, such as a new seat link.
let shown = null;

async function follow() {
  if (!shown || !$("#sheet").open || shown.version === version()) return;
  const wanted = { path: shown.path, version: version() };
  shown = wanted;
  const text = await ask(wanted.path, {});
  if (!text || shown !== wanted) return;
  const chosen = $("option:checked", content)?.value;
  await htmx.swap({ text, sourceElement: content, target: content, swap: "innerMorph" });
  // The line that the player has chosen stays chosen, wherever it now stands in the list.
  const option = $(`option[value="${chosen}"]`, content);
  if (option) option.selected = true;
}

on("htmx:before:request", ({ ctx }) => {
  ctx.version = version();
});

on("htmx:after:request", ({ ctx }) => {
  if (ctx.target !== content || ctx.response.status >= 400) return;
  const path = ctx.request.action.slice(game.length);
  shown = path.startsWith("/sheets/") ? { path, version: ctx.version } : null;
});

on("redrawn", follow);
on("sheet-opened", follow);
