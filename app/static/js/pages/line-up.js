// Once every seat of a group's next game has a member, no more can be ticked.
import { $$, on } from "../lib/dom.js";

function limitLineUp() {
  for (const lineUp of $$(".line-up")) {
    const isFull = $$(":checked", lineUp).length >= Number(lineUp.dataset.most);
    for (const box of $$("input:not([data-you])", lineUp)) box.disabled = isFull && !box.checked;
  }
}

limitLineUp();
on("change", limitLineUp);
on("redrawn", limitLineUp);
addEventListener("pageshow", limitLineUp);
