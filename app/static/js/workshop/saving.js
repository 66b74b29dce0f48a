// Sends a draft's changes one after another, each with the version that the one before has led to.
import { $, $$, emit, on } from "../lib/dom.js";
import { awaitAnswer, showNotice } from "../lib/notices.js";
import { showWaiting } from "../lib/waiting.js";

const TIMEOUT = 30_000;

export const draft = document.body.dataset.draft;
export const version = () => $("#draft-actions").dataset.version;

let latest = Promise.resolve();
let unanswered = 0;

export const isSaving = () => unanswered > 0;
export const whenSaved = () => latest;

async function swapIn(text) {
  await htmx.swap({ text, sourceElement: $("main"), target: $("main"), swap: "none" });
  updateVersions();
}

/** Takes on the draft's latest version, for a change that suits any. Returns whether the server has answered. */
export async function refreshFrame() {
  try {
    const reply = await fetch(`${draft}/state`, { signal: AbortSignal.timeout(TIMEOUT) });
    if (reply.ok) await swapIn(await reply.text());
    return reply.ok;
  } catch {
    return false;
  }
}

/** Asks whether the draft has been changed elsewhere. */
export async function isOutdated() {
  const shown = version();
  const reply = await fetch(`${draft}/state`).catch(() => null);
  return reply?.ok && !(await reply.text()).includes(`data-version="${shown}"`) && !isSaving() && version() === shown;
}

async function send(path, fields) {
  const showAnswer = awaitAnswer(true);
  fields.set("version", version());
  fields.set("item_hash", $("#draft-actions").dataset.itemHash);
  try {
    const reply = await fetch(draft + path, {
      method: "POST",
      body: fields,
      headers: { "HX-Request": "true" },
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const text = await reply.text();
    // A route may answer with a whole page, whose empty place for notices is no refusal.
    if (showAnswer(reply.status, reply.ok ? "" : text)) return null;
    await swapIn(text);
    emit("draft-saved");
    return text;
  } catch {
    showNotice();
    return null;
  }
}

/**
 * Posts `values` (an object or a FormData) to a path below the draft's address, and swaps in the parts of the answer.
 * Returns the answer's text, or null after telling the player why the change was not saved.
 */
export function save(path, values) {
  const [fields, answered] = [new URLSearchParams(values), showWaiting()];
  unanswered += 1;
  latest = latest
    .then(() => send(path, fields))
    .finally(() => {
      unanswered -= 1;
      answered();
    });
  return latest;
}

function updateVersions() {
  for (const field of $$('input[name="version"]')) field.value = version();
}

on("htmx:after:swap", updateVersions);
addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
