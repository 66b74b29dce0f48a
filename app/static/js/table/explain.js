// A tap on an icon or a track opens a bubble beside it that explains it.
import { $, clamp } from "../lib/dom.js";

const GAP = 8;

const bubble = $("#explanation");
let subject = null;

function hide() {
  bubble.hidden = true;
  subject = null;
}

function explain(element) {
  subject = element;
  (element.closest("dialog") ?? $("main")).append(bubble);
  bubble.hidden = false;
  bubble.innerHTML = $(`#glossary [data-term="${element.dataset.explain}"]`).innerHTML;
  if (element.dataset.name) $("b span", bubble).prepend(`${element.dataset.name} · `);
  if (element.dataset.text)
    $("p", bubble).before(
      Object.assign(document.createElement("p"), { textContent: element.dataset.text, className: "own" }),
    );
  const [subjectBox, bubbleBox] = [element.getBoundingClientRect(), bubble.getBoundingClientRect()];
  const fitsBelow = subjectBox.bottom + bubbleBox.height + 2 * GAP < innerHeight;
  // The bubble stays within `main`, which keeps clear of a phone's notch.
  const { left, right } = $("main").getBoundingClientRect();
  bubble.style.left = `${clamp(subjectBox.left + subjectBox.width / 2 - bubbleBox.width / 2, left + GAP, right - bubbleBox.width - GAP)}px`;
  bubble.style.top = `${fitsBelow ? subjectBox.bottom + GAP : Math.max(GAP, subjectBox.top - bubbleBox.height - GAP)}px`;
}

// The first tap on a card picks it, and explains nothing even if it lands on an icon. Whether the card was picked
// already must be read in the capture phase, before the card's own handler changes that.
let pickedBefore = false;
document.addEventListener(
  "click",
  ({ target }) => {
    pickedBefore = target.closest("button.card")?.getAttribute("aria-pressed") === "true" && !$("#builder").hidden;
    if (target.closest("[data-explain]") !== subject && !target.closest("#explanation a")) hide();
  },
  { capture: true },
);

document.addEventListener("click", ({ target }) => {
  const element = target.closest("[data-explain]");
  // A tile on the map is explained in its district's panel.
  if (!element || element.matches("#map .tile") || (target.closest("button.card") && !pickedBefore)) return;
  if (element === subject) hide();
  else explain(element);
});

document.addEventListener("keydown", (event) => {
  const link = $("a", bubble);
  // The bubble is not next to its subject in the tab order, so Tab is sent to the bubble's link and then back.
  if (event.key === "Tab" && subject && link) {
    event.preventDefault();
    if (document.activeElement !== link) return link.focus();
    subject.focus();
  }
  if (event.key !== "Enter" && event.key !== " ") hide();
});
addEventListener("resize", hide);

document.addEventListener("mouseover", ({ target }) => {
  const element = target.closest("span[data-explain], .token");
  if (element)
    element.title = element.dataset.name ?? $(`#glossary [data-term="${element.dataset.explain}"] b`).textContent;
});
