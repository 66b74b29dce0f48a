// What a tap on a card, a button or a suggestion means just now, and what becomes of a choice when the game moves on.

import { atOneScreen, mySeats } from "../lib/connection.js";
import { $, $$, emit, isShown, isTyping, on, onClick, press } from "../lib/dom.js";
import * as builder from "../map/builder.js";
import { map } from "../map/camera.js";
import { cardButton, holderOf, showHand } from "./hands.js";
import * as plan from "./plan.js";
import * as quote from "./quote.js";

const prompt = () => $("#prompt").dataset;
const toSwap = new Set();
let exchanging = false;
let standing = null;
let swapper;
// A slow answer comes after the push, when the player may have chosen something else. It must not put that down.
let choices = 0;

function onChoice(selector, handle) {
  onClick(selector, (target, event) => {
    choices += 1;
    handle(target, event);
  });
}

function markCards() {
  const planned = plan.steps()?.map((step) => step.card) ?? [];
  for (const button of $$("button.card")) {
    const { card } = button.dataset;
    press(button, card === builder.pickedCard() || toSwap.has(card));
    button.classList.toggle("planned", planned.includes(card));
  }
  press($("#start-exchange"), exchanging);
  document.body.classList.toggle("placing", builder.isOpen());
  document.body.classList.toggle("exchanging", exchanging);
  document.body.classList.toggle("planning", plan.steps() !== null);
}

function putDown() {
  exchanging = false;
  toSwap.clear();
  quote.close();
  builder.close();
}

export function cancel() {
  const picked = cardButton(builder.pickedCard());
  if (quote.isOpen() && picked) return quote.close();
  if (!picked && !quote.isOpen() && plan.steps()) plan.close();
  putDown();
  (picked && isShown(picked) ? picked : $("#bar")).focus();
}

async function tryCard(card, cells) {
  exchanging = false;
  quote.close();
  if (!isTyping()) emit("to-the-map");
  showHand(holderOf(card));
  cardButton(card).scrollIntoView({ block: "nearest", inline: "nearest" });
  await builder.open(card, { cells, steps: plan.steps() });
  if (!isTyping()) map.focus({ preventScroll: true });
}

function tryPolicy(move) {
  putDown();
  if (plan.steps()) emit("planned", move);
  else offer(move);
}

function quoteSwap() {
  if (toSwap.size) quote.open({ type: "swap", cards: [...toSwap] }, swapper);
  else quote.close();
  markCards();
}

function offer(move) {
  if (move.cells) return tryCard(move.card ?? move.tile, move.cells);
  emit("to-the-map");
  quote.open(move);
}

onChoice("[data-card]", (button, event) => {
  const { card } = button.dataset;
  const inHand = button.matches(".card");
  if (card === builder.pickedCard() && inHand) {
    // On the card in play, a tap on an icon asks what it means.
    if (!event.target.closest("[data-explain]")) putDown();
  } else if (inHand && holderOf(card) === swapper) {
    builder.close();
    if (!toSwap.delete(card)) toSwap.add(card);
    quoteSwap();
  } else if (holderOf(card) === "exchange" && prompt().phase === "draw") offer({ type: "draw", card });
  else if (exchanging && holderOf(card) !== "tray") offer({ type: "exchange", card });
  else if ("policy" in button.dataset) tryPolicy({ type: "policy", card });
  else tryCard(card);
});

onChoice("[data-cancel]", cancel);
onChoice("[data-quote]", (element) => offer(JSON.parse(element.dataset.quote)));

onChoice("#start-exchange", () => {
  exchanging = !exchanging;
  markCards();
});

onChoice("#exchange", () => {
  const move = { type: "exchange", card: builder.pickedCard() };
  if (plan.steps()) emit("planned", move);
  else offer(move);
});

onChoice("[data-suggestion]", (element) => {
  const moves = JSON.parse(element.dataset.suggestion);
  putDown();
  if (moves.length > 1) return plan.open(moves);
  plan.close();
  offer(moves[0]);
});

onChoice("#ask-hint, [data-hint]", () => {
  putDown();
  plan.close();
  emit("to-the-map");
  quote.openHint();
});

onChoice("#start-plan", () => {
  putDown();
  plan.open([]);
});

on("planned", async (move) => {
  if (!(await plan.open([...plan.steps(), move]))) return;
  const card = builder.pickedCard();
  // A card that was picked meanwhile has to be tried in the city that the longer plan leaves.
  if (card && card !== (move.card ?? move.tile)) builder.open(card, { steps: plan.steps() });
  else builder.close();
});

onChoice("[data-plan]", (button) => {
  const [steps, choice] = [plan.steps(), choices];
  const actions = {
    close: plan.close,
    back: () => plan.open(steps.slice(0, -1)),
    share: () => plan.share(button).then((shared) => shared && choice === choices && plan.close()),
    play: () => {
      plan.close();
      offer(steps[0]);
    },
  };
  actions[button.dataset.plan]();
});

on("picked", markCards);
on("plan-changed", (seat) => {
  showHand(seat ?? undefined);
  markCards();
});

on("htmx:before:request", ({ ctx }) => {
  ctx.choice = choices;
});

on("htmx:after:request", ({ ctx }) => {
  if (ctx.response.status >= 400 || ctx.choice !== choices || !ctx.sourceElement.matches("#builder, [data-settles]"))
    return;
  // The push may have come first, with a tile that has to be placed next.
  if (prompt().place && prompt().place === builder.pickedCard()) return;
  putDown();
  if (document.body.dataset.hand === "tray") showHand();
});

async function catchUp() {
  const { phase, place } = prompt();
  // A tile that has to be placed is put in the player's hand.
  if (place) return tryCard(place);
  const canLookAhead = !["choose", "develop", "over"].includes(phase);
  if (plan.steps()) {
    if (canLookAhead) await plan.catchUp();
    else if (phase === "over") plan.close();
    else plan.end();
  }
  const card = builder.pickedCard();
  // A draw or a swap that is now the player's must not hide behind a card they were only trying.
  const owed = (prompt().mayAct === "1" && phase === "draw") || swapper !== undefined;
  if (card && canLookAhead && !owed && cardButton(card)) {
    showHand(holderOf(card));
    builder.open(card, { steps: plan.steps() });
  } else if (card) builder.close();
}

on("redrawn", ({ moved }) => {
  if (document.body.dataset.mine !== mySeats()) document.body.dataset.mine = mySeats();
  document.body.classList.toggle("at-one-screen", atOneScreen());
  if (swapper !== prompt().swapper) toSwap.clear();
  swapper = prompt().swapper;
  const before = standing;
  standing = `${mySeats()}/${prompt().mayAct}`;
  // Hints may have been switched off.
  if ($(".advice") && !$("#ask-hint")) quote.close();
  if (moved || standing !== before) {
    exchanging = false;
    quoteSwap();
    catchUp();
  }
  markCards();
});
