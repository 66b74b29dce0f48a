// A stroke shows at once, on a layer above the saved board, until the server has drawn it. Strokes are sent one at a
// time. If one fails, it and all later ones wait to be sent again, so that none is lost or overtaken. The tab keeps
// them under the board's id, so that they outlast a reload.
import { $, onClick } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { cellAt } from "./board-cells.js";
import { draft, isOutdated, save } from "./saving.js";

// Each stroke maps "x,y" to a mark. `current` is the one that is still being drawn.
let unsaved = [];
let current = new Map();
let isSending = false;
const storageKey = () => `${draft}/strokes/${$("#item-title .board-id").textContent}`;
let keptAs = storageKey();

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

function keep() {
  remember(keptAs, null, "sessionStorage");
  keptAs = storageKey();
  const strokes = unsaved.map((stroke) => [...stroke]);
  remember(keptAs, strokes, "sessionStorage");
}

function reload() {
  unsaved = [];
  location.reload();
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
    keep();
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
  keep();
  send();
}

// If this very board has been changed elsewhere, the strokes are painted on it as it is now.
onClick("#send-again", async () => {
  await send();
  if (unsaved.length && (await isOutdated())) reload();
});
addEventListener("online", send);
onClick("#discard", () => {
  remember(keptAs, null, "sessionStorage");
  reload();
});
addEventListener("beforeunload", (event) => (unsaved.length || current.size) && event.preventDefault());

// The board may have become smaller since the strokes were kept.
unsaved = (recall(keptAs, "sessionStorage") ?? []).map((stroke) => new Map(stroke.filter(([key]) => cellNamed(key))));
show();
// This waits for htmx, which swaps in the answers.
addEventListener("load", send);
