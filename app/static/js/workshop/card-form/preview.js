// Shows the card as the server draws it, and the server's notes at the fields. An answer never changes a field's value.
import { $, $$, on } from "../../lib/dom.js";
import { draft } from "../saving.js";
import { entered, form, index, isNew, path } from "./fields.js";

const TIMEOUT = 10_000;
// The least time between two requests, so that fast typing does not ask for a card with every letter.
const PAUSE = 120;

let isAsking = false;
let isOutdated = false;

/** The field with this id, or else the nearest around it. */
function fieldFor(id) {
  return document.getElementById(id) ?? (id.includes("-") ? fieldFor(id.replace(/-[^-]*$/, "")) : $("#field-name"));
}

const boxAround = (field) => field.closest(".form-section, .clause");

function showFaults(faults) {
  for (const field of $$("[aria-invalid]", form)) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
  const lines = new Map($$(".field-faults", form).map((list) => [list, []]));
  for (const [number, { field: id, text, isWarning }] of faults.entries()) {
    const field = fieldFor(id);
    const caption = field.closest(".number")?.querySelector(".caption")?.textContent.trim();
    const line = Object.assign(document.createElement("p"), {
      id: `fault-${number}`,
      className: isWarning ? "warning" : "",
      textContent: caption ? `${caption}: ${text}` : text,
    });
    lines.get($(":scope > .field-faults", boxAround(field))).push(line);
    for (const input of field.matches(".ends") ? $$("input", field) : [field].filter((each) => each.name)) {
      input.setAttribute("aria-invalid", !isWarning);
      input.setAttribute("aria-describedby", line.id);
    }
  }
  // A screen reader reads a list out whenever it is replaced, so one that says the same is left alone.
  for (const [list, wanted] of lines) {
    if (list.innerHTML !== wanted.map((line) => line.outerHTML).join("")) list.replaceChildren(...wanted);
  }
}

function showNotes() {
  const { id, missing, faults, clauses } = JSON.parse($("#card-preview").dataset.notes);
  $("#field-id").dataset.usual ??= $("#field-id").placeholder;
  $("#field-id").placeholder = id || $("#field-id").dataset.usual;
  const lacking = missing.map(fieldFor);
  for (const mark of $$(".needed", form)) mark.hidden = !lacking.some((field) => boxAround(field) === boxAround(mark));
  for (const blank of $$(".sentence > [name]", form)) blank.classList.toggle("is-empty", lacking.includes(blank));
  showFaults(faults);
  for (const [place, sentence] of $$(".sentence", form).entries()) {
    for (const [at, piece] of [...sentence.children].entries()) {
      if (piece.matches("span")) piece.textContent = clauses[place]?.[at] ?? piece.textContent;
    }
  }
}

/** Only one request is on its way at a time, so the answers come in order. */
async function refresh() {
  isOutdated = true;
  if (isAsking) return;
  isAsking = true;
  while (isOutdated) {
    isOutdated = false;
    const address = `${draft}${path}/preview?${isNew ? "" : `index=${index}&`}${entered()}`;
    const text = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT) })
      .then((reply) => (reply.ok ? reply.text() : ""))
      .catch(() => "");
    const preview = $("#card-preview", new DOMParser().parseFromString(text, "text/html"));
    if (preview) $("#card-preview").replaceWith(preview);
    $("#card-preview").classList.toggle("is-outdated", !preview);
    // The notes on older input may be about fields that have changed or gone.
    if (preview && !isOutdated) showNotes();
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
  isAsking = false;
}

form.addEventListener("input", refresh);
on("draft-saved", refresh);
showNotes();
