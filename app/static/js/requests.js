// The requests that the script makes itself. They wait and fail as those of htmx do.
import { catchUpAfter, game } from "./connection.js";
import { awaitAnswer, showNotice } from "./notices.js";
import { showWaiting } from "./waiting.js";

// A hint may wait for a worker, and then take ten seconds.
const TIMEOUT = 30_000;

async function request(method, path, values, control) {
  if (control?.getAttribute("aria-busy")) return null;
  const [answered, showAnswer] = [showWaiting(control), awaitAnswer(method === "POST")];
  const fields = new URLSearchParams(values);
  try {
    const reply = await fetch(method === "GET" ? `${game}${path}?${fields}` : game + path, {
      method,
      body: method === "GET" ? null : fields,
      headers: { "HX-Request": "true" },
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const text = await reply.text();
    catchUpAfter(method, reply.status);
    if (reply.ok && reply.headers.get("Content-Type")?.includes("json")) return JSON.parse(text);
    return showAnswer(reply.status, text) ? null : text;
  } catch {
    showNotice();
    return null;
  } finally {
    answered();
  }
}

/** Each gives the server's answer, or null after telling the player why there is none. */
export const ask = (path, query) => request("GET", path, query);
/** `control` shows that the request is on its way, and sends no second one meanwhile. */
export const post = (path, values, control) => request("POST", path, values, control);
