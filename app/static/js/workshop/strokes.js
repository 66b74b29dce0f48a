// A stroke shows at once, on a layer above the saved board, until the server has drawn it. Strokes are sent one at a
// time. If one fails, it and all later ones wait to be sent again, so that none is lost or overtaken.
import { $, onClick } from "../lib/dom.js";
import { cellAt } from "./board-cells.js";
import { save } from "./saving.js";

// Each stroke maps "x,y" to a mark. `current` is the one that is still being drawn.
let unsaved = [];
let current = new Map();
let isSending = false;

const cellNamed = (key) => cellAt(key.split(","));
const marksOf = (strokes) => new Map(strokes.flatMap((stroke) => [...stroke]));

export const markAt = (place) => marksOf([...unsaved, current]).get(`${place}`) ?? cellAt(place).dataset.mark;

function show() {
  const easel = $("#easel").getBoundingClientRect();
  const share = (length) => `${(100 * length) / easel.width}%`;
  const changed = [...marksOf([...unsaved, current])].filter(([key, mark]) => cellNamed(key).dataset.mark !== mark);
  const patches = changed.map(([key, mark]) => {
    const { left, top, width, height } = cellNamed(key).getBoundingClientRect();
    const patch = document.createElement("span");
    Object.assign(patch.dataset, { mark, tint: document.getElementById(`brush-${mark}`)?.dataset.tint ?? "" });
    const box = { left: left - easel.left, top: top - easel.top, width, height };
    for (const [side, length] of Object.entries(box)) patch.style[side] = share(length);
    return patch;
  });
  $("#pending").replaceChildren(...patches);
}

async function send() {
  if (isSending) return;
  isSending = true;
  while (unsaved.length) {
    const stroke = [...unsaved[0]].map((entry) => entry.join("=")).join(" ");
    const isSaved = (await save($("#painter").dataset.path, { stroke })) !== null;
    $("#unsaved").hidden = isSaved;
    if (!isSaved) break;
    unsaved.shift();
    show();
  }
  isSending = false;
}

/** Adds to the current stroke. With `isAfresh`, these places are all of it. */
export function paint(places, mark, isAfresh = false) {
  if (isAfresh) current.clear();
  for (const place of places) current.set(`${place}`, mark);
  show();
}

export function endStroke() {
  if (!current.size) return;
  unsaved.push(current);
  current = new Map();
  send();
}

onClick("#send-again", send);
addEventListener("online", send);
onClick("#discard", () => {
  unsaved = [];
  location.reload();
});
addEventListener("beforeunload", (event) => (unsaved.length || current.size) && event.preventDefault());
