// A quick second press on Build or on a confirm button would land on whatever has replaced it, such as a draw pile. So
// a small element covers that spot for a moment, and takes the press.
import { onClick } from "../lib/dom.js";

const GUARD_TIME = 500;

onClick('#build, #confirm, button[data-move], #prompt button[hx-post$="/swap"]', (_, event) => {
  // A click that comes from the keyboard has no position to cover.
  if (event.detail === 0) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(shield.style, { left: `${event.x}px`, top: `${event.y}px` });
  document.body.append(shield);
  setTimeout(() => shield.remove(), GUARD_TIME);
});
