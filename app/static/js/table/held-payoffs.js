// Shows what the held tile would do: the cards that it changes, its service's reach, and the forecast after it.
import { $, on } from "../lib/dom.js";
import { heldTile, pickedCard } from "../map/builder.js";
import { CELL } from "../map/camera.js";
import { reachOf } from "../map/fits.js";
import { show } from "./payoffs.js";

const preview = $("#forecast-preview");
let shownForecast = "";

function reachAt({ placing, cells }, district) {
  const { reach } = placing;
  const square = ([x, y]) => `M${x * CELL + 3} ${y * CELL + 3}h${CELL - 6}v${CELL - 6}h${6 - CELL}z`;
  return reach && { icon: reach.icon, path: reach.districts[district] ?? reachOf(placing, cells).map(square).join("") };
}

on("tile-previewed", (outcome) => {
  const held = outcome?.legal && heldTile();
  show("tile", held ? { marks: outcome.marks, reach: reachAt(held, outcome.district) } : null);
  const forecast = held ? held.placing.forecasts[outcome.forecast] : "";
  if (forecast && forecast !== shownForecast) preview.innerHTML = shownForecast = forecast;
  // Between legal places the preview keeps its room, so that the column does not jump as the tile moves.
  preview.classList.toggle("current", Boolean(forecast));
  if (forecast || !pickedCard()) preview.hidden = !forecast;
});
