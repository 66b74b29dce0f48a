// The painter's grid. A place is [x, y], and the frame lies in the rows and columns -1 and `size`.
import { $, $$, clamp } from "../lib/dom.js";

export const grid = $("#field-face");
export const size = $$('[role="row"]', grid).length - 2;

export const cellAt = ([x, y]) => document.getElementById(`cell${x}_${y}`);
export const placeOf = ({ dataset }) => [Number(dataset.x), Number(dataset.y)];
const isInside = (at) => at >= 0 && at < size;
export const isOnBoard = (place) => place.every(isInside);
export const isPaintable = (place) => place.some(isInside) && Boolean(cellAt(place));

/** The place under the pointer, which may be far outside the grid. */
export function placeUnder({ clientX, clientY }) {
  const { left, top, width } = cellAt([0, 0]).getBoundingClientRect();
  return [clientX - left, clientY - top].map((offset) => Math.floor(offset / width));
}

/** A stroke stays on the board, or on that side of the frame, where it began. */
export const keptWith = (start, place) =>
  start.map((at, axis) => (isInside(at) ? clamp(place[axis], 0, size - 1) : at));

/** A quick pointer skips cells, so those between two of its places are filled in. */
export function line([x, y], [toX, toY]) {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  const along = (from, to, step) => Math.round(from + ((to - from) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(x, toX, step), along(y, toY, step)]);
}

export const rectangle = ([x, y], [toX, toY]) =>
  line([x, y], [x, toY]).flatMap((start) => line(start, [toX, start[1]]));

/** The cells that have the same mark as `start`, and are joined to it by edges. */
export function areaAround(start, markAt) {
  const area = new Map([[`${start}`, start]]);
  for (const [x, y] of area.values()) {
    for (const next of [
      [x, y - 1],
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
    ]) {
      if (cellAt(next) && markAt(next) === markAt(start)) area.set(`${next}`, next);
    }
  }
  return [...area.values()];
}
