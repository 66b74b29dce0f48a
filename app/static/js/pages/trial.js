// Keeps the tab of a trial current while the bots play, whether for this player or for another.
import { $, on } from "../lib/dom.js";
import { draft } from "../workshop/saving.js";

const POLL = 1_000;
const TIMEOUT = 15_000;

let timer = null;
let asking = false;

function pollLater() {
  if ($("#batch").dataset.busy || !$("#trial-offline").hidden) timer = setTimeout(poll, POLL);
}

async function poll() {
  clearTimeout(timer);
  if (asking || document.hidden) return;
  asking = true;
  try {
    const reply = await fetch(`${draft}/trial/state`, { signal: AbortSignal.timeout(TIMEOUT) });
    // The draft is gone, and the page that says so takes the place of this one.
    if (reply.status === 404) return location.replace(`${draft}/trial`);
    if (reply.ok)
      await htmx.swap({ text: await reply.text(), sourceElement: $("main"), target: $("main"), swap: "none" });
    $("#trial-offline").hidden = reply.ok;
  } catch {
    $("#trial-offline").hidden = false;
  } finally {
    asking = false;
    pollLater();
  }
}

pollLater();
on("visibilitychange", poll);
addEventListener("pageshow", ({ persisted }) => persisted && poll());
