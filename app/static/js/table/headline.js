// Shows the headline of a news card until the player dismisses it in this browser.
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
// The headline covers a corner of the map, so picking a card or a suggestion dismisses it.
onClick("[data-card], [data-suggestion]", dismiss);
