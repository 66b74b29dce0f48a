// When the focused control is removed, hidden or disabled, the focus moves to where the next step is asked for.
import { $, isShown } from "../lib/dom.js";

// The current tab's button comes last, because a phone does not show the bar on its other tabs.
const FALLBACKS = ["dialog[open] .flow", "#bar", '.tabs [aria-pressed="true"]'];

let last = null;
let frame;

const isUsable = (element) => element && isShown(element) && !element.matches(":disabled");

function keepFocus() {
  const focused = document.activeElement === document.body ? last : document.activeElement;
  if (!focused || isUsable(focused)) return;
  // A control that was redrawn keeps its id, so its replacement is tried first.
  const candidates = [focused.id && document.getElementById(focused.id), ...FALLBACKS.map((selector) => $(selector))];
  candidates.find(isUsable)?.focus({ preventScroll: true });
}

document.addEventListener("focusin", ({ target }) => {
  last = target;
});

// Not every browser reports that a focused element was removed, hidden or disabled.
new MutationObserver(() => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(keepFocus);
}).observe(document.body, { subtree: true, childList: true, attributes: true });
