// The panel that describes one district. It stands beside that district, and closes when a card is picked.
import { $, clamp, emit, on, onClick } from "../lib/dom.js";
import { ask } from "../lib/requests.js";
import { isOpen } from "../map/builder.js";
import { cellAt, map } from "../map/camera.js";
import { show } from "./payoffs.js";
import { steps } from "./plan.js";

const GAP = 6;
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

const panel = $("#district");
// What was last asked for, which is a cell or a district's number. It is null while the panel is closed.
let query = null;
let number = 0;
let requests = 0;

const href = new URL("../../css/district-panel.css", import.meta.url);
const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
const styled = new Promise((resolve) => {
  sheet.onload = sheet.onerror = resolve;
});
document.head.append(sheet);

function close() {
  if (!query) return;
  requests += 1;
  query = null;
  if (panel.contains(document.activeElement)) map.focus({ preventScroll: true });
  panel.hidden = true;
  show("district", null);
}

/** Puts the panel under the map, or else beside the district. If it fits nowhere, it takes the most room and scrolls. */
function position() {
  if (panel.hidden) return;
  const [lit, view, page] = [$("#lit .chosen"), map, document.body].map((each) => each.getBoundingClientRect());
  const left = clamp(lit.left, view.left, view.right);
  const right = clamp(lit.right, view.left, view.right);
  const top = clamp(lit.top, view.top, view.bottom);
  const bottom = clamp(lit.bottom, view.top, view.bottom);
  const sidesWithin = (box) =>
    [
      [right, box.top, box.right, box.bottom],
      [box.left, box.top, left, box.bottom],
      [box.left, bottom, box.right, box.bottom],
      [box.left, box.top, box.right, top],
    ].map(([x, y, toX, toY]) => new DOMRect(x + GAP, y + GAP, toX - x - 2 * GAP, toY - y - 2 * GAP));
  const underMap = new DOMRect(GAP, view.bottom + GAP, page.width - 2 * GAP, page.bottom - view.bottom - 2 * GAP);
  Object.assign(panel.style, { maxWidth: "", maxHeight: "" });
  const { offsetWidth: width, offsetHeight: height } = panel;
  const share = (side) => clamp(side.width / width, 0, 1) * clamp(side.height / height, 0, 1);
  const side = [underMap, ...sidesWithin(view), ...sidesWithin(page)].reduce((best, each) =>
    share(each) > share(best) ? each : best,
  );
  Object.assign(panel.style, { maxWidth: `${side.width}px`, maxHeight: `${side.height}px` });
  panel.style.left = `${clamp((left + right - panel.offsetWidth) / 2, side.left, side.right - panel.offsetWidth)}px`;
  panel.style.top = `${clamp((top + bottom - panel.offsetHeight) / 2, side.top, side.bottom - panel.offsetHeight)}px`;
}

async function open(wanted) {
  query = wanted;
  const request = ++requests;
  const answer = await ask("/district", { ...wanted, plan: JSON.stringify(steps() ?? []) });
  await styled;
  if (request !== requests) return;
  if (!answer) return close();
  number = answer.number;
  panel.hidden = false;
  $("#district-facts").innerHTML = answer.html;
  show("district", answer);
  position();
}

/** A second tap on the same cell closes the panel. */
export function openAt(screenX, screenY) {
  // The player may have picked a card while this module was loading.
  if (isOpen()) return;
  const [x, y] = cellAt(screenX, screenY);
  if (!panel.hidden && query.x === x && query.y === y) return close();
  panel.classList.remove("stepping");
  open({ x, y });
}

export async function openByKeyboard() {
  emit("show-map");
  panel.classList.add("stepping");
  await open({ number: number || 1 });
  if (!panel.hidden) panel.focus();
}

function step(by) {
  number += by;
  open({ number });
}

onClick("#district [data-step]", (button) => step(Number(button.dataset.step)));
onClick("#close-district", close);
document.addEventListener(
  "click",
  ({ target }) => target.closest("#map, #district, #show-district, #explanation") || close(),
);
// This listens before the table's shortcuts do, to which Escape, Enter and the arrows mean something else.
document.addEventListener(
  "keydown",
  (event) => {
    if (!query || $("dialog[open]")) return;
    const by = panel.contains(event.target) && STEPS[event.key];
    if (event.key === "Escape") close();
    else if (by) step(by);
    else if (event.key !== "Enter" || event.target !== panel) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

on("builder-changed", close);
on("plan-changed", () => query && open(query));
on("redrawn", ({ moved }) => moved && query && open(query));
on("view-changed", position);
addEventListener("resize", position);
document.addEventListener("scroll", ({ target }) => panel.contains(target) || position(), { capture: true });
