// Offers the next game that waits for this player, while this one does not. It asks only after their turn is over.
import { mySeats } from "../lib/connection.js";
import { $, $$, on } from "../lib/dom.js";

const links = $$(".next-game");
let isFree = false;

function show(count) {
  for (const link of links) {
    link.hidden = !(count && isFree);
    $("b", link).textContent = count;
  }
}

async function ask() {
  if (!isFree || document.hidden) return;
  // The offer is only a shortcut to the home page, so a failure is not worth a notice.
  const count = await fetch(links[0].href.replace("?", "/count?"))
    .then((reply) => (reply.ok ? reply.json() : 0))
    .catch(() => 0);
  show(count);
}

on("redrawn", () => {
  const wasFree = isFree;
  isFree = Boolean(mySeats()) && $("#status").dataset.yours !== "1";
  if (isFree && !wasFree) ask();
  if (wasFree && !isFree) show(0);
});
on("visibilitychange", ask);
