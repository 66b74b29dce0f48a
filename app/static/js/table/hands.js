// Decides which hand is shown below the map.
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
  // When the player has a new choice to make, their own hand is shown again, whichever one they were looking at.
  const choice = mayAct === "1" ? `${seat} ${phase}` : null;
  const isNew = seat !== home || (choice !== null && choice !== lastChoice);
  [home, lastChoice] = [seat, choice];
  // Their hand also replaces the tray of Big Tiles when a move was made and the next choice is theirs again.
  if (isNew || (moved && choice !== null && document.body.dataset.hand === "tray")) showHand();
});
