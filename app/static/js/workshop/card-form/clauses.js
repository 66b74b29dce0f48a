// Adds a clause from the list of sentences, and removes one. Each sentence brings its own fields, so neither has to wait.
import { $, $$, onClick } from "../../lib/dom.js";
import { onKey } from "../../lib/keyboard.js";
import { announceInput, blankClause, focusIn, numberClauses, suitsKind } from "./fields.js";

const search = $("#sentences input");
const offered = () => $$("#sentences li:not([hidden]) > button");

function filterSentences() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const item of $$("#sentences li")) {
    item.hidden = !suitsKind(item) || !words.every((word) => item.textContent.toLowerCase().includes(word));
  }
  $("#no-sentence").hidden = offered().length > 0;
}

search?.addEventListener("input", filterSentences);

onClick("#add-clause", () => {
  search.value = "";
  filterSentences();
});

onClick("[data-sentence]", (button) => {
  const row = $("#clauses").appendChild(blankClause(button.dataset.sentence));
  $("#sentences").close();
  numberClauses();
  announceInput();
  if (!focusIn(row)) row.focus();
});

onClick("[data-removes-clause]", (button) => {
  button.closest(".clause").remove();
  numberClauses();
  announceInput();
  $("#add-clause").focus();
});

onKey((event) => {
  if (!event.target.closest("#sentences")) return;
  const stops = [search, ...offered()];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === search) offered()[0]?.click();
  else return;
  event.preventDefault();
});
