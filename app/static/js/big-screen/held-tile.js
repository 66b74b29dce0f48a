// Marks the card whose tile a player holds, and shows on the tracks what it would do there.
import { $, $$, on } from "../lib/dom.js";
import { showPreview } from "../table/tracks.js";

on("redrawn", () => {
  const held = $("#drag")?.dataset.cardHeld;
  for (const row of $$("#hands .card")) row.classList.toggle("in-hand", row.dataset.card === held);
  showPreview("tile", JSON.parse($("#held-figures").dataset.figures));
});
