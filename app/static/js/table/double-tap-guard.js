// A hasty second press on Build or on a confirm button would land on whatever has taken its place, such as a draw
// pile. So a small shield covers that very spot for a moment.
import { onClick } from "../lib/dom.js";

const HASTY = 500;

onClick("#build, #confirm, button[data-move]", (_, event) => {
  // A click made by the keyboard has no spot.
  if (event.detail === 0) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(shield.style, { left: `${event.x}px`, top: `${event.y}px` });
  document.body.append(shield);
  setTimeout(() => shield.remove(), HASTY);
});
