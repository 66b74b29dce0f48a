// A quote shows the price of a move that places no tile, with any warning and a confirm button.
// Hints are shown in the same panel.
import { version } from "../lib/connection.js";
import { $, isTyping, on } from "../lib/dom.js";
import { ask, post } from "../lib/requests.js";
import { showForecastOf } from "./outlook.js";
import { showPreview } from "./tracks.js";

const panel = $("#quote");
let requests = 0;
let isWanted = false;
let staffing;

export const isOpen = () => isWanted;

function preview(element) {
  showPreview("quote", JSON.parse(element?.dataset.figures ?? "null"));
}

function showEffects() {
  document.body.classList.toggle("quoting", !panel.hidden);
  document.body.classList.toggle("hinting", Boolean($(".advice", panel)));
  showForecastOf(panel);
  preview($("[data-figures]", panel));
}

// A hint has several moves. The tracks follow the one that is pointed at.
for (const type of ["pointerover", "focusin"]) {
  panel.addEventListener(type, ({ target }) => {
    const choice = target.closest(".choice[data-figures]");
    if (choice) preview(choice);
  });
}

async function show(asking) {
  const request = ++requests;
  isWanted = true;
  // Until the new price is here, the old one must not be confirmed.
  $("#confirm")?.setAttribute("disabled", "");
  const html = await asking;
  if (request !== requests) return false;
  if (html === null) return close();
  panel.innerHTML = html;
  panel.hidden = false;
  htmx.process(panel);
  showEffects();
  return true;
}

export async function open(move, seat) {
  const focused = document.activeElement.dataset.post;
  const shown = await show(ask("/quote", { move: JSON.stringify(move), ...(seat && { seat }) }));
  // Only a swap has a `seat`. The focus then stays in the hand, where the player goes on choosing cards.
  if (!shown || seat || isTyping()) return;
  panel.scrollIntoView({ block: "nearest" });
  ($(`[data-post="${focused}"]`, panel) ?? panel).focus();
}

export async function openHint() {
  if ((await show(post("/hint", { version: version() }))) && !isTyping()) $(".best", panel).focus();
}

export function close() {
  requests += 1;
  isWanted = false;
  if (panel.hidden) return;
  panel.hidden = true;
  panel.replaceChildren();
  showEffects();
}

// On a small screen, the list of staff would begin below the map.
on("redrawn", () => {
  const before = staffing;
  staffing = $('#prompt[data-may-act="1"] [id^="staffing-"]')?.id;
  if (staffing && staffing !== before && !isTyping()) $("#prompt").scrollIntoView({ block: "nearest" });
});
