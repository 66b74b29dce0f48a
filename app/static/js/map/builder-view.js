// Draws the builder: the shapes on offer, where the tile may go, the tile itself, and what it would bring.

import { $, $$, press } from "../lib/dom.js";
import { CELL } from "./camera.js";
import { cellsOf, orientationOf, outcomeOf } from "./fits.js";

// A large map has thousands of places for a shape. A list longer than this is filled only when the player uses it.
const LISTED_AT_ONCE = 600;

const held = $("#held");
const message = $("#outcome");
const build = $("#build");
const places = $("#places");
let listedFits = [];
let listedIndex = -1;
let shownSvg = null;
let shownOutcome;

const fill = (form, values) => form.replace(/{(\w+)}/g, (_, name) => values[name]);

export function drawCard(placing, fitsByShape) {
  $("#builder").hidden = false;
  $("#builder").classList.toggle("refused", Boolean(placing.refusal));
  $("#influence").innerHTML = placing.influence;
  $("#builder-card").textContent = placing.name;
  Object.assign($("#builder-note"), { textContent: placing.note, hidden: !placing.note });
  $("#exchange").hidden = !placing.may_exchange;
  $("#suggest").hidden = !placing.may_suggest || Boolean(placing.refusal);
  build.hidden = !placing.may_build || Boolean(placing.refusal);
  const buttons = placing.shapes.map((shape, index) => {
    const button = Object.assign(document.createElement("button"), { type: "button", innerHTML: shape.html });
    button.setAttribute("aria-label", `${shape.label} ${button.textContent}`);
    button.dataset.shape = index;
    button.disabled = fitsByShape[index].length === 0;
    button.classList.toggle(
      "rewarding",
      fitsByShape[index].some((fit) => fit.outcome.rewarded),
    );
    return button;
  });
  $("#shapes").replaceChildren(...buttons);
  shownOutcome = undefined;
}

export function drawSites(shape, fits) {
  for (const button of $$("#shapes button")) press(button, Number(button.dataset.shape) === shape);
  const rewarding = covered(fits.filter((fit) => fit.outcome.rewarded));
  $("#sites .rewarding").setAttribute("d", [...rewarding].join(""));
  $("#sites .legal").setAttribute("d", [...covered(fits)].filter((cell) => !rewarding.has(cell)).join(""));
  listedFits = fits;
  places.replaceChildren();
  if (fits.length <= LISTED_AT_ONCE || document.activeElement === places) listPlaces();
}

/** Returns an SVG square for each cell that any of the fits covers. */
function covered(fits) {
  const rows = [];
  for (const fit of fits) {
    for (const [x, y] of fit.cells) {
      rows[y] ??= [];
      rows[y][x] ??= `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z`;
    }
  }
  return new Set(rows.flat());
}

function listPlaces() {
  if (places.length) return;
  const { form, cell } = places.dataset;
  const options = listedFits.map((fit) => {
    const cells = fit.cells.map(([x, y]) => fill(cell, { column: x + 1, row: y + 1 })).join(", ");
    return new Option(fill(form, { summary: fit.outcome.summary, cells }));
  });
  places.append(...options);
  places.selectedIndex = listedIndex;
}

for (const use of ["pointerdown", "focus"]) places.addEventListener(use, listPlaces);

/** Draws the held tile. Returns the outcome of building it there, or null if it is not on the map. */
export function drawTile(placing, spot, { pinned, planning, fitIndex }) {
  const outcome = spot?.at ? outcomeOf(placing, spot) : null;
  const svg = outcome ? orientationOf(placing, spot).svg : "";
  if (svg !== shownSvg) {
    held.innerHTML = shownSvg = svg;
    if (svg) held.append(Object.assign($(".lot", held).cloneNode(), { classList: "edge" }));
  }
  if (outcome) {
    const cells = cellsOf(placing, spot);
    const corner = [0, 1].map((axis) => CELL * Math.min(...cells.map((cell) => cell[axis])));
    held.setAttribute("transform", `translate(${corner})`);
    held.setAttribute("class", `${outcome.legal ? "legal" : "illegal"} ${pinned ? "pinned" : ""}`);
  }
  if (outcome !== shownOutcome) {
    const html = outcome?.html ?? placing.refusal;
    if (html) message.innerHTML = html;
    else message.textContent = message.dataset.idle;
    shownOutcome = outcome;
  }
  places.selectedIndex = listedIndex = fitIndex;
  $("#suggest").disabled = build.disabled = !outcome?.legal;
  const risky = Boolean(outcome?.risky) && !planning;
  build.textContent = build.dataset[planning ? "planning" : risky ? "risky" : "build"];
  build.classList.toggle("danger", risky);
  return outcome;
}

export function clear() {
  $("#builder").hidden = true;
  $("#influence").innerHTML = held.innerHTML = shownSvg = "";
  drawSites(null, []);
}
