// Which hand is laid out below the map.
import { $, $$, on, onClick, press } from "../lib/dom.js";

let home = null;
let lastChoice = null;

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

on("redrawn", ({ moved }) => {
  const { mayAct, phase } = $("#prompt").dataset;
  const seat = $("#stage").dataset.home;
  if (seat !== home) document.body.dataset.home = seat;
  // Whatever a player was looking at, a choice of their own brings their hand back.
  const choice = mayAct === "1" ? `${seat} ${phase}` : null;
  const isNew = seat !== home || (choice !== null && choice !== lastChoice);
  [home, lastChoice] = [seat, choice];
  // So does the next turn after a Big Tile, when that is their own again.
  if (isNew || (moved && choice !== null && document.body.dataset.hand === "tray")) showHand();
});
