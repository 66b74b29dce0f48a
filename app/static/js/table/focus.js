// When the control that has the focus goes, for whatever reason, the focus goes to where the next step is asked for.
import { $, isShown } from "../lib/dom.js";

// The bar is not shown on a phone's other tabs.
const FALLBACKS = ["dialog[open] .flow", "#bar", '.tabs [aria-pressed="true"]'];

let last = null;
let frame;

const isUsable = (element) => element && isShown(element) && !element.matches(":disabled");

function keepFocus() {
  const focused = document.activeElement === document.body ? last : document.activeElement;
  if (!focused || isUsable(focused)) return;
  // A control that was drawn anew keeps its id.
  const heirs = [focused.id && document.getElementById(focused.id), ...FALLBACKS.map((selector) => $(selector))];
  heirs.find(isUsable)?.focus({ preventScroll: true });
}

document.addEventListener("focusin", ({ target }) => {
  last = target;
});

// Not every browser reports that a focused element was removed, hidden or disabled.
new MutationObserver(() => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(keepFocus);
}).observe(document.body, { subtree: true, childList: true, attributes: true });
