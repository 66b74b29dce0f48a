// Moves a layout's boards. A player drags a board, or picks it and then its place. The server checks the layout.
import { $, $$, DRAG_THRESHOLD, emit, on, onClick, press } from "../lib/dom.js";
import { onKey } from "../lib/keyboard.js";

const PLACE = "#layout [data-x]";

let picked = null;
let drag = null;
let dragged = false;

function pick(board) {
  picked = board;
  for (const each of $$("#layout [data-board]")) press(each, each.dataset.board === picked);
  document.body.classList.toggle("moving-board", picked !== null);
}

function putOn(place) {
  const [board, { x, y }] = [picked, place.dataset];
  pick(null);
  if (place.dataset.board !== board) emit("board-moved", { board, x, y });
}

function choose(place) {
  if (picked) putOn(place);
  else pick(place.dataset.board ?? null);
}

onClick(PLACE, (place) => dragged || choose(place));

onKey((event) => {
  if (event.key === "Escape") pick(null);
  if (!event.target.matches(PLACE) || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  choose(event.target);
});

document.addEventListener("pointerdown", ({ target, button, x, y }) => {
  const element = target.closest("#layout [data-board]");
  drag = element && button === 0 ? { element, x, y } : null;
  dragged = false;
});

document.addEventListener("pointermove", ({ x, y }) => {
  if (!drag || (!dragged && Math.hypot(x - drag.x, y - drag.y) < DRAG_THRESHOLD)) return;
  if (!dragged) pick(drag.element.dataset.board);
  dragged = true;
  const scale = $("#layout").getScreenCTM().a;
  drag.element.setAttribute("transform", `translate(${(x - drag.x) / scale} ${(y - drag.y) / scale})`);
});

// `touch-action` has no effect inside an SVG, so the page is kept from scrolling under a dragged board here.
document.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

function drop({ type, x, y }) {
  drag?.element.removeAttribute("transform");
  if (drag && dragged) {
    const place = type === "pointerup" && document.elementFromPoint(x, y)?.closest(PLACE);
    if (place) putOn(place);
    else pick(null);
  }
  drag = null;
}

document.addEventListener("pointerup", drop);
document.addEventListener("pointercancel", drop);
on("redrawn", () => pick($(`#laid-${picked}`) ? picked : null));
