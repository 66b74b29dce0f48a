// Handles mouse and touch on the map. A drag pans, two fingers zoom, and a tap positions the tile or pings.
// No gesture builds: that takes the Build button.

import { signal } from "../lib/connection.js";
import { $, DRAG_THRESHOLD, onClick, press } from "../lib/dom.js";
import { showNotice } from "../lib/notices.js";
import * as builder from "./builder.js";
import { cellAt, map, pan, zoom } from "./camera.js";

const pointers = new Map();
let dragged = false;
let draggingTile = false;
let byFinger = false;

const cellOf = (event) => cellAt(event.clientX, event.clientY);
const isPinging = () => document.body.classList.contains("pinging");
const armPing = (armed) => press($("#ping"), document.body.classList.toggle("pinging", armed));

export function ping(cell) {
  if (!signal({ type: "ping", cell })) showNotice($("#ping").dataset.unsent);
  armPing(false);
}

map.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  dragged = pointers.size > 1;
  draggingTile = !dragged && builder.isPinnedOn(cellOf(event));
  byFinger = event.pointerType !== "mouse";
});

map.addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return event.pointerType === "mouse" && builder.hover(cellOf(event));
  const now = { x: event.clientX, y: event.clientY };
  if (!dragged && Math.hypot(now.x - last.x, now.y - last.y) < DRAG_THRESHOLD) return;
  dragged = true;
  map.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, now);
  const other = [...pointers.values()].find((point) => point !== now);
  if (other) {
    const apart = (point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
    zoom(apart(now) / apart(last), (now.x + other.x) / 2, (now.y + other.y) / 2);
    pan((now.x - last.x) / 2, (now.y - last.y) / 2);
  } else if (draggingTile) builder.moveTo(cellOf(event));
  else pan(now.x - last.x, now.y - last.y);
});

// Chromium takes a quick drag for a flick even where nothing scrolls, and spends the next tap on stopping it.
map.addEventListener("touchmove", (event) => dragged && event.preventDefault());

for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => pointers.delete(event.pointerId));
map.addEventListener("pointerleave", () => builder.hover(null));

// A tap that is handled here must not also reach the tile or the suggestion under it.
map.addEventListener("click", (event) => {
  if (dragged) dragged = false;
  else if (isPinging() || event.altKey) ping(cellOf(event));
  else if (builder.isOpen()) builder.pin(cellOf(event), byFinger);
  else return;
  event.stopPropagation();
});

map.addEventListener("contextmenu", (event) => {
  if (!builder.isOpen()) return;
  event.preventDefault();
  if (event.button === 2) builder.turn("rotated");
});

map.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event.clientX, event.clientY);
  },
  { passive: false },
);

onClick("#ping", () => armPing(!isPinging()));
