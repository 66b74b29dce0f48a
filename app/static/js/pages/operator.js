// The operator's list of games: ticking all of them at once, and counting those that are ticked.
import "../lib/local-time.js";
import { $, $$ } from "../lib/dom.js";

const form = $("#choose-games");
const all = $("#all-games");
const boxes = $$('[name="game"]');

function showTicked() {
  const ticked = boxes.filter((box) => box.checked).length;
  all.checked = ticked === boxes.length;
  all.indeterminate = ticked > 0 && !all.checked;
  $("#delete-games").disabled = !ticked;
  $("#games-ticked").textContent = ticked || "";
}

if (form) {
  form.addEventListener("change", ({ target }) => {
    if (target === all) for (const box of boxes) box.checked = all.checked;
    showTicked();
  });
  // A browser restores the ticks after the Back button, by the time of this event.
  addEventListener("pageshow", showTicked);
  showTicked();
}
