// A quick second press on a button would land on whatever has taken its place, such as a draw pile or Undo. So a small
// element covers that spot for a moment, and takes the press.
import { onClick } from "./dom.js";

const GUARD_TIME = 500;

export function guardDoubleTaps(selector) {
  onClick(selector, (_, event) => {
    // A click that comes from the keyboard has no position to cover.
    if (event.detail === 0) return;
    const shield = Object.assign(document.createElement("div"), { className: "shield" });
    Object.assign(shield.style, { left: `${event.x}px`, top: `${event.y}px` });
    // The focus stays where the first press has put it.
    shield.addEventListener("mousedown", (press) => press.preventDefault());
    document.body.append(shield);
    setTimeout(() => shield.remove(), GUARD_TIME);
  });
}
