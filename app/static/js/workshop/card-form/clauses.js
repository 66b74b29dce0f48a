// Adds a clause from the list of sentences, and removes one. Each sentence brings its own fields, so neither has to wait.
import { $, $$, onClick } from "../../lib/dom.js";
import { onKey } from "../../lib/keyboard.js";
import { announceInput, blankClause, focusIn, numberClauses, suitsKind } from "./fields.js";

const search = $("#sentences input");
const offered = () => $$("#sentences li:not([hidden]) > button");

const searchWords = () => search.value.toLowerCase().split(/\s+/);
const says = (element, word) => element.textContent.toLowerCase().includes(word);
const choicesIn = (clause) => $$(".sentence option", clause);

/** A sentence also has the words of its drop-down lists. */
function filterSentences() {
  for (const item of $$("#sentences li")) {
    const texts = [item, ...choicesIn($("template", item).content)];
    item.hidden = !suitsKind(item) || !searchWords().every((word) => texts.some((text) => says(text, word)));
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
  for (const word of searchWords().filter((each) => !says(button, each))) {
    const choice = choicesIn(row).find((each) => says(each, word));
    if (choice) choice.selected = true;
  }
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
