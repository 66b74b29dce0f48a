// The builder holds the card that the player is trying on the map, with its tile's shape, orientation and place.
// The player picks a card, positions the tile, and then confirms.

import { atOneScreen, signal, version } from "../lib/connection.js";
import { $, clamp, emit, onClick } from "../lib/dom.js";
import { ask, post } from "../lib/requests.js";
import { showPreview } from "../table/tracks.js";
import * as view from "./builder-view.js";
import { reveal } from "./camera.js";
import { cellsOf, fitsOf, nearest, orientationOf, outcomeOf, sameCells } from "./fits.js";

const BROADCAST = 100;

const form = $("#builder");
let card = null;
// The plan that the card would be added to, or null.
let plan = null;
let placing = null;
let fits = [];
let spot = null;
// A pinned tile stays where it is while the mouse goes to the Build button.
let pinned = false;
let snapping = false;
let requests = 0;
let broadcast = null;
let isBroadcasting = false;

export const pickedCard = () => card;
export const isOpen = () => spot !== null;
export const heldTile = () => (spot?.at ? { placing, cells: cellsOf(placing, spot) } : null);
export const position = () => spot?.at;
export const isPinnedOn = (cell) =>
  pinned && isOpen() && cellsOf(placing, spot).some((each) => `${each}` === `${cell}`);

const move = () => ({ ...placing.move, cells: cellsOf(placing, spot) });
// A move or a suggestion names the version that its preview was made for.
const previewedVersion = () => Math.min(placing.version, version());
const fitIndex = () => fits[spot.shape].findIndex((fit) => fit.turn === spot.turn && `${fit.at}` === `${spot.at}`);

function draw() {
  const outcome = view.drawTile(placing, spot, { pinned, planning: plan !== null, fitIndex: spot ? fitIndex() : -1 });
  showPreview("tile", outcome?.legal ? outcome.figures : null);
  emit("tile-previewed", outcome);
  if (!broadcast) broadcast = setTimeout(broadcastTile, BROADCAST);
}

function broadcastTile() {
  broadcast = null;
  const isShownToOthers = Boolean(spot?.at && placing.may_build && plan === null && !atOneScreen());
  if (isShownToOthers) signal({ type: "drag", card, cells: move().cells });
  else if (isBroadcasting) signal({ type: "drag" });
  isBroadcasting = isShownToOthers;
}

function pinAt({ shape, turn, at }) {
  const reshaped = shape !== spot.shape;
  spot = { shape, turn, at };
  pinned = true;
  if (reshaped) view.drawSites(shape, fits[shape]);
  draw();
  // If the place is not legal, only the gripped cell is brought into view. Otherwise a tile that sticks out over the
  // city's edge would push the opposite edge out of view.
  reveal(outcomeOf(placing, spot).legal ? cellsOf(placing, spot) : [at]);
}

function firstSpot() {
  const rewarding = fits.findIndex((each) => each.some((fit) => fit.outcome.rewarded));
  return { shape: rewarding >= 0 ? rewarding : fits.findIndex((each) => each.length), turn: 0, at: null };
}

/** Finds the current spot again in newly fetched placements. Returns null if its shape is no longer offered. */
function sameSpotAsIn(old) {
  const drawn = (shape) => `${shape.orientations[0].cells}`;
  const shape = placing.shapes.findIndex((each) => drawn(each) === drawn(old.shapes[spot.shape]));
  return shape < 0 ? null : { ...spot, shape };
}

/** Opens a card, with its tile on `cells` if given. Reopening the same card leaves its tile where it is. */
export async function open(cardId, { cells = null, steps = null } = {}) {
  if (cardId !== card) [spot, pinned] = [null, false];
  [card, plan] = [cardId, steps];
  const request = ++requests;
  $("#build").disabled = true;
  emit("builder-changed");
  const answer = await ask("/placements", steps ? { card, plan: JSON.stringify(steps) } : { card });
  if (request !== requests) return;
  if (!answer) return close();
  const old = placing;
  placing = answer;
  fits = placing.shapes.map((_, shape) => fitsOf(placing, shape));
  spot = placing.refusal ? null : ((spot && sameSpotAsIn(old)) ?? firstSpot());
  pinned &&= Boolean(spot?.at);
  view.drawCard(placing, fits);
  view.drawSites(spot?.shape, spot ? fits[spot.shape] : []);
  const wanted = cells && fits.flat().find((fit) => sameCells(fit.cells, cells));
  if (wanted) pinAt(wanted);
  else draw();
  emit("builder-changed");
}

export function close() {
  requests += 1;
  card = spot = null;
  view.clear();
  showPreview("tile", null);
  emit("tile-previewed", null);
  broadcastTile();
  emit("builder-changed");
}

export function hover(cell) {
  if (!pinned) moveTo(cell);
}

export function moveTo(cell) {
  if (!isOpen() || `${cell}` === `${spot.at}`) return;
  spot.at = cell;
  draw();
}

/** Pins the tile at a cell. A finger cannot aim exactly, so with `snap` the tile goes to the nearest legal place. */
export function pin(cell, snap) {
  snapping = snap;
  pinAt((snap && nearest(fits[spot.shape], cell, spot.turn)) || { ...spot, at: cell });
}

export function nudge(right, down) {
  if (!spot.at) return nextFit();
  snapping = false;
  pinAt({
    ...spot,
    at: [clamp(spot.at[0] + right, 0, placing.width - 1), clamp(spot.at[1] + down, 0, placing.height - 1)],
  });
}

/** `way` is "rotated" or "flipped". */
export function turn(way) {
  if (!isOpen()) return;
  spot.turn = orientationOf(placing, spot)[way];
  const alike = fits[spot.shape].filter((fit) => fit.turn === spot.turn);
  // If the tile is not on the map yet, it is put on a legal place, so that the player can see it turn.
  if (!spot.at) return pinAt({ ...spot, at: (alike[0] ?? fits[spot.shape][0]).at });
  if (!pinned) return draw();
  pinAt((snapping && !outcomeOf(placing, spot).legal && nearest(alike, spot.at, spot.turn)) || spot);
}

export function nextFit() {
  const all = isOpen() ? fits[spot.shape] : [];
  if (all.length) pinAt(all[(fitIndex() + 1) % all.length]);
}

function chooseShape(shape) {
  if (pinned) return pinAt(nearest(fits[shape], spot.at, 0));
  spot = { shape, turn: 0, at: spot.at };
  view.drawSites(shape, fits[shape]);
  draw();
}

export function nextShape() {
  if (!isOpen()) return;
  const onward = fits.map((_, ahead) => (spot.shape + ahead + 1) % fits.length);
  chooseShape(onward.find((shape) => fits[shape].length));
}

form.addEventListener(
  "submit",
  (event) => {
    if (plan === null) {
      form.elements.version.value = previewedVersion();
      form.elements.move.value = JSON.stringify(move());
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    emit("add-to-plan", move());
  },
  { capture: true },
);

onClick("#shapes button", (button) => chooseShape(Number(button.dataset.shape)));
onClick("#rotate", () => turn("rotated"));
onClick("#flip", () => turn("flipped"));
onClick("#next-fit", nextFit);
$("#places").addEventListener("change", ({ target }) => pinAt(fits[spot.shape][target.selectedIndex]));
onClick("#suggest", async (button) => {
  const [suggested, moves] = [card, JSON.stringify([move()])];
  const answer = await post("/suggest", { moves, version: previewedVersion() }, button);
  // The tile stays if the suggestion has failed, or if the player has picked another card meanwhile.
  if (answer !== null && card === suggested) close();
});
