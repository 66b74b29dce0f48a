// The frame of a draft's pages: undo and redo, leading a fault to its field, and noticing another tab's changes.
import { openDialog } from "../lib/dialogs.js";
import { $, on, onClick } from "../lib/dom.js";
import { guardDoubleTaps } from "../lib/double-tap-guard.js";
import { latinKey, onKey } from "../lib/keyboard.js";
import { showNotice } from "../lib/notices.js";
import { isOutdated, isSaving, whenSaved } from "../workshop/saving.js";

const FOCUSABLE = 'input:not([type="hidden"]), select, textarea, button, [tabindex]';
const TEXT_FIELD = 'textarea, input:not([type="radio"], [type="checkbox"], [type="file"])';

/** If the page has no field for the very value, it takes the nearest around it: "field-effects" for "field-effects-x". */
function showField() {
  if (location.hash === "#rename" && $("#rename")) {
    history.replaceState(null, "", location.pathname + location.search);
    return openDialog("rename");
  }
  if (!location.hash.startsWith("#field-")) return;
  const words = location.hash.slice(1).split("-");
  const field = words
    .map((_, cut) => document.getElementById(words.slice(0, words.length - cut).join("-")))
    .find(Boolean);
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  const control = field.matches(FOCUSABLE) ? field : ($(":checked:is(input)", field) ?? $(FOCUSABLE, field));
  control?.focus();
  // What is typed next replaces the faulty value.
  if (control?.matches(TEXT_FIELD)) control.select();
  field.scrollIntoView({ block: "center" });
}

addEventListener("hashchange", showField);
addEventListener("load", showField);
// A second tap on the same fault changes no address.
onClick("#faults a", (link, event) => {
  if (link.href !== location.href) return;
  event.preventDefault();
  showField();
});

$("#rename input[name=name]")?.addEventListener("focus", ({ target }) => target.select(), { once: true });

// Each of these moves the page, or gives its place to another control.
guardDoubleTaps(
  '[form="card-form"], [data-sentence], [data-removes-clause], [data-retries], [data-discards], .item-faults button',
);

onClick("#more-filters", (button) => button.setAttribute("aria-expanded", button.ariaExpanded !== "true"));

onClick("[data-shows-faults]", () => {
  $("#faults").open = true;
  $("#faults summary").focus();
});

// A form that leads to another page waits for the changes that are on their way, and so gets their version.
document.addEventListener("submit", async (event) => {
  if (event.defaultPrevented || event.target.method !== "post" || !isSaving()) return;
  event.preventDefault();
  while (isSaving()) await whenSaved();
  event.target.requestSubmit(event.submitter);
});
// So does a link.
onClick("a[href]:not([download], [target])", async (link, event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || !isSaving()) return;
  event.preventDefault();
  while (isSaving()) await whenSaved();
  location.assign(link.href);
});

// A form marked `data-returns` comes back to this page, with its filters.
document.addEventListener(
  "formdata",
  ({ target, formData }) =>
    target.matches("[data-returns]") && formData.set("back", location.pathname + location.search),
  { capture: true },
);

onKey((event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target.matches(TEXT_FIELD) || $("dialog[open]"))
    return;
  const button = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo" }[latinKey(event).toLowerCase()];
  if (!button) return;
  event.preventDefault();
  $(button)?.click();
});

// Whatever has been typed into a form since the last save would be lost by a reload.
let hasUnsavedInput = false;
document.addEventListener("input", ({ target }) => {
  hasUnsavedInput ||= !target.closest("#filters");
});
on("draft-saved", () => {
  hasUnsavedInput = false;
});

async function catchUp() {
  if (document.hidden || isSaving() || !(await isOutdated())) return;
  if (hasUnsavedInput) showNotice($("#draft-actions").dataset.changed);
  else location.reload();
}

on("visibilitychange", catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
