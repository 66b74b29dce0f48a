// Shows on the management board where a previewed move would put each marker, and animates figures that have changed.
// The strip that a small screen shows in the board's place gets its figures from here too.
import { $, $$, on } from "../lib/dom.js";

const previews = { tile: null, quote: null, plan: null };
const values = new Map();
let moment = null;

const written = (value) => `${value}`.replace("-", "−");
const trueRow = (row) => $(`[data-value][data-figure="${row.dataset.figure}"]`);

// Writing an equal value would still make the browser lay the page out again.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function setAttribute(element, name, value) {
  if (element && element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
}

function draw() {
  const figures = previews.quote ?? previews.tile ?? previews.plan;
  for (const row of $$("[data-figure]")) {
    const { figure, value, low, step, tone } = trueRow(row).dataset;
    const shown = (figures ? null : moment?.[figure]) ?? Number(value);
    const landing = figures?.[figure] ?? shown;
    const placeOf = (figure) => Math.round((figure - low) * step * 100) / 100;
    row.classList.toggle("moving", landing !== shown);
    setText($(".reading b", row), written(shown));
    // The strip of goals has no room for an arrow: a line more would move the map under the held tile.
    const arrow = row.closest("#goal-strip") ? "" : " → ";
    setText($(".landing", row), landing === shown ? "" : arrow + written(landing));
    if (tone) setAttribute(row, "data-tone", tone);
    setAttribute($(".marker", row), "x", placeOf(shown));
    if (landing !== shown) setAttribute($(".ghost-marker", row), "x", placeOf(landing));
  }
}

/** `source` is "tile", "quote" or "plan". A tile's preview already includes the plan before it. */
export function showPreview(source, figures) {
  previews[source] = figures;
  draw();
}

/** Shows these figures in place of the true ones, until it is called with null. A preview goes before them. */
export function showMoment(figures) {
  moment = figures;
  draw();
}

on("redrawn", ({ moved }) => {
  if (moved) previews.tile = previews.quote = previews.plan = null;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const row of $$("[data-figure]")) {
    const { value } = trueRow(row).dataset;
    if (!reducedMotion && values.has(row) && values.get(row) !== value) {
      $(".reading", row).animate({ transform: ["scale(1.6)", "scale(1)"] }, { duration: 450, easing: "ease-out" });
    }
    values.set(row, value);
  }
  draw();
});
