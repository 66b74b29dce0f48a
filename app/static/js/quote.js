// The price of a move that places no tile, with its warning and its confirm button.
import { ask } from "./connection.js";
import { $ } from "./dom.js";

const panel = $("#quote");
let requests = 0;
let isWanted = false;

export const isOpen = () => isWanted;

export async function open(move, seat) {
  const request = ++requests;
  isWanted = true;
  // Until the new price is here, the old one must not be confirmed.
  $("#confirm")?.setAttribute("disabled", "");
  const html = await ask("/quote", { move: JSON.stringify(move), ...(seat && { seat }) });
  if (request !== requests) return;
  if (html === null) return close();
  panel.innerHTML = html;
  panel.hidden = false;
  htmx.process(panel);
  // Choosing cards to swap goes on in the hand.
  if (move.type !== "swap") panel.focus();
}

export function close() {
  requests += 1;
  isWanted = false;
  panel.hidden = true;
  panel.replaceChildren();
}
