// Shows on the management board where a previewed move would put each marker, and animates figures that have changed.
import { $, $$, on } from "../lib/dom.js";

const landings = { tile: null, plan: null };
const values = new Map();

function draw() {
  const figures = landings.tile ?? landings.plan;
  for (const row of $$("[data-figure]")) {
    const landing = figures?.[row.dataset.figure];
    const moves = landing !== undefined && landing !== Number(row.dataset.value);
    row.classList.toggle("moving", moves);
    $(".landing", row).textContent = moves ? ` → ${landing}`.replace("-", "−") : "";
    if (moves) $(".ghost-marker", row)?.setAttribute("x", (landing - row.dataset.low) * row.dataset.step);
  }
}

/** `source` is "tile" or "plan". A tile's preview already includes the plan before it. */
export function showLandings(source, figures) {
  landings[source] = figures;
  draw();
}

on("redrawn", ({ moved }) => {
  if (moved) landings.tile = landings.plan = null;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const row of $$("[data-figure]")) {
    const { figure, value } = row.dataset;
    if (!still && values.has(figure) && values.get(figure) !== value) {
      $(".reading", row).animate({ transform: ["scale(1.6)", "scale(1)"] }, { duration: 450, easing: "ease-out" });
    }
    values.set(figure, value);
  }
  draw();
});
