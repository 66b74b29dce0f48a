// Which hand is laid out below the map.
import { $, $$, on, onClick, press } from "./dom.js";

let home = null;

export const shownHand = () => $(`#hand-${document.body.dataset.hand}`);
export const cardButton = (id) => document.getElementById(`card-${id}`);
export const holderOf = (id) => cardButton(id)?.closest("[data-hand]").dataset.hand;

export function showHand(key = home) {
  document.body.dataset.hand = key;
  for (const tab of $$(".hand-tabs button")) press(tab, tab.dataset.show === String(key));
}

export function nextHand() {
  ($('.hand-tabs [aria-pressed="true"] + button') ?? $(".hand-tabs button")).click();
}

onClick("[data-show]", (button) => showHand(button.dataset.show));

on("redrawn", () => {
  if ($("#prompt").dataset.home === home) return;
  home = $("#prompt").dataset.home;
  showHand();
});
