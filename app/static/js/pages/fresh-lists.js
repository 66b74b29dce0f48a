// Keeps a page's lists of games up to date: when the player comes back to it, and every so often while they look.
// It replaces only the elements that are marked `data-fresh`, so what has been typed into a form stays.
import "../lib/local-time.js";
import { $, $$, emit, on } from "../lib/dom.js";

const INTERVAL = 30_000;

/** The script fills in the times, and each form gets a new key, so neither counts as a change. */
const contentOf = (element) => element.outerHTML.replace(/(?<=<time[^>]*>)[^<]*|(?<=name="form_key" value=")\w+/g, "");

let latest = null;

function replace(shown, fresh) {
  const [focused, scrolled] = [document.activeElement, $(".games", shown)?.scrollTop];
  const href = shown.contains(focused) && focused.getAttribute("href");
  shown.replaceWith(fresh);
  $(".games", fresh)?.scrollTo(0, scrolled);
  if (href) $(`[href="${href}"]`)?.focus({ preventScroll: true });
}

async function refresh() {
  if (document.hidden) return;
  latest?.abort();
  latest = new AbortController();
  // If the server cannot be reached, the lists stay as they are until the next try.
  const html = await fetch(location.href, { signal: latest.signal })
    .then((reply) => reply.ok && reply.text())
    .catch(() => null);
  if (!html) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const shown of $$("[data-fresh]")) {
    const fresh = page.getElementById(shown.id);
    if (fresh && contentOf(fresh) !== contentOf(shown)) replace(shown, fresh);
  }
  document.title = page.title;
  emit("redrawn");
}

on("visibilitychange", refresh);
addEventListener("online", refresh);
// Going back may restore the page as it was left, or load it from the browser's cache.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward") refresh();
});
setInterval(refresh, INTERVAL);
