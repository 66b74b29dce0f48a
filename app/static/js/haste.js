// A second press on Build or on a confirm button would land on whatever has taken its place, such as a draw pile.
const HASTY = 700;
const SAME_SPOT = 12;

let last = null;

document.addEventListener(
  "click",
  (event) => {
    // A click made by the keyboard has no place.
    if (event.detail === 0) return;
    const again =
      last && event.timeStamp - last.timeStamp < HASTY && Math.hypot(event.x - last.x, event.y - last.y) < SAME_SPOT;
    if (again || (event.detail > 1 && event.target.closest("button[data-move]"))) {
      event.preventDefault();
      event.stopPropagation();
    } else last = event.target.closest("#build, #confirm") ? event : null;
  },
  { capture: true },
);
