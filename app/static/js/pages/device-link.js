// Shows the list of devices as soon as the link has been used or has expired.
import "../lib/copying.js";
import "../lib/waiting.js";
import { $ } from "../lib/dom.js";

const POLL = 2_000;

async function poll() {
  try {
    const { open } = await (await fetch($("#device-link").dataset.state)).json();
    if (open === false) return location.replace($("#back").href);
  } catch {
    // The server cannot be reached. The link may still be good, so it stays.
  }
  setTimeout(poll, POLL);
}

setTimeout(poll, POLL);
