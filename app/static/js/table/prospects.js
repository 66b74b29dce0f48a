// Pointing at a card lights the districts where it pays, and says what the best of the others lacks.
import { game, version } from "../lib/connection.js";
import { $, on } from "../lib/dom.js";
import { heldTile, pickedCard } from "../map/builder.js";
import { show } from "./payoffs.js";
import { steps } from "./plan.js";

// A mouse that only crosses the cards lights nothing.
const DWELL = 120;

const caption = $("#prospect");
// A picked card has its words in the builder, so that they cover no place on the map.
const inBuilder = $("#picked-prospect");
$("#outcome").before(inBuilder, " ");
let [hovered, focused, tapped, dwelling] = [];
// The server's answer for all cards, and the version and plan that it was asked for.
let known = {};

const cardAt = (target) => target.closest?.("button.card")?.dataset.card;

async function fetchAnswer(key, plan) {
  const asked = { key };
  known = asked;
  try {
    const reply = await fetch(`${game}/payoffs?${new URLSearchParams({ plan })}`);
    if (reply.ok) asked.answer = await reply.json();
    update();
  } catch {
    // The page says that it is offline. The next pointing asks again.
    asked.key = null;
  }
}

/** Returns whether the words are new. A screen reader would repeat words that were set again. */
function say(element, words) {
  const isNew = element.textContent !== words;
  if (isNew) element.textContent = words;
  return isNew;
}

function update() {
  const picked = pickedCard();
  let card = hovered ?? focused ?? picked ?? tapped;
  if (card === picked && heldTile()) card = null;
  const plan = JSON.stringify(steps() ?? []);
  const key = `${version()} ${plan}`;
  if (known.key !== key) {
    known = {};
    if (card || steps()?.length) fetchAnswer(key, plan);
  }
  const found = known.answer?.cards[card];
  show("plan", { marks: known.answer?.marks });
  show("card", found);
  const words = found?.words ?? "";
  say(inBuilder, card === picked ? words : "");
  if (!say(caption, card === picked ? "" : words)) return;
  // The words go to the edge of the map that is farther from what is lit.
  const [lit, box] = [$("#lit"), $("#viewport")].map((each) => each.getBoundingClientRect());
  caption.classList.toggle("high", lit.height > 0 && lit.top - box.top > box.bottom - lit.bottom);
}

function hover(card) {
  clearTimeout(dwelling);
  if (card === hovered) return;
  dwelling = setTimeout(() => {
    hovered = card;
    update();
  }, DWELL);
}

document.addEventListener("pointerover", ({ target, pointerType }) => pointerType === "touch" || hover(cardAt(target)));
document.documentElement.addEventListener("pointerleave", () => hover());
for (const name of ["focusin", "focusout"]) {
  document.addEventListener(name, ({ target }) => {
    focused = name === "focusin" && target.matches(":focus-visible") ? cardAt(target) : undefined;
    update();
  });
}
// A tap points too when it picks no tile, as in a swap or a draw.
document.addEventListener("pointerup", ({ target, pointerType }) => {
  const card = cardAt(target);
  tapped = pointerType === "touch" && card !== tapped && card !== pickedCard() ? card : undefined;
  update();
});
on("redrawn", ({ moved }) => {
  if (moved) tapped = undefined;
  update();
});
for (const name of ["builder-changed", "plan-changed", "tile-previewed"]) on(name, update);

// The pointing that loaded this module has happened already.
if (matchMedia("(hover: hover)").matches) hovered = $("button.card:hover")?.dataset.card;
focused = $("button.card:focus-visible")?.dataset.card;
update();
