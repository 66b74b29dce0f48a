// Loads what is shown for a card or a district when the player first points at one.
import { on, onClick } from "../lib/dom.js";
import { showNotice } from "../lib/notices.js";

// A browser remembers an import that has failed, so the next try needs another address.
const failures = { prospects: 0, "district-panel": 0 };

function load(name, use, failed) {
  const tries = failures[name];
  import(`./${name}.js${tries ? `?${tries}` : ""}`).then(use, () => {
    failures[name] = tries + 1;
    failed?.();
  });
}

for (const name of ["pointerover", "focusin"]) {
  document.addEventListener(name, ({ target }) => target.closest?.("button.card") && load("prospects"));
}
for (const name of ["builder-changed", "plan-changed"]) on(name, () => load("prospects"));

const withPanel = (use) => load("district-panel", use, () => showNotice());
onClick("#show-district", () => withPanel((panel) => panel.openByKeyboard()));
// The map keeps to itself a tap that places a tile or pings.
onClick("#map", (_, { target, clientX, clientY }) => {
  if (!target.closest("[data-quote], [data-suggestion], [data-explain]:not(.tile)"))
    withPanel((panel) => panel.openAt(clientX, clientY));
});
