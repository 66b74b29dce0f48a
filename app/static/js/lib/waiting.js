// Shows that a request is on its way: on the control that sent it, and along the top of the page.
import { $, on } from "./dom.js";

// If the page is still here this long after a form was sent, loading was probably stopped, so it may be sent again.
const NAVIGATION_TIMEOUT = 15_000;

let requests = 0;
let navigation = null;

function count(change) {
  requests += change;
  document.documentElement.classList.toggle("is-waiting", requests > 0);
}

/** Returns the function to call when the answer has come. */
export function showWaiting(control) {
  control?.setAttribute("aria-busy", "true");
  count(1);
  return () => {
    control?.removeAttribute("aria-busy");
    count(-1);
  };
}

on("htmx:before:request", ({ ctx }) => {
  const source = ctx.sourceElement;
  // The player is not waiting for a request that repeats on a timer.
  if (source.matches('[hx-trigger^="every"]')) return;
  ctx.answered = showWaiting(source.matches("form") ? $('button:not([type="button"])', source) : source);
});
on("htmx:finally:request", ({ ctx }) => ctx.answered?.());

function allowSubmitting() {
  if (!navigation) return;
  clearTimeout(navigation.timer);
  navigation.answered();
  navigation = null;
}

// A form that leads to another page is sent once, however often its buttons are pressed.
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.matches("[data-downloads]")) return;
  if (navigation) return event.preventDefault();
  navigation = { answered: showWaiting(event.submitter), timer: setTimeout(allowSubmitting, NAVIGATION_TIMEOUT) };
});
addEventListener("pageshow", allowSubmitting);
