// "While you were away": replays the moves that the player has missed on the table's own map. The table stays live
// underneath, so a step only hides the tiles and boards that came after it. See `views/table/missed.py`.
import { game } from "../lib/connection.js";
import { $, $$, clamp, emit, isShown, isTyping, loadStyles, on, onClick } from "../lib/dom.js";
import { onKey } from "../lib/keyboard.js";
import { isOpen as holdsATile } from "../map/builder.js";
import { fit, map } from "../map/camera.js";
import { turnBoard, wantsStillness } from "../map/turning-board.js";
import { announce } from "./feed.js";
import * as moments from "./moments.js";
import { raise, showFigures } from "./scenes.js";
import { scrollToTop } from "./scrolling.js";

// A step is shown for long enough to read it, within these limits.
const STEP_TIME = { least: 2_200, perLetter: 35, most: 6_000 };
const BEFORE_A_SCORING = 1_200;
const OFFER_TIME = 12_000;
// A tap on one of these ends the replay. It still does what it always does.
const ENDING = "#map, #bar, #hands, .piles, #suggestions, .top-tools, .tabs, [data-move]";
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

await loadStyles("catching-up");

const layer = document.createElementNS(map.namespaceURI, "g");
layer.id = "catch-up-layer";
// The card and the button that offers it, as they were last fetched.
let card = null;
let offer = null;
let at = 0;
let autoplay = null;
let offerTimer = null;
let waitsForTheMap = false;

const isOpen = () => document.body.matches(".catching-up");
const steps = () => $$(".step", card);
const tiles = () => $$("#tiles .tile");

async function load(query) {
  const reply = await fetch(`${game}/missed?${new URLSearchParams(query)}`);
  if (!reply.ok) throw new Error("The missed moves could not be fetched");
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const loaded = $("#catch-up", page);
  // The table's own log has the same lines.
  for (const line of $$(".line", loaded)) line.removeAttribute("id");
  return { loaded, button: $("#catch-up-again", page) };
}

function keep({ loaded, button }) {
  if (isOpen()) {
    // The buttons stay, so that none loses the focus or a tap.
    $(".told", card).replaceChildren(...$(".told", loaded).children);
    for (const each of $$(":scope > template", card)) each.remove();
    card.append(...$$(":scope > template", loaded));
    Object.assign(card.dataset, loaded.dataset);
  } else card = loaded;
  offer?.remove();
  offer = button;
}

/** The point from which the card replays. */
const start = () => ({ version: Number(card.dataset.version), message: Number(card.dataset.message) });

function hideLaterTiles() {
  const count = Number(steps()[at]?.dataset.tiles ?? Infinity);
  for (const [index, tile] of tiles().entries()) tile.classList.toggle("later", index >= count);
}

function spotlight(tile, name) {
  const path = document.createElementNS(map.namespaceURI, "path");
  path.setAttribute("class", name);
  path.setAttribute("d", $(".lot", tile).getAttribute("d"));
  return path;
}

function drawMap(step, isNew) {
  const [built, turned] = [step.dataset.built, step.dataset.turned].map(Number);
  const boards = Number(step.dataset.boards);
  const fresh = tiles().slice(step.dataset.tiles - built, Number(step.dataset.tiles));
  const moves = isNew && !wantsStillness();
  hideLaterTiles();
  layer.replaceChildren(...fresh.flatMap((tile) => [spotlight(tile, "spotlight"), spotlight(tile, "spotlight inner")]));
  for (const template of $$("[data-board]", card)) {
    const number = Number(template.dataset.board);
    if (number < boards - (moves ? turned : 0)) continue;
    const board = layer.appendChild(template.content.firstElementChild.cloneNode(true));
    if (number < boards) turnBoard(board);
  }
  if (moves) fresh.forEach(raise);
}

function showStep(index, { isNew = true, keepsFigures = false } = {}) {
  const all = steps();
  at = clamp(index, 0, all.length - 1);
  const step = all[at];
  for (const each of all) each.classList.toggle("unseen", each !== step);
  $("#catch-up-count").textContent = `${at + 1}/${all.length}`;
  $("#catch-up-back").setAttribute("aria-disabled", at === 0);
  if (isNew) $(".told", card).scrollTo(0, 0);
  drawMap(step, isNew);
  if (!keepsFigures) showFigures(JSON.parse(step.dataset.figures));
  for (const message of $$(".chat", step)) emit("message-read", Number(message.dataset.message));
}

function setAutoplay(controller) {
  const hadFocus = document.activeElement.matches("#catch-up-play, #catch-up-pause");
  autoplay?.abort();
  autoplay = controller;
  if (!steps().length) return;
  $("#catch-up-play", card).hidden = Boolean(controller);
  $("#catch-up-pause", card).hidden = !controller;
  if (hadFocus) $(controller ? "#catch-up-pause" : "#catch-up-play").focus();
}

function pause() {
  setAutoplay(null);
  moments.skip();
}

const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));

async function play(from) {
  setAutoplay(new AbortController());
  const { signal } = autoplay;
  for (let index = from; index < steps().length; index++) {
    const step = steps()[index];
    const scoring = $("template", step);
    // A scoring moves the figures itself.
    showStep(index, { keepsFigures: Boolean(scoring) && index > from });
    const letters = step.textContent.replace(/\s+/g, " ").length;
    await wait(scoring ? BEFORE_A_SCORING : clamp(letters * STEP_TIME.perLetter, STEP_TIME.least, STEP_TIME.most));
    if (scoring && !signal.aborted) await moments.play(scoring);
    if (signal.aborted) return;
  }
  finish();
}

function finish() {
  close();
  const ending = card.dataset.ends === "1" && $("#moment .finale");
  if (ending) moments.play(ending);
  else showOffer();
}

function stepBy(by) {
  pause();
  if (at + by >= steps().length) return finish();
  if (at + by < 0) return;
  showStep(at + by);
  announce($$(".words", steps()[at]).map((words) => words.textContent));
}

function open() {
  offer.remove();
  moments.skip();
  scrollToTop($("main"));
  fit();
  document.body.classList.add("catching-up");
  $("#viewport").append(card);
  map.append(layer);
  emit("times-added");
  if (!steps().length) return;
  announce([card.dataset.announced]);
  if (!wantsStillness()) return play(0);
  setAutoplay(null);
  showStep(0);
}

function close() {
  if (!isOpen()) return;
  pause();
  if (card.contains(document.activeElement)) $("#bar").focus({ preventScroll: true });
  document.body.classList.remove("catching-up");
  card.remove();
  layer.replaceChildren();
  layer.remove();
  for (const tile of tiles()) tile.classList.remove("later");
  showFigures(null);
}

function showOffer() {
  if (!steps().length) return;
  $(".over-map").append(offer);
  clearTimeout(offerTimer);
  offerTimer = setTimeout(() => offer.matches(":focus") || offer.remove(), OFFER_TIME);
}

/** A player who is busy with something is only offered the replay. */
function openUnlessBusy() {
  waitsForTheMap = !isShown(map);
  if (waitsForTheMap) return;
  if (holdsATile() || $(".planning, #quote:not([hidden]), dialog[open]")) showOffer();
  else open();
}

/** Follows a move, an undo or a rewind that is made during the replay. */
async function follow() {
  const fetched = await load({ ...start(), again: true }).catch(() => null);
  if (!fetched || !isOpen()) return;
  if (!$(".step", fetched.loaded) || !steps().length) return close();
  keep(fetched);
  emit("times-added");
  showStep(at, { isNew: false });
}

/**
 * Replays what came after `seen`, and returns the point that it starts from, which is later if the player has looked
 * on another device. `wasAGlance` gets the age of the first missed move in seconds.
 */
export async function catchUp(seen, wasAGlance) {
  if (isOpen()) return start();
  const fetched = await load(seen);
  const { moves, age, version, message } = fetched.loaded.dataset;
  if (Number(moves) && !isOpen()) {
    keep(fetched);
    if (!wasAGlance(Number(age))) openUnlessBusy();
    else if (Number(moves) > 1) showOffer();
  }
  return { version: Number(version), message: Number(message) };
}

/** Shows this page's last replay again, or else the moves that the others made before the player's latest turn. */
export async function showAgain() {
  close();
  keep(await load(card && steps().length ? { ...start(), again: true } : { again: true }));
  emit("show-map");
  open();
  $("#catch-up-skip").focus({ preventScroll: true });
}

on("redrawn", ({ moved }) => {
  if (moved) offer?.remove();
  if (!isOpen()) return;
  // A push puts back the classes of the tiles that it changes.
  hideLaterTiles();
  if (moved) follow();
});
on("builder-changed", () => {
  if (!holdsATile()) return;
  close();
  offer?.remove();
});
on("visibilitychange", () => document.hidden && isOpen() && pause());
onClick(ENDING, () => {
  close();
  offer?.remove();
});
onClick("button[data-tab]", () => waitsForTheMap && openUnlessBusy());
onClick("#catch-up-back", () => stepBy(-1));
onClick("#catch-up-forward", () => stepBy(1));
onClick("#catch-up-play", () => play(at));
onClick("#catch-up-pause, #catch-up .told", pause);
onClick("#catch-up-skip", () => {
  close();
  showOffer();
});
// Whoever tabs into the card reads it at their own pace.
document.addEventListener("focusin", ({ target }) => target.matches("#catch-up .told") && pause());
onKey(({ key, target }) => {
  if (!isOpen() || isTyping() || $("dialog[open]")) return;
  if (key === "Escape") close();
  if (key in STEPS && target !== map && steps().length) stepBy(STEPS[key]);
});
