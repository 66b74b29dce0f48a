// The requests that the script makes without htmx. They show waiting and failure in the same way as htmx's do.
import { catchUpAfter, game } from "./connection.js";
import { awaitAnswer, showNotice } from "./notices.js";
import { showWaiting } from "./waiting.js";

// This is long because a hint may wait for a free worker, and then take ten seconds.
const TIMEOUT = 30_000;
const REPLACED = "replaced";

// The latest GET to each path. A new one aborts the one before, so that the server can stop working on it.
const latestGets = new Map();

async function request(method, path, values, control) {
  if (control?.getAttribute("aria-busy")) return null;
  const sending = new AbortController();
  const timer = setTimeout(() => sending.abort(), TIMEOUT);
  if (method === "GET") {
    latestGets.get(path)?.abort(REPLACED);
    latestGets.set(path, sending);
  }
  const [answered, showAnswer] = [showWaiting(control), awaitAnswer(method === "POST")];
  const fields = new URLSearchParams(values);
  try {
    const reply = await fetch(method === "GET" ? `${game}${path}?${fields}` : game + path, {
      method,
      body: method === "GET" ? null : fields,
      headers: { "HX-Request": "true" },
      signal: sending.signal,
    });
    const text = await reply.text();
    catchUpAfter(method, reply.status);
    if (reply.ok && reply.headers.get("Content-Type")?.includes("json")) return JSON.parse(text);
    return showAnswer(reply.status, text) ? null : text;
  } catch {
    if (sending.signal.reason !== REPLACED) showNotice();
    return null;
  } finally {
    clearTimeout(timer);
    answered();
  }
}

/** `ask` and `post` return the server's answer. If there is none, they tell the player why and return null. */
export const ask = (path, query) => request("GET", path, query);
/** `control` is the button that was pressed. It looks busy, and sends nothing more, until the answer comes. */
export const post = (path, values, control) => request("POST", path, values, control);
