// Plays the scenes of a moment over the map. The server has worked out each beat: see `views/table/beats.py`.
import { $, $$, clamp, loadStyles } from "../lib/dom.js";
import { fit } from "../map/camera.js";
import { layBoard, turnBoard, wantsStillness } from "../map/turning-board.js";
import { showMoment } from "./tracks.js";

// How long a scene's first beat and each row are shown, and how long the scene stays after its last beat.
const PACE = {
  growth: { first: 500, row: 950, after: 700 },
  scoring: { first: 700, row: 1300, after: 1200 },
  verdict: { first: 2200, row: 3400, after: 600 },
};
// All tiles together take about this long to be built, so a small city is not rushed and a large one does not drag.
const GROWTH_TIME = 5000;
// With modules a scoring has a dozen steps, which then share this time.
const MOST_SCORING_TIME = 9000;
const POINTS_IN_A_TOWER = 5;

const show = $("#show");
const isBigScreen = document.body.matches(".big-screen");
const veil = document.createElementNS($("#map").namespaceURI, "path");
veil.id = "veil";
const tiles = () => $$("#map .tile");

await loadStyles("moments");

/** Resolves to false as soon as the moment is skipped. */
function wait(time, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, time, true);
    signal.addEventListener("abort", () => resolve(false));
  });
}

function markOnly(name, elements) {
  for (const each of $$(`.${name}`)) each.classList.remove(name);
  for (const each of elements) each.classList.add(name);
}

/** A small screen does not show the towers beside the map, so a moment has a copy of them. */
function copyTowers() {
  const copy = $("#towers").cloneNode(true);
  copy.removeAttribute("id");
  $("#show-skyline").replaceChildren(copy, document.createElement("b"));
}

/** Shows these figures on the management board and in the towers, or the true ones if there are none. */
export function showFigures(figures) {
  const score = figures?.skyline ?? Number($("#figure-skyline").dataset.value);
  showMoment(figures);
  $("#show-skyline b")?.replaceChildren(`${score}`.replace("-", "−"));
  for (const towers of $$(".towers")) {
    for (const [index, tower] of $$(".risen", towers).entries()) {
      const share = clamp(score / POINTS_IN_A_TOWER - index, 0, 1);
      tower.setAttribute("y", tower.ownerSVGElement.viewBox.baseVal.height - tower.height.baseVal.value * share);
      tower.nextElementSibling.classList.toggle("lit", share === 1);
    }
  }
}

/** Outlines the figures that a beat is about, and lays a veil over the map with a hole for each of its tiles. */
function pointOut({ lit = [], tiles: places = [] }) {
  const [rows, all] = [lit.flatMap((name) => $$(`[data-figure="${name}"]`)), tiles()];
  markOnly("in-question", rows);
  veil.classList.toggle("drawn", places.length > 0);
  const holes = places.map((place) => $(".lot", all[place]).getAttribute("d"));
  if (holes.length) veil.setAttribute("d", `M-9999-9999H9999V9999H-9999z${holes.join("")}`);
}

/** The card goes to the top of the map while it would cover all the tiles that a fact is about. */
function keepClearOf(places = []) {
  const [all, view] = [tiles(), $("#map").getBoundingClientRect()];
  const isCovered = (place) => all[place].getBoundingClientRect().bottom > view.bottom - show.offsetHeight;
  show.classList.toggle("high", places.length > 0 && places.every(isCovered));
}

function bringInRow(list) {
  const row = $("li:not(.told)", list);
  row.classList.add("told");
  markOnly("telling", [row]);
  list.scrollTop = row.offsetTop + row.offsetHeight - list.clientHeight;
}

function clearTheLand(scene) {
  fit();
  document.body.classList.add("regrowing");
  markOnly("unbuilt", tiles());
  $$(".turning-board", scene).forEach(layBoard);
}

export function raise(tile) {
  tile.classList.remove("unbuilt");
  $(".lot", tile).animate({ fillOpacity: [0, 1] }, 150);
  for (const each of $$(".buildings > path", tile))
    each.animate({ scale: ["1 0", "1 1"] }, { duration: 300, easing: "ease-out" });
}

function restoreTheMap() {
  if (document.body.matches(".regrowing")) for (const board of $$("#map > .turning-board")) board.remove();
  document.body.classList.remove("regrowing");
  markOnly("unbuilt", []);
  pointOut({});
}

function present(scene, isStill) {
  restoreTheMap();
  $("#scene").replaceChildren(scene);
  show.className = isStill ? "still" : "";
  if (show.hidden) copyTowers();
  show.hidden = false;
  $("#map").append(veil);
  if (isStill) showFigures(null);
}

/** Resolves to false if the moment was skipped. */
async function playScene(scene, signal) {
  const name = scene.dataset.scene;
  const [beats, pace, list] = [JSON.parse(scene.dataset.beats), PACE[name], $("ol", scene)];
  const isStill = wantsStillness();
  present(scene, isStill);
  if (isStill) return wait(pace.first + list.children.length * pace.row + pace.after, signal);
  if (name === "growth") clearTheLand(scene);
  const [figures, tileTime] = [{}, clamp(GROWTH_TIME / tiles().length, 60, 450)];
  const rowTime = name === "scoring" ? Math.min(pace.row, MOST_SCORING_TIME / list.children.length) : pace.row;
  for (const beat of beats) {
    showFigures(Object.assign(figures, beat.figures));
    pointOut(beat);
    if (beat.row) bringInRow(list);
    if (name === "verdict") keepClearOf(beat.tiles);
    if (beat.turns) turnBoard($("#map > .turning-board:not(.begun)"));
    if (beat.builds) raise($(".tile.unbuilt"));
    if (!(await wait(beat.builds ? tileTime : beat.row ? rowTime : pace.first, signal))) return false;
  }
  return wait(pace.after, signal);
}

function putAway() {
  show.hidden = true;
  $("#scene").replaceChildren();
  restoreTheMap();
  veil.remove();
  showFigures(null);
}

export async function playScenes(scenes, signal, { onlyTheEnd = false } = {}) {
  if (signal.aborted) return;
  if (onlyTheEnd) return present(scenes.at(-1), true);
  // The table is put back at once, before the tap that skips the moment shows a preview on it.
  signal.addEventListener("abort", putAway);
  for (const scene of scenes) if (!(await playScene(scene, signal))) return;
  signal.removeEventListener("abort", putAway);
  putAway();
  if (isBigScreen && scenes.at(-1).dataset.scene === "verdict") present(scenes.at(-1), true);
}
