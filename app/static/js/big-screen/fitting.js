// Nobody can scroll a television, so each column is scaled down until all of it is in view.
// The exchange pile's cards are shown only while they fit at full size.
import { $, $$, on } from "../lib/dom.js";

const STEP = 0.03;
const SMALLEST = 0.4;

// The text that each column had when it was last fitted. Most pushes leave it as it was.
const fittedTo = new Map();

const overflows = (column) => column.scrollHeight > column.clientHeight;

function fit(column) {
  const [content, pile] = [$(".fitted", column), $("#exchange-pile", column)];
  content.style.zoom = 1;
  if (pile) {
    pile.hidden = !$(".card", pile);
    pile.hidden ||= overflows(column);
  }
  for (let zoom = 1 - STEP; overflows(column) && zoom >= SMALLEST; zoom -= STEP) content.style.zoom = zoom;
}

function fitChanged() {
  for (const column of $$(".column")) {
    if (fittedTo.get(column) === column.textContent) continue;
    fittedTo.set(column, column.textContent);
    fit(column);
  }
}

function fitAll() {
  fittedTo.clear();
  fitChanged();
}

on("redrawn", fitChanged);
addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
