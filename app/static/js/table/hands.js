// Keeps the hands in turn order from this player's own, opens the exchange pile and the tray, and numbers the cards.
import { atOneScreen } from "../lib/connection.js";
import { $, $$, emit, on, onClick } from "../lib/dom.js";
import { mayHideSome, scrollToTop } from "./scrolling.js";

const wide = matchMedia("(width >= 68em) and (height >= 36em)");
let home = null;
// The hand whose cards the number keys pick. It is a seat's number, "exchange" or "tray".
let current = null;
let lastChoice = null;

const holder = (key) => $(`.holder[data-hand="${key}"]`);
export const cardButton = (id) => document.getElementById(`card-${id}`);
export const holderOf = (id) => cardButton(id)?.closest("[data-hand]").dataset.hand;

/** While this player's draw is due, the numbers are on the piles, and on the exchange pile's cards once it is open. */
function numberChoices() {
  const { phase, mayAct } = $("#prompt").dataset;
  const isDrawing = phase === "draw" && mayAct === "1";
  const cards = isDrawing && current !== "exchange" ? [] : $$(".card", holder(current));
  const choices = [...(isDrawing ? $$("#prompt .choice") : []), ...cards].slice(0, 9);
  for (const old of $$("[data-key]")) if (!choices.includes(old)) delete old.dataset.key;
  choices.forEach((choice, index) => {
    if (choice.dataset.key !== `${index + 1}`) choice.dataset.key = index + 1;
  });
}

function setOpen(key, isOpen) {
  const toggle = $(`#show-${key}`);
  if (!toggle) return;
  toggle.setAttribute("aria-expanded", isOpen);
  holder(key).hidden = !isOpen;
}

/** Gives a hand the number keys, and opens it if it is the exchange pile or the tray. */
export function showHand(key = home) {
  current = String(key);
  setOpen(current, true);
  numberChoices();
}

function closeHand(key) {
  setOpen(key, false);
  if (current === key) showHand();
}

function scrollTo(key) {
  const rows = $$(".member, .hand > *", holder(key));
  for (const row of [rows.at(-1), rows[0]]) row.scrollIntoView({ block: "nearest" });
}

export function nextHand() {
  const keys = $$(".holder").map((each) => each.dataset.hand);
  showHand(keys[(keys.indexOf(current) + 1) % keys.length]);
  emit("show-map");
  scrollTo(current);
}

onClick("[data-show]", (button) => {
  const key = button.dataset.show;
  if (button.getAttribute("aria-expanded") === "true") return closeHand(key);
  showHand(key);
  scrollTo(key);
});

/** Where all play at one wide screen, the hands stay where they are, so that none jumps under the pointer. */
const keepsOrder = () => atOneScreen() && wide.matches;

function putFirst(seat) {
  const seats = $$('.holder[id^="seat-"]');
  const first = seats.indexOf(holder(seat));
  if (first === 0) return;
  const focused = document.activeElement;
  seats.at(-1).after(...seats.slice(0, first));
  if (document.activeElement !== focused) focused.focus({ preventScroll: true });
}

function bringHomeIntoView() {
  if (!keepsOrder()) scrollToTop($("#hands"));
  else if (mayHideSome($("#hands"))) scrollTo(home);
  if (document.body.dataset.tab === "cards") scrollToTop($("main"));
}

on("redrawn", ({ moved }) => {
  const { mayAct, phase } = $("#prompt").dataset;
  const seat = $("#stage").dataset.home;
  const choice = mayAct === "1" ? `${seat} ${phase}` : null;
  const isNew = seat !== home || (choice !== null && choice !== lastChoice);
  [home, lastChoice] = [seat, choice];
  if (!keepsOrder()) putFirst(seat);
  document.body.classList.toggle("is-over", phase === "over");
  // When the player has a new choice to make, their own hand is in view again, whichever one they were looking at.
  if (isNew || (moved && choice !== null)) {
    for (const key of ["exchange", "tray"]) setOpen(key, false);
    showHand();
    if (moved) bringHomeIntoView();
  } else numberChoices();
});
