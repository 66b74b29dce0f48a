// The keyboard shortcuts, which the help dialog lists.

import { openDialog } from "../lib/dialogs.js";
import { $, emit, isShown } from "../lib/dom.js";
import * as builder from "../map/builder.js";
import { fit, map, middleCell, pan, zoom } from "../map/camera.js";
import { cancel } from "./choosing.js";
import "./focus.js";
import { latinKey, onKey } from "../lib/keyboard.js";
import { preference } from "../lib/storage.js";
import { ping } from "../map/gestures.js";
import { nextHand } from "./hands.js";

const PAN = 40;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const singleKeys = preference("shortcuts", true);
const clickIfShown = (...selectors) =>
  selectors
    .map((selector) => $(selector))
    .find((each) => each && isShown(each))
    ?.click();

const LETTERS = {
  r: () => builder.turn("rotated"),
  f: () => builder.turn("flipped"),
  s: builder.nextShape,
  n: builder.nextFit,
  g: () => clickIfShown("#suggest"),
  x: () => clickIfShown("#exchange", "#start-exchange"),
  e: () => clickIfShown("#end-milestone"),
  i: () => clickIfShown("#ask-hint"),
  u: () => clickIfShown("#undo button"),
  h: nextHand,
  m: () => $("#read-map").click(),
  d: () => $("#show-district").click(),
  p: () => ping(builder.position() ?? middleCell()),
  c: () => emit("show-chat"),
  "?": () => openDialog("help"),
  "+": () => zoom(1.4),
  "=": () => zoom(1.4),
  "-": () => zoom(1 / 1.4),
  0: fit,
};

function choose(choice) {
  emit("show-map");
  // A draw cannot be undone, so a number key only focuses the pile. Enter then draws.
  if (choice?.matches("[data-move]")) choice.focus();
  else choice?.click();
}

function actionFor(key, target) {
  if (key === "Escape") return cancel;
  if (key === "Enter" && !target.matches("button, a, select")) return () => clickIfShown("#confirm", "#build");
  if (target.matches("select, #scroller")) return null;
  if (key in ARROWS) {
    const [right, down] = ARROWS[key];
    if (builder.isOpen()) return () => builder.nudge(right, down);
    return target === map ? () => pan(-right * PAN, -down * PAN) : null;
  }
  if (!singleKeys()) return null;
  if (/^[1-9]$/.test(key)) return () => choose($(`[data-key="${key}"]`));
  return LETTERS[key.toLowerCase()];
}

onKey((event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || $("dialog[open]")) return;
  if (event.target.closest("input, #chat")) return event.key === "Escape" && $("#bar").focus();
  document.body.classList.toggle("uses-keys", singleKeys());
  // A key that is held down must not also confirm or cancel the next prompt.
  if (event.repeat && ["Enter", "Escape"].includes(event.key)) return event.preventDefault();
  const action = actionFor(latinKey(event), event.target);
  if (!action) return;
  event.preventDefault();
  action();
});
