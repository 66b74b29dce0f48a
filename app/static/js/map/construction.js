// Shows a new tile being built, and then its figures travelling to their tracks. Neither holds up the next move.
import { $, $$, clamp, isShown, on } from "../lib/dom.js";
import { map } from "./camera.js";

const GROUND_TIME = 250;
const RISE_TIME = 420;
const RISE_STAGGER = 90;
const TRAVEL_TIME = 1_100;
const TRAVEL_STAGGER = 110;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const tileCount = () => $("#tiles").getElementsByClassName("tile").length;
const readFigures = () =>
  new Map($$("[data-figure][data-value]").map(({ dataset }) => [dataset.figure, Number(dataset.value)]));

let tiles = tileCount();
let figures = readFigures();

/** Returns how long it takes. */
function build(tile) {
  const buildings = $$(".buildings path", tile);
  const duration = GROUND_TIME + RISE_TIME + RISE_STAGGER * Math.min(buildings.length, 6);
  $(".lot", tile).animate([{ fill: "#b99a6b" }, { fill: "#b99a6b", offset: 0.4 }], duration);
  buildings.forEach((building, index) => {
    const delay = GROUND_TIME + RISE_STAGGER * Math.min(index, 6);
    const timing = { duration: RISE_TIME, delay, fill: "backwards", easing: "cubic-bezier(.3, 1.4, .6, 1)" };
    building.animate({ scale: ["1 0", "1 1"] }, timing);
  });
  const crane = buildings[buildings.length >> 1].cloneNode();
  crane.setAttribute("marker-start", "url(#on-crane)");
  $(".buildings", tile).append(crane);
  const work = crane.animate({ scale: ["1 0", "1 1", "1 1", "1 0"], offset: [0, 0.2, 0.8, 1] }, duration);
  work.onfinish = work.oncancel = () => crane.remove();
  return duration;
}

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

function sendFigures(tile, changes) {
  if (!tile.isConnected || !isShown(map)) return;
  const view = map.getBoundingClientRect();
  const [tileX, tileY] = middleOf(tile.getBoundingClientRect());
  // Everything is measured before any figure is added, so that the page is laid out only once.
  const journeys = changes.flatMap(([name, steps]) => {
    const track = $$(`[data-figure="${name}"]`).find(isShown);
    return track ? [{ track, steps, end: middleOf($(".reading", track).getBoundingClientRect()) }] : [];
  });
  const spacing = 1.7 * Number.parseFloat(getComputedStyle(document.body).fontSize);
  const top = clamp(tileY - (spacing * journeys.length) / 2, view.top, view.bottom - spacing * journeys.length);
  journeys.forEach(({ track, steps, end }, index) => {
    const figure = Object.assign(document.createElement("span"), { className: "travelling-figure" });
    figure.setAttribute("aria-hidden", "true");
    figure.append($(".icon", track).cloneNode(true), steps > 0 ? `+${steps}` : `−${-steps}`);
    document.body.append(figure);
    const start = [clamp(tileX, view.left + spacing, view.right - spacing), top + spacing * (index + 0.5)];
    const at = ([x, y], scale) => `translate(${x}px, ${y}px) scale(${scale})`;
    const journey = figure.animate(
      {
        transform: [at(start, 0.4), at(start, 1), at(start, 1), at(end, 0.9), at(end, 0.5)],
        opacity: [0, 1, 1, 1, 0],
        offset: [0, 0.12, 0.35, 0.9, 1],
        easing: "ease-in-out",
      },
      { duration: TRAVEL_TIME, delay: TRAVEL_STAGGER * index, fill: "both" },
    );
    journey.onfinish = () => figure.remove();
  });
}

on("redrawn", ({ moved }) => {
  if (!moved) return;
  const [tilesBefore, before] = [tiles, figures];
  [tiles, figures] = [tileCount(), readFigures()];
  // An undo leaves fewer tiles, and a page that catches up gets several. Neither is one tile being built.
  const tile = tiles === tilesBefore + 1 && $$("#tiles .tile").at(-1);
  if (!tile || document.hidden || reducedMotion.matches || document.body.matches(".catching-up")) return;
  const changes = [...figures].map(([name, value]) => [name, value - before.get(name)]).filter(([, steps]) => steps);

  const duration = build(tile);
  setTimeout(() => sendFigures(tile, changes), duration - RISE_TIME / 2);
});
