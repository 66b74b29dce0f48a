// Keeps the display from going to sleep while the page is in view. Browsers allow that only over HTTPS or on localhost.
import { on } from "./dom.js";

const RETRY = 30_000;

let isHeld = false;

async function keepAwake() {
  if (isHeld || document.hidden || !navigator.wakeLock) return;
  isHeld = true;
  try {
    const lock = await navigator.wakeLock.request("screen");
    await new Promise((released) => lock.addEventListener("release", released));
  } catch {
    // The browser refuses, for example to save its battery, so it is asked again later.
  }
  isHeld = false;
}

// A browser takes the lock away when the page is hidden, and Safari may give it only after a tap.
on("visibilitychange", keepAwake);
on("click", keepAwake);
setInterval(keepAwake, RETRY);
keepAwake();
