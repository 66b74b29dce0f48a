// Turns a board over. A copy of it lies on top of the map meanwhile, so no push can disturb the turn.
import { $, $$ } from "../lib/dom.js";

const HALF_A_TURN = 380;

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Lays the copy on the map, face down. */
export function layBoard(board) {
  $("#map").append(board);
  return board;
}

export function turnBoard(board) {
  if (wantsStillness()) return board.remove();
  const [back, face] = $$(".board > g", board);
  const timing = { duration: HALF_A_TURN, fill: "both" };
  board.classList.add("begun");
  back.animate({ scale: ["1", "0 1.08"] }, { ...timing, easing: "ease-in" });
  face.animate({ scale: ["0 1.08", "1"] }, { ...timing, easing: "ease-out", delay: HALF_A_TURN });
  // The copy has no streets or trees, so they appear as it fades.
  board.animate({ opacity: [1, 0] }, { ...timing, delay: 2 * HALF_A_TURN }).onfinish = () => board.remove();
}
