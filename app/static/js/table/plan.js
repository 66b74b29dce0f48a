// A plan is a private sequence of turns, which the server plays out on a copy of the city.
import { $, emit } from "../lib/dom.js";
import { showNotice } from "../lib/notices.js";
import { ask, post } from "../lib/requests.js";
import { showForecastOf } from "./outlook.js";
import { showPreview } from "./tracks.js";

const panel = $("#plan");
let moves = null;
// The version of the game that the plan was worked out for.
let version = null;
// The reasons why turns were dropped from the plan. They are shown until the player changes the plan.
let dropped = [];
let requests = 0;

/** Returns the plan's moves, or null if no plan is open. */
export const steps = () => moves;

async function show(query, droppedBefore) {
  const request = ++requests;
  const answer = await ask("/plan", query);
  if (request !== requests) return true;
  if (!answer) return false;
  [moves, version, dropped] = [JSON.parse(answer.moves), answer.version, [...droppedBefore, ...answer.dropped]];
  panel.innerHTML = answer.html;
  $(".dropped", panel).textContent = dropped.join(" ");
  panel.hidden = false;
  $("#planned").innerHTML = answer.svg;
  showForecastOf(panel);
  showPreview("plan", answer.figures);
  emit("plan-changed", answer.seat);
  return true;
}

/** Returns whether the server accepts these moves. If not, the plan stays as it was. */
export const open = (wanted) => show({ moves: JSON.stringify(wanted) }, []);

/** Works the plan out again after the game has moved on, and keeps the turns that are still possible. */
export const catchUp = () => show({ moves: JSON.stringify(moves), since: version }, dropped);

export const share = async (button) =>
  (await post("/suggest", { moves: JSON.stringify(moves), version }, button)) !== null;

/** Closes the plan, with a notice, at a choice that no plan can look past, such as that of the next board. */
export function end() {
  if (moves.length) showNotice(panel.dataset.ended);
  close();
}

export function close() {
  requests += 1;
  moves = null;
  panel.hidden = true;
  $("#planned").replaceChildren();
  showForecastOf(panel);
  showPreview("plan", null);
  emit("plan-changed", null);
}
