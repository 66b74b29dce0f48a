// Keeps a group's page current. Asking for changes also tells the other members that this one is here.
import "../lib/copying.js";
import "../lib/local-time.js";
import "./line-up.js";
import { $, $$, emit, on } from "../lib/dom.js";

const POLL = 4_000;
const TIMEOUT = 15_000;

let timer = null;
let asking = false;
// The boxes that the player has ticked or cleared, by their ids. A new line-up from the server does not undo that.
const choices = new Map();

document.addEventListener("change", ({ target }) => target.id && choices.set(target.id, target.checked));

function show(fresh) {
  const focused = document.activeElement.id;
  for (const section of $$("[data-live]", fresh)) {
    const shown = document.getElementById(section.id);
    if (shown.dataset.live !== section.dataset.live) shown.replaceWith(section);
  }
  for (const box of $$('[type="checkbox"]')) box.checked = choices.get(box.id) ?? box.checked;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.title = fresh.title;
  document.body.dataset.changes = fresh.body.dataset.changes;
  emit("redrawn");
}

async function poll() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  try {
    const reply = await fetch(document.body.dataset.changes, { signal: AbortSignal.timeout(TIMEOUT) });
    // The player is no longer a member, and the page that says so takes the place of this one.
    if (reply.status === 404) location.replace(document.body.dataset.changes.replace(/\/changes\?.*/, ""));
    if (reply.status === 200) show(new DOMParser().parseFromString(await reply.text(), "text/html"));
    $("#offline").hidden = reply.status < 500;
  } catch {
    $("#offline").hidden = false;
  } finally {
    asking = false;
    timer = setTimeout(poll, POLL);
  }
}

timer = setTimeout(poll, POLL);
on("visibilitychange", poll);
addEventListener("online", poll);
