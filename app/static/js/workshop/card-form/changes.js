// Saves a card that exists. Leaving a field, or a pause in the typing, ends one step that can be undone.
import { $, on, onClick } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { save } from "../saving.js";
import { entered, fill, form, index, path, progressLine } from "./fields.js";

const PAUSE = 1500;

// What the server has, and what was last sent to it.
let saved = entered();
let sent = saved;
// A change whose answer was lost may have been made. Sent again, it is recognised, and the page learns the new version.
let unanswered = null;
let timer;

const idIn = (values) => new URLSearchParams(values).get("id");
const show = (state) => $("#progress").replaceChildren(progressLine(state));
// The tab keeps what is not saved yet, so that it outlasts a reload. The ids tell whether this is still the same card.
const keep = (values) =>
  remember(location.pathname, values && { values, ids: [saved, values].map(idIn) }, "sessionStorage");

async function send() {
  clearTimeout(timer);
  const values = entered();
  sent = values;
  show("saving");
  if (unanswered && unanswered !== values) save(`${path}/${index}`, unanswered);
  if ((await save(`${path}/${index}`, values)) === null) {
    unanswered ??= values;
    return show("failed");
  }
  [saved, unanswered] = [values, null];
  $("#leftovers")?.remove();
  if (entered() !== values) return;
  keep(null);
  show("saved");
}

function sendChanges() {
  if (entered() !== sent) send();
}

function restore() {
  const kept = recall(location.pathname, "sessionStorage");
  if (!kept?.ids.includes(idIn(saved)) || kept.values === saved) return keep(null);
  fill(kept.values);
  sent = entered();
  show("failed");
}

export function saveAsChanged() {
  restore();
  form.addEventListener("input", () => {
    keep(entered() === saved && !unanswered ? null : entered());
    clearTimeout(timer);
    timer = setTimeout(sendChanges, PAUSE);
  });
  // The cells of a shape and the options of a choice each count as one field.
  form.addEventListener("focusout", ({ target, relatedTarget }) => {
    if (!target.closest("shape-grid, .options, .number")?.contains(relatedTarget)) sendChanges();
  });
  // These come before the frame's own listeners, which then wait for the answer before they leave the page.
  addEventListener("click", ({ target }) => target.closest("a[href]") && sendChanges(), { capture: true });
  addEventListener("submit", sendChanges, { capture: true });
  on("visibilitychange", sendChanges);
  addEventListener("online", () => unanswered && send());
  addEventListener("beforeunload", (event) => {
    sendChanges();
    if (entered() !== saved) event.preventDefault();
  });
  onClick("[data-retries]", send);
  onClick("[data-discards]", () => {
    keep(null);
    sent = saved = entered();
    location.reload();
  });
}
