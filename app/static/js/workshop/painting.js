// Turns the mouse, a finger and the keys into strokes. What the marks mean is for the server to work out.
import { $, $$, on, onClick, press } from "../lib/dom.js";
import { latinKey } from "../lib/keyboard.js";
import * as cells from "./board-cells.js";
import { isSaving, whenSaved } from "./saving.js";
import { endStroke, markAt, paint } from "./strokes.js";

const [WATER, STREET, OPEN] = "~#.";
// Cells that are typed with no longer pause than this, in milliseconds, are one stroke.
const TYPING_PAUSE = 900;
const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

const { grid, size } = cells;
const mayPaint = Boolean($("#tools"));
let [brush, tool] = ["b", "brush"];
let cursor = [0, 0];
let drag = null;
let typing = null;
// The mark that is painted while Shift and the arrows are held.
let trail = null;
let wasPointer = false;

function showState() {
  for (const button of $$("[data-brush]")) press(button, button.dataset.brush === brush);
  for (const button of $$("[data-tool]")) press(button, button.dataset.tool === tool);
  for (const cell of $$('[tabindex="0"]', grid)) cell.tabIndex = -1;
  cells.cellAt(cursor).tabIndex = 0;
}

/** The board takes the chosen brush. In the frame, a street is added or removed. */
const markFor = (place) => (cells.isOnBoard(place) ? brush : markAt(place) === STREET ? OPEN : STREET);

function announce(mark) {
  const { street, openEdge } = $("#painter").dataset;
  const button = document.querySelector(`[data-brush="${mark}"]`);
  const ofBrush = button?.getAttribute("aria-label") ?? button?.textContent ?? mark;
  $("#painted-words").textContent = { [STREET]: street, [OPEN]: openEdge }[mark] ?? ofBrush;
}

function finish() {
  clearTimeout(typing);
  trail = null;
  if (!drag) endStroke();
}

function paintOnce(place, isFill) {
  const mark = markFor(place);
  paint(isFill ? cells.areaAround(place, markAt) : [place], mark);
  announce(mark);
  finish();
}

function moveTo(place) {
  if (cells.isPaintable(place)) cells.cellAt(place).focus();
}

grid.addEventListener("focusin", ({ target }) => {
  cursor = cells.placeOf(target);
  showState();
});
grid.addEventListener("focusout", ({ relatedTarget }) => grid.contains(relatedTarget) || finish());

function dragTo(place) {
  const { start, last, mark } = drag;
  if (tool === "box") paint(cells.rectangle(start, place), mark, true);
  else paint(tool === "fill" ? cells.areaAround(start, markAt) : cells.line(last, place), mark);
  drag.last = place;
}

function cancelDrag() {
  if (drag) paint([], "", true);
  drag = null;
}

grid.addEventListener("pointerdown", ({ target, button, isPrimary, pointerId }) => {
  wasPointer = true;
  // A second finger zooms the page, so what the first has painted is taken back.
  cancelDrag();
  finish();
  const start = cells.placeOf(target);
  if (!mayPaint || button || !isPrimary || !cells.isPaintable(start)) return;
  grid.setPointerCapture(pointerId);
  drag = { start, last: start, mark: markFor(start) };
  dragTo(start);
});
grid.addEventListener("pointermove", (event) => {
  if (drag && tool !== "fill") dragTo(cells.keptWith(drag.start, cells.placeUnder(event)));
});
// Chromium takes a quick stroke for a flick even where nothing scrolls, and spends the next tap on stopping it.
grid.addEventListener("touchmove", (event) => drag && event.preventDefault());
grid.addEventListener("pointerup", () => {
  drag = null;
  finish();
});
grid.addEventListener("pointercancel", cancelDrag);
// A screen reader may send a click without a pointer.
grid.addEventListener("click", ({ target }) => {
  const place = cells.placeOf(target);
  if (mayPaint && !wasPointer && cells.isPaintable(place)) paintOnce(place, tool === "fill");
  wasPointer = false;
});

function step([dx, dy], isPainting) {
  const [from, to] = [cursor, [cursor[0] + dx, cursor[1] + dy]];
  if (!isPainting) return moveTo(to);
  const next = cells.keptWith(from, to);
  trail ??= markFor(from);
  paint([from, next], trail);
  moveTo(next);
}

function type(mark) {
  const [x, y] = cursor;
  brush = mark;
  paint([cursor], mark);
  announce(mark);
  moveTo(x + 1 < size ? [x + 1, y] : y + 1 < size ? [0, y + 1] : cursor);
  showState();
  clearTimeout(typing);
  typing = setTimeout(finish, TYPING_PAUSE);
}

const typedMark = (key) => (["0", WATER].includes(key) ? WATER : /^[a-z]$/i.test(key) && key.toLowerCase());

grid.addEventListener("keydown", (event) => {
  const key = latinKey(event);
  // Some keyboards type ~ with Alt or AltGr, which may also report Control.
  const isPlain = key === WATER || !(event.ctrlKey || event.metaKey || event.altKey);
  const mark = mayPaint && isPlain && cells.isOnBoard(cursor) && typedMark(key);
  const isTrail = mayPaint && event.shiftKey && key in ARROWS;
  if (key === "Escape") cancelDrag();
  if (!mark && !(isTrail && trail) && !["Shift", "AltGraph"].includes(key)) finish();
  if (!isPlain) return;
  if (mark) type(mark);
  else if (key in ARROWS) step(ARROWS[key], isTrail);
  else if (key === "Home" || key === "End") moveTo([key === "Home" ? 0 : size - 1, cursor[1]]);
  else if (key === "Backspace") moveTo(cursor[0] > 0 ? [cursor[0] - 1, cursor[1]] : [size - 1, cursor[1] - 1]);
  else if (mayPaint && (key === " " || key === "Enter")) paintOnce(cursor, key === "Enter");
  else return;
  event.preventDefault();
});
grid.addEventListener("keyup", ({ key }) => key === "Shift" && trail && finish());

onClick("[data-brush], [data-tool]", ({ dataset }) => {
  [brush, tool] = [dataset.brush ?? brush, dataset.tool ?? tool];
  showState();
});
onClick("#undo-stroke", async () => {
  while (isSaving()) await whenSaved();
  $("#undo").click();
});
on("draft-saved", showState);
showState();
