// Keeps track of the moves that this player has seen and the chat that they have read, and tells the server.
// It counts unread messages, and starts "While you were away" when the player comes back to moves that they missed.
import { game, mySeats, version } from "../lib/connection.js";
import { $, $$, on, onClick } from "../lib/dom.js";
import { showNotice } from "../lib/notices.js";

// A shorter absence than this is a glance at something else. One turn that is made meanwhile has this many lines.
const GLANCE = 60_000;
const LINES_OF_A_TURN = 2;
const REPORT_DELAY = 15_000;

const marks = $("#seen").dataset;
const seen = { version: Number(marks.version), message: Number(marks.message) };
let reported = JSON.stringify(seen);
let unread = JSON.parse(marks.unread);
let timer = null;
// When the player stopped looking, or null while they look. `Date` is used because it goes on while a device sleeps.
let leftAt = 0;
let isCatchingUp = false;

const loadReplay = () => import("./catching-up.js");

function report() {
  clearTimeout(timer);
  timer = null;
  const now = JSON.stringify(seen);
  if (now === reported || !mySeats()) return;
  reported = now;
  // A report that is lost is sent again with the next.
  fetch(`${game}/seen`, { method: "POST", body: new URLSearchParams(seen), keepalive: true }).catch(() => {
    reported = null;
  });
}

function showUnread() {
  unread = unread.filter((number) => number > seen.message);
  for (const badge of $$("[data-unread-count]")) {
    const text = `${unread.length || ""}`;
    if ($("b", badge).textContent === text) continue;
    $("b", badge).textContent = text;
    badge.hidden = !text;
  }
}

/** It is reported at once, because the home page may be the next that the player opens. */
function read(number) {
  if (number <= seen.message) return;
  seen.message = number;
  showUnread();
  report();
}

const inView = new IntersectionObserver((entries) => {
  if (leftAt === null && entries.at(-1).isIntersecting) read(Number(entries.at(-1).target.dataset.message));
  else showUnread();
});

/** The chat is read once its newest message has been in view. */
function watchChat() {
  const known = Math.max(seen.message, ...unread);
  unread.push(
    ...$$("#feed [data-must-be-read]").flatMap(({ dataset }) =>
      dataset.message > known ? Number(dataset.message) : [],
    ),
  );
  inView.disconnect();
  const newest = $(`#message-${unread.at(-1)}`);
  if (newest) inView.observe(newest);
  else showUnread();
}

async function comeBack() {
  // A page that is loaded again does not know how long its player was away, so the age of the moves must tell.
  const isReload = !leftAt && performance.getEntriesByType("navigation")[0]?.type === "reload";
  const wasShort = Date.now() - leftAt < GLANCE;
  if (version() - seen.version > (wasShort ? LINES_OF_A_TURN : 0)) {
    const { catchUp } = await loadReplay();
    const start = await catchUp({ ...seen }, (age) => wasShort || (isReload && age * 1000 < GLANCE));
    seen.message = Math.max(seen.message, start.message);
    timer ??= setTimeout(report);
  }
  leftAt = document.hidden ? Date.now() : null;
}

async function look() {
  if (isCatchingUp || document.hidden) return;
  if (leftAt !== null) {
    isCatchingUp = true;
    // If the replay cannot be fetched, the log still says what has happened.
    await comeBack().catch(() => {
      leftAt = null;
    });
    isCatchingUp = false;
  }
  if (version() > seen.version) timer ??= setTimeout(report, REPORT_DELAY);
  seen.version = Math.max(seen.version, version());
  // The end is reported at once, or the home page would announce it to a player who has just watched it.
  if ($("#look-back")) report();
  watchChat();
}

function leave() {
  leftAt ??= Date.now();
}

// A page that is shown again asks for the table at once, so the first drawing after an absence is up to date.
on("redrawn", look);
on("offline", leave);
on("visibilitychange", () => {
  if (!document.hidden) return;
  leave();
  report();
});
addEventListener("pagehide", report);
on("message-read", read);
onClick('button[data-tab="chat"], #to-unread', () => {
  $(`#message-${unread[0]}`)?.scrollIntoView({ block: "nearest" });
  read(unread.at(-1) ?? 0);
});
onClick("[data-catch-up]", async (button) => {
  button.closest("dialog")?.close();
  await loadReplay()
    .then((replay) => replay.showAgain())
    .catch(() => showNotice());
});
