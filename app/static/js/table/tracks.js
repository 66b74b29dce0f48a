// Shows on the management board where a previewed move would put each marker, and animates figures that have changed.
import { $, $$, on } from "../lib/dom.js";

const previews = { tile: null, plan: null };
const values = new Map();

function draw() {
  const figures = previews.tile ?? previews.plan;
  for (const row of $$("[data-figure]")) {
    const previewed = figures?.[row.dataset.figure];
    const moves = previewed !== undefined && previewed !== Number(row.dataset.value);
    row.classList.toggle("moving", moves);
    $(".landing", row).textContent = moves ? ` → ${previewed}`.replace("-", "−") : "";
    if (moves) $(".ghost-marker", row)?.setAttribute("x", (previewed - row.dataset.low) * row.dataset.step);
  }
}

/** `source` is "tile" or "plan". A tile's preview already includes the plan before it. */
export function showPreview(source, figures) {
  previews[source] = figures;
  draw();
}

on("redrawn", ({ moved }) => {
  if (moved) previews.tile = previews.plan = null;
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const row of $$("[data-figure]")) {
    const { figure, value } = row.dataset;
    if (!reducedMotion && values.has(figure) && values.get(figure) !== value) {
      $(".reading", row).animate({ transform: ["scale(1.6)", "scale(1)"] }, { duration: 450, easing: "ease-out" });
    }
    values.set(figure, value);
  }
  draw();
});
