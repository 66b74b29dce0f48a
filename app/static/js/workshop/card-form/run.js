// Enters a run of cards. The form is blank again at once, while the cards wait their turn to be sent.
import { $, onClick } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { refreshFrame, save } from "../saving.js";
import { entered, fill, focusAfter, form, path, progressLine } from "./fields.js";

const CARRIED_ON = ["stage", "kind"];

// The cards that the server has yet to confirm, the oldest first. Each has its values, and its line in the list.
const waiting = [];
let count = form.dataset.count;
let isSending = false;

/** The tab keeps the waiting cards and the form, so that they outlast a reload or a look at another page. */
function keep() {
  const cards = waiting.map(({ values, sentAt }) => ({ values, sentAt }));
  remember(location.pathname, { cards, typed: entered() }, "sessionStorage");
}

function show(card, line) {
  if (card.line) card.line.replaceWith(line);
  else $("#progress").prepend(line);
  card.line = line;
}

const showState = (card, state) => show(card, progressLine(state, new URLSearchParams(card.values).get("name")));

/** A new card cannot clash with another tab's change, and `sent_at` keeps it from being added twice, so it is retried. */
async function send(card) {
  card.sentAt ??= count;
  keep();
  const post = () => save(`${path}/new`, `${card.values}&sent_at=${card.sentAt}`);
  return (await post()) ?? ((await refreshFrame()) ? post() : null);
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (const card of waiting) if (card.line?.matches(".failed") ?? true) showState(card, "saving");
  while (waiting.length) {
    const answer = await send(waiting[0]);
    if (answer === null) break;
    const line = $("[data-count]", new DOMParser().parseFromString(answer, "text/html"));
    count = line.dataset.count;
    show(waiting.shift(), line);
    keep();
  }
  for (const card of waiting) showState(card, "failed");
  isSending = false;
}

function enter({ submitter }) {
  const name = $("#field-name");
  const values = [...new URLSearchParams(entered())];
  // A name alone is no card, so Enter after it goes on like Tab. A phone's keyboard has no Tab.
  const hasOnlyAName = values.every(([field]) => field === "name" || CARRIED_ON.includes(field));
  if (hasOnlyAName && name.value.trim() && !submitter && document.activeElement === name) return focusAfter(name);
  name.focus();
  if (!name.value.trim()) {
    $(".section-name .field-faults").replaceChildren(
      Object.assign(document.createElement("p"), { textContent: form.dataset.nameNeeded }),
    );
    return;
  }
  const card = { values: entered() };
  waiting.push(card);
  showState(card, "saving");
  fill(values.filter(([field]) => CARRIED_ON.includes(field)));
  sendAll();
}

export function enterRun() {
  const kept = recall(location.pathname, "sessionStorage");
  if (kept) {
    waiting.push(...kept.cards);
    fill(kept.typed);
    sendAll();
  }
  form.addEventListener("input", keep);
  form.addEventListener("submit", enter);
  addEventListener("online", sendAll);
  addEventListener("beforeunload", (event) => waiting.length && event.preventDefault());
  onClick("[data-retries]", sendAll);
  onClick("[data-discards]", (button) => {
    const place = waiting.findIndex(({ line }) => line.contains(button));
    waiting.splice(place, 1)[0].line.remove();
    keep();
  });
  $("#field-name").focus();
}
