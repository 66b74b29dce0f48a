// Reads and fills the form as a whole, and shows only what the card's kind has. The server has marked what that is.
import "../shape-grid.js";
import { $, $$ } from "../../lib/dom.js";

export const form = $("#card-form");
export const { path, index } = form.dataset;
export const isNew = index === "";

/** All that has been entered, as a query string. */
export const entered = () => `${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
export const announceInput = () => form.dispatchEvent(new Event("input", { bubbles: true }));

const kind = () => $('[name="kind"]:checked', form)?.value;
export const suitsKind = (element) => !kind() || element.dataset.kinds.split(" ").includes(kind());

function showKind() {
  for (const each of $$("[data-kinds]", form)) each.hidden = !suitsKind(each);
  $(".sections", form).className = `sections ${kind() ?? ""}`;
}

/** A clause's fields carry its place in the list, by which the server names its faults. */
export function numberClauses() {
  const rows = $$(".clause", form);
  for (const [place, row] of rows.entries()) {
    for (const element of [row, ...$$("[id], [name], [for]", row)]) {
      for (const name of ["id", "name", "for"].filter((each) => element.hasAttribute(each))) {
        element.setAttribute(name, element.getAttribute(name).replace(/(clauses[.-])\d+/, `$1${place}`));
      }
    }
  }
  if ($("#add-clause")) $("#add-clause").disabled = rows.length >= $("#field-clauses").dataset.most;
}

export const blankClause = (sentence) => $(`#sentence-${sentence}`).content.firstElementChild.cloneNode(true);

/** Makes the form hold what `entered` has returned. */
export function fill(query) {
  const values = new URLSearchParams(query);
  const sentences = [...values].filter(([name]) => name.endsWith(".sentence"));
  $("#clauses")?.replaceChildren(...sentences.map(([, sentence]) => blankClause(sentence)));
  numberClauses();
  for (const field of $$("[name]", form)) {
    const given = values.has(field.name) ? values.getAll(field.name) : [""];
    if (field.matches('[type="radio"], [type="checkbox"]')) field.checked = given.includes(field.value);
    else field.value = given[0];
  }
  $("shape-grid input", form).dispatchEvent(new Event("change"));
  announceInput();
}

export function focusIn(element) {
  const controls = $$('input:not([type="hidden"]), select, [tabindex="0"]', element).filter(
    (each) => !each.closest("[hidden]"),
  );
  const control = controls.find((each) => each.matches('[type="radio"]:checked')) ?? controls[0];
  control?.focus();
  if (control?.matches("[data-low]")) control.select();
  return control;
}

export function focusAfter(field) {
  const sections = $$(".form-section", form).filter((each) => !each.hidden);
  const next = sections[sections.indexOf(field.closest(".form-section")) + 1];
  if (!focusIn(next)) $("button", next)?.focus();
}

/** A line for the list beside the card, which tells what has become of the player's input. */
export function progressLine(state, name = "") {
  const line = $(`#line-${state}`).content.firstElementChild.cloneNode(true);
  const words = $("[data-words]", line);
  words.textContent = words.textContent.replace("{name}", () => `\u2068${name}\u2069`);
  return line;
}

form.addEventListener("input", showKind);
showKind();
numberClauses();
