// Keeps the page up to date: by its socket, or by polling while it has none.
// After each update it emits "redrawn", with `moved` if the game's version changed.
import { $, emit, on } from "./dom.js";

const HEARTBEAT = 10_000;
const ANSWER_TIMEOUT = 4_000;
const POLL = 2_000;
// A page that nobody has touched for this long no longer holds its player's alerts back.
const IDLE = 180_000;
const TABLE_GONE = 4000;

export const game = document.body.dataset.game;
export const version = () => Number($("#stage").dataset.version);
export const mySeats = () => $("#stage").dataset.mine;
export const atOneScreen = () => $("#stage").dataset.alone === "1";

const { stage, next } = $("#stage").dataset;
let shownVersion = version();
let socket = null;
// These times come from `performance.now()`, because the device's clock may be set back.
let heartbeatSentAt = 0;
let lastMessageAt = 0;
let touchedAt = 0;
let pushes = 0;
let polling = false;

const isOpen = () => socket?.readyState === WebSocket.OPEN;
const isIdle = () => performance.now() - touchedAt > IDLE;

/** Sends a message over the socket. Returns false if the socket is not open. */
export function signal(message) {
  if (isOpen()) socket.send(JSON.stringify(message));
  return isOpen();
}

function sendHeartbeat() {
  heartbeatSentAt = performance.now();
  signal({ type: "alive", visible: !document.hidden, idle: isIdle() });
}

function setOffline(offline) {
  if (offline) emit("offline");
  $("#offline").hidden = !offline;
}

async function poll() {
  polling = true;
  const [before, was] = [pushes, version()];
  try {
    const reply = await fetch(`${game}/parts?visible=${!document.hidden}&idle=${isIdle()}`, {
      signal: AbortSignal.timeout(ANSWER_TIMEOUT),
    });
    const text = await reply.text();
    // Our own 404 page, unlike a proxy's, means that the game has been deleted. Reloading shows that page.
    if (reply.status === 404 && text.includes("Skyline Table")) return location.reload();
    setOffline(!reply.ok);
    // Only a restored backup takes a game back to an earlier version.
    if (reply.ok && Number(/data-version="(\d+)"/.exec(text)?.[1]) < was) return location.reload();
    // If a push arrived during the request, it is newer than this reply.
    if (!reply.ok || pushes !== before) return;
    await htmx.swap({ text, sourceElement: $("#socket"), target: $("#socket"), swap: "none" });
    // The poll found a move that the socket never delivered, so the socket is replaced.
    if (isOpen() && version() !== was) connect();
  } catch {
    setOffline(true);
  } finally {
    polling = false;
  }
}

/**
 * Opens a new socket. The script does this because a socket declared in the HTML could open before htmx's extension has
 * loaded, or before this module listens.
 */
function connect(query = "") {
  const old = $("#socket");
  const fresh = old.cloneNode();
  fresh.removeAttribute("data-htmx-powered");
  fresh.setAttribute("hx-ws:connect", `${game}/live${query}`);
  old.replaceWith(fresh);
  socket?.close();
  socket = null;
  htmx.process(fresh);
}

function checkConnection() {
  const waited = performance.now() - heartbeatSentAt;
  // A socket that died while the device slept can look open for minutes, so one that does not answer is replaced.
  if (isOpen() && lastMessageAt < heartbeatSentAt && waited > ANSWER_TIMEOUT) connect();
  if (!isOpen() && !polling) poll();
  if (isOpen() && waited > HEARTBEAT) sendHeartbeat();
}

/** Polls after a POST without a socket, and after a 409, which shows that the page is behind even if it has one. */
export function catchUpAfter(method, status) {
  if (status === 409 || (method === "POST" && !isOpen())) poll();
}

function touch() {
  const wasIdle = isIdle();
  touchedAt = performance.now();
  if (wasIdle) sendHeartbeat();
}

function wake() {
  sendHeartbeat();
  if (!document.hidden) poll();
}

on("htmx:ws:after:connection", ({ connection }) => {
  socket = connection.socket;
  sendHeartbeat();
});
on("htmx:ws:before:message:incoming", ({ message }) => {
  lastMessageAt = performance.now();
  if (!message.data.startsWith("{")) pushes += 1;
  setOffline(false);
});
// The game has been deleted, this device has left its player, or a big screen's link is revoked or leads to the next
// game. Reloading shows which.
on("htmx:ws:close", ({ code }) => code === TABLE_GONE && location.reload());
document.addEventListener("htmx:before:swap", (event) => {
  const pushed = event.detail.tasks.find((task) => task.fragment.firstElementChild?.id === "stage");
  if (!(Number(pushed?.fragment.firstElementChild.dataset.version) < version())) return;
  event.preventDefault();
  if (!polling) poll();
});
on("htmx:after:swap", () => {
  if ($("#stage").dataset.stage !== stage) return location.reload();
  // The group began its next game while this page was open, so follow it. A page that is opened later stays here.
  if ($("#stage").dataset.next !== next && $("#stage").dataset.next) return location.assign($("#stage").dataset.next);
  const moved = version() !== shownVersion;
  shownVersion = version();
  emit("redrawn", { moved });
});
on("htmx:after:request", ({ ctx }) => catchUpAfter(ctx.request.method, ctx.response.status));
for (const type of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
  addEventListener(type, touch, true);
}
on("visibilitychange", wake);
on("resume", wake);
addEventListener("online", wake);
addEventListener("offline", poll);
// A page that comes back from the browser's history has lost its socket for good.
addEventListener("pageshow", (event) => event.persisted && location.reload());
setInterval(checkConnection, POLL);
connect(`?has=${$("#socket").dataset.has}`);
