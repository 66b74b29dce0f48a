// On a game's other pages, such as its log, this shows a vote that waits for the player, and follows the group to its
// next game.
import "../lib/notices.js";
import "../lib/local-time.js";
import { $ } from "../lib/dom.js";

const POLL = 2_000;

const call = $("#call");
let shown = "";

async function poll() {
  try {
    if (document.hidden) return;
    const { next, html } = await (await fetch(`${call.dataset.url}?next=${call.dataset.next}`)).json();
    if (next) location.assign(next);
    if (html !== undefined && html !== shown) call.innerHTML = shown = html;
  } catch {
    // The server cannot be reached. The page is still useful without it, and asks again soon.
  } finally {
    setTimeout(poll, POLL);
  }
}

if (call.dataset.url) poll();
