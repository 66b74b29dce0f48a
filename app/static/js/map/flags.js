// Hides a district's flag while a tile that is held, planned or suggested lies on it.
import { $, $$ } from "../lib/dom.js";

const LAYERS = ["#held", "#planned", "#suggested", "#pointers"];

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

let frame;

function hideCoveredFlags() {
  const tiles = LAYERS.flatMap((layer) => $$(`${layer} .lot`)).map((lot) => lot.getBoundingClientRect());
  const isCovered = (flag) => tiles.some((tile) => overlap(tile, flag.getBoundingClientRect()));
  const flags = $$("#flags .flag").map((flag) => [flag, isCovered(flag)]);
  for (const [flag, covered] of flags) flag.classList.toggle("covered", covered);
}

const observer = new MutationObserver(() => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(hideCoveredFlags);
});
for (const layer of [...LAYERS, "#flags"])
  observer.observe($(layer), { subtree: true, childList: true, attributeFilter: ["transform", "d"] });
hideCoveredFlags();
