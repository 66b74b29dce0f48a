// A private chain of turns, which the server plays out on a copy of the city.
import { ask } from "./connection.js";
import { $, emit } from "./dom.js";
import { showLandings } from "./figures.js";

const panel = $("#plan");
let moves = null;
let requests = 0;

/** Null while no plan is open. */
export const steps = () => moves;

/** Returns whether the server accepts these moves. If not, the plan stays as it was. */
export async function open(wanted) {
  const request = ++requests;
  const answer = await ask("/plan", { moves: JSON.stringify(wanted) });
  if (request !== requests) return true;
  if (!answer) return false;
  moves = wanted;
  panel.innerHTML = answer.html;
  panel.hidden = false;
  $("#planned").innerHTML = answer.svg;
  showLandings("plan", answer.figures);
  emit("plan-changed", answer.seat);
  return true;
}

export function close() {
  requests += 1;
  moves = null;
  panel.hidden = true;
  $("#planned").replaceChildren();
  showLandings("plan", null);
  emit("plan-changed", null);
}
