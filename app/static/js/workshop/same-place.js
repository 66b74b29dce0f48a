// Undoing, or replacing a board, loads the page again. The player comes back to the same scroll position and control.
import { $$ } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

const KEY = "workshop-place";

addEventListener("submit", ({ defaultPrevented }) => {
  if (defaultPrevented) return;
  const pressed = $$('[id][aria-pressed="true"]').map((button) => button.id);
  remember(KEY, { path: location.pathname, top: scrollY, focus: document.activeElement.id, pressed });
});

/** Call this once the page's controls work. */
export function returnToPlace() {
  const place = recall(KEY);
  remember(KEY, null);
  if (place?.path !== location.pathname) return;
  for (const id of place.pressed) document.getElementById(id)?.click();
  document.getElementById(place.focus)?.focus({ preventScroll: true });
  scrollTo(0, place.top);
}
