// The requests that the script makes itself. They wait and fail as those of htmx do.
import { catchUpAfter, game } from "./connection.js";
import { awaitAnswer, showNotice } from "./notices.js";
import { showWaiting } from "./waiting.js";

// A hint may wait for a worker, and then take ten seconds.
const TIMEOUT = 30_000;
const REPLACED = "replaced";

// By path. Only the latest question to a path is wanted, so the server is spared the work on an earlier one.
const questions = new Map();

async function request(method, path, values, control) {
  if (control?.getAttribute("aria-busy")) return null;
  const sending = new AbortController();
  const timer = setTimeout(() => sending.abort(), TIMEOUT);
  if (method === "GET") {
    questions.get(path)?.abort(REPLACED);
    questions.set(path, sending);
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

/** Each gives the server's answer, or null after telling the player why there is none. */
export const ask = (path, query) => request("GET", path, query);
/** `control` shows that the request is on its way, and sends no second one meanwhile. */
export const post = (path, values, control) => request("POST", path, values, control);
