// Decides what a tap on a card, a button or a suggestion does, and keeps or drops that choice when the game moves on.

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
let seatsAndMayAct = null;
let swapper;
// Counts the player's choices. A slow answer can arrive after the player has chosen something else, and must not clear
// that newer choice.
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
    const isPressed = card === builder.pickedCard() || toSwap.has(card);
    if (button.getAttribute("aria-pressed") !== `${isPressed}`) press(button, isPressed);
    button.classList.toggle("planned", planned.includes(card));
  }
  const holder = holderOf(builder.pickedCard());
  for (const each of $$(".holder")) each.classList.toggle("has-picked", each.dataset.hand === holder);
  press($("#start-exchange"), exchanging);
  document.body.classList.toggle("placing", builder.isOpen());
  document.body.classList.toggle("exchanging", exchanging);
  document.body.classList.toggle("planning", plan.steps() !== null);
}

function clearChoice() {
  exchanging = false;
  toSwap.clear();
  quote.close();
  builder.close();
}

export function cancel() {
  const picked = cardButton(builder.pickedCard());
  if (quote.isOpen() && picked) return quote.close();
  if (!picked && !quote.isOpen() && plan.steps()) plan.close();
  clearChoice();
  (picked && isShown(picked) ? picked : $("#bar")).focus();
}

async function tryCard(card, cells) {
  exchanging = false;
  quote.close();
  if (!isTyping()) emit("show-map");
  showHand(holderOf(card));
  await builder.open(card, { cells, steps: plan.steps() });
  if (isTyping() || card !== builder.pickedCard()) return;
  // On a small screen the map scrolls with the cards, and matters more than they do.
  for (const each of [$("#builder"), cardButton(card)]) each?.scrollIntoView({ block: "nearest" });
  $("main").scrollTo(0, 0);
  map.focus({ preventScroll: true });
}

function tryPolicy(move) {
  clearChoice();
  if (plan.steps()) emit("add-to-plan", move);
  else offer(move);
}

function quoteSwap() {
  if (toSwap.size) quote.open({ type: "swap", cards: [...toSwap] }, swapper);
  else quote.close();
  markCards();
}

function offer(move) {
  if (move.cells) return tryCard(move.card ?? move.tile, move.cells);
  emit("show-map");
  quote.open(move);
}

onChoice("[data-card]", (button, event) => {
  const { card } = button.dataset;
  const inHand = button.matches(".card");
  if (card === builder.pickedCard() && inHand) {
    // A second tap deselects the picked card, unless it is on an icon, which is then explained.
    if (!event.target.closest("[data-explain]")) clearChoice();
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
  if (plan.steps()) emit("add-to-plan", move);
  else offer(move);
});

onChoice("[data-suggestion]", (element) => {
  const moves = JSON.parse(element.dataset.suggestion);
  clearChoice();
  if (moves.length > 1) return plan.open(moves);
  plan.close();
  offer(moves[0]);
});

onChoice("#ask-hint, [data-hint]", () => {
  clearChoice();
  plan.close();
  emit("show-map");
  quote.openHint();
});

onChoice("#start-plan", () => {
  clearChoice();
  plan.open([]);
});

on("add-to-plan", async (move) => {
  if (!(await plan.open([...plan.steps(), move]))) return;
  const card = builder.pickedCard();
  // If another card was picked meanwhile, it is reopened in the city as the longer plan leaves it.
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

on("builder-changed", markCards);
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
  // The push may have arrived before this answer and opened a tile that must be placed next. That tile stays open.
  if (prompt().place && prompt().place === builder.pickedCard()) return;
  clearChoice();
});

async function catchUp() {
  const { phase, place } = prompt();
  // A tile that must be placed is opened in the builder at once.
  if (place) return tryCard(place);
  const canLookAhead = !["choose", "develop", "over"].includes(phase);
  if (plan.steps()) {
    if (canLookAhead) await plan.catchUp();
    else if (phase === "over") plan.close();
    else plan.end();
  }
  const card = builder.pickedCard();
  // If the player now has to draw or swap, a card that they were only trying is closed, so that the prompt is in view.
  const mustChoose = (prompt().mayAct === "1" && phase === "draw") || swapper !== undefined;
  if (card && canLookAhead && !mustChoose && cardButton(card)) {
    showHand(holderOf(card));
    builder.open(card, { steps: plan.steps() });
  } else if (card) builder.close();
}

on("redrawn", ({ moved }) => {
  if (document.body.dataset.mine !== mySeats()) document.body.dataset.mine = mySeats();
  document.body.classList.toggle("at-one-screen", atOneScreen());
  if (swapper !== prompt().swapper) toSwap.clear();
  swapper = prompt().swapper;
  const before = seatsAndMayAct;
  seatsAndMayAct = `${mySeats()}/${prompt().mayAct}`;
  // Hints may have been switched off.
  if ($(".advice") && !$("#ask-hint")) quote.close();
  if (moved || seatsAndMayAct !== before) {
    exchanging = false;
    quoteSwap();
    catchUp();
  }
  markCards();
});
