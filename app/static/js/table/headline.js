// News is announced until this browser has taken it in.
import { game } from "../lib/connection.js";
import { $, on, onClick } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

let seen = recall(`news ${game}`);

function show() {
  const { drawn } = $("#headline").dataset;
  document.body.classList.toggle("breaking", drawn !== undefined && drawn !== seen);
}

function dismiss() {
  seen = $("#headline").dataset.drawn ?? null;
  remember(`news ${game}`, seen);
  show();
}

on("redrawn", show);
onClick("#headline [data-hide]", dismiss);
// It covers a corner of the map, so it makes way when the player picks a card.
onClick("[data-card], [data-suggestion]", dismiss);
