// Decides which part of the map is in view. The view fits the developed boards until the player pans or zooms.
import { $, clamp, emit, isShown, on, onClick } from "../lib/dom.js";

export const CELL = 40;
const MARGIN = 8;
const NARROWEST = 3 * CELL;
// The size of a label in the map's units, and the smallest size in rem at which it can be read.
const LABEL_SIZE = 12;
const LEGIBLE = 11 / 16;

export const map = $("#map");
let frame = null;
let box = null;
let size = { width: 0, height: 0 };
let rem = 16;

const numbers = (text) => text.split(" ").map(Number);

/** The map's size in pixels, their number for each of its units, and the pixel of its origin. It needs no layout. */
export function projection() {
  const { width, height } = size;
  if (!box) return { width: 0, height: 0 };
  const scale = Math.min(width / box.width, height / box.height);
  const [left, top] = [width / 2 - scale * (box.x + box.width / 2), height / 2 - scale * (box.y + box.height / 2)];
  return { width, height, scale, left, top };
}

function viewChanged() {
  const { width, scale } = projection();
  if (width) map.classList.toggle("far", scale * LABEL_SIZE < LEGIBLE * rem);
  emit("view-changed");
}

function setView({ x, y, width, height }) {
  // The middle of the view stays on the map, so the city cannot be lost.
  const [right, bottom] = numbers($("#city").dataset.extent);
  box = { x: clamp(x, -width / 2, right - width / 2), y: clamp(y, -height / 2, bottom - height / 2), width, height };
  map.setAttribute("viewBox", `${box.x} ${box.y} ${width} ${height}`);
  viewChanged();
}

export function fit() {
  frame = $("#city").dataset.frame;
  const [x, y, width, height] = numbers(frame);
  setView({ x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN });
}

const pointAt = (x, y) => new DOMPoint(x, y).matrixTransform(map.getScreenCTM().inverse());

export function cellAt(screenX, screenY) {
  const { x, y } = pointAt(screenX, screenY);
  return [Math.floor(x / CELL), Math.floor(y / CELL)];
}

export const middleCell = () => [box.x + box.width / 2, box.y + box.height / 2].map((at) => Math.floor(at / CELL));

/** Moves the map by a distance in screen pixels. */
export function pan(right, down) {
  const scale = map.getScreenCTM().a;
  setView({ ...box, x: box.x - right / scale, y: box.y - down / scale });
}

/** Zooms around a point of the screen, or around the middle of the view if none is given. */
export function zoom(factor, screenX, screenY) {
  const { x, y } =
    screenX === undefined ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : pointAt(screenX, screenY);
  const widest = 1.5 * Math.max(...numbers($("#city").dataset.extent));
  const shrink = clamp(box.width / factor, NARROWEST, widest) / box.width;
  setView({
    x: x - (x - box.x) * shrink,
    y: y - (y - box.y) * shrink,
    width: box.width * shrink,
    height: box.height * shrink,
  });
}

export function centreOn(element) {
  const [target, view] = [element.getBoundingClientRect(), map.getBoundingClientRect()];
  pan(view.x + view.width / 2 - target.x - target.width / 2, view.y + view.height / 2 - target.y - target.height / 2);
}

/** Pans just enough that the cells are in view. */
export function reveal(cells) {
  if (!isShown(map)) return;
  const corner = (pick, beyond) =>
    new DOMPoint(...[0, 1].map((axis) => CELL * (pick(...cells.map((cell) => cell[axis])) + beyond))).matrixTransform(
      map.getScreenCTM(),
    );
  const [low, high, view] = [corner(Math.min, 0), corner(Math.max, 1), map.getBoundingClientRect()];
  const shift = (start, end, from, to) => Math.max(from - start, 0) || Math.min(to - end, 0);
  const [dx, dy] = [shift(low.x, high.x, view.left, view.right), shift(low.y, high.y, view.top, view.bottom)];
  if (dx || dy) pan(dx, dy);
}

new ResizeObserver(() => {
  size = map.getBoundingClientRect();
  rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  viewChanged();
}).observe(map.parentElement);
on("redrawn", () => $("#city").dataset.frame !== frame && fit());
onClick("#zoom-in", () => zoom(1.4));
onClick("#zoom-out", () => zoom(1 / 1.4));
onClick("#zoom-fit", fit);
