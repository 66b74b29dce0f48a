// The feed holds the log and the chat. This announces new lines to screen readers, shows the last move over the map,
// and lists what happened while the player was away.
import { atOneScreen, game, version } from "../lib/connection.js";
import { $, $$, emit, on, onClick } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

// For this long after the player returns, lines that arrive still count as missed.
const CATCH_UP_TIME = 3_000;
const LAST_MOVE_TIME = 7_000;
const MOST_LINES = 48;

const catchUp = $("#catch-up");
let announced = null;
// The game's version when the player last looked. It is null unless they are away or have just returned.
let leftAt = recall(`seen ${game}`);
let backAt = performance.now();

const wordsOf = (element) => element.dataset.said ?? $(".words", element).textContent.replace(/\s+/g, " ").trim();

function announce(moved) {
  const all = new Map($$("#feed .line, [data-said]").map((each) => [each.id + (each.dataset.said ?? ""), each]));
  const fresh = announced ? [...all].filter(([key]) => !announced.has(key)).map(([, element]) => element) : [];
  announced = all;
  const messages = fresh.filter((element) => element.matches(".chat")).length;
  if (messages) emit("chat-received", messages);
  showLastMove(fresh.findLast((element) => element.matches(".line:not(.draw, .swap, .end_milestone)")));
  const news = [...fresh.map(wordsOf), ...(moved ? [$("#status .pill").textContent.trim()] : [])];
  if (!news.length) return;
  const sentence = Object.assign(document.createElement("p"), {
    textContent: news.map((each) => each.replace(/\.$/, "")).join(". "),
  });
  $("#announcer").replaceChildren(...$$("#announcer p").slice(-4), sentence);
}

function copyOf(line) {
  const copy = line.cloneNode(true);
  copy.removeAttribute("id");
  return copy;
}

function showLastMove(line) {
  // A scoring and an ending have their own display, so no last move is shown with them.
  if (["develop", "over"].includes($("#prompt").dataset.phase)) return $("#last-move").replaceChildren();
  if (!line || atOneScreen()) return;
  const words = copyOf($(".words", line));
  $("#last-move").replaceChildren(words);
  requestAnimationFrame(() => {
    const [tile, view] = [".tile.fresh", "#map"].map((selector) => $(selector)?.getBoundingClientRect());
    $("#last-move").classList.toggle("low", Boolean(tile) && tile.top < view.top + view.height / 3);
  });
  setTimeout(() => words.remove(), LAST_MOVE_TIME);
}

function showWhatWasMissed() {
  if (document.hidden) return;
  remember(`seen ${game}`, version());
  if (backAt === null) backAt = performance.now();
  if (performance.now() - backAt > CATCH_UP_TIME) leftAt = null;
  const missed = leftAt === null ? [] : $$("#feed [data-line]").filter((line) => Number(line.dataset.line) > leftAt);
  if (missed.length < 2) return;
  $("ol", catchUp).replaceChildren(...missed.map(copyOf));
  // The heading gives the count, because a phone shows only the first few lines.
  const count = $("h2 .chip", catchUp);
  count.textContent = count.dataset.form.replace("{count}", missed.length);
  catchUp.hidden = false;
}

function markAway() {
  if (backAt !== null) leftAt = version();
  backAt = null;
}

function dismiss() {
  catchUp.hidden = true;
  if (backAt !== null) leftAt = null;
}

on("redrawn", ({ moved }) => {
  announce(moved);
  showWhatWasMissed();
});
on("visibilitychange", () => (document.hidden ? markAway() : showWhatWasMissed()));
on("offline", markAway);
on("builder-changed", dismiss);
on(
  "htmx:after:request",
  ({ ctx }) => ctx.response.status < 400 && ctx.sourceElement.matches("[data-move]") && dismiss(),
);
onClick("#catch-up [data-hide]", dismiss);

on("htmx:before:swap", ({ tasks }) => {
  const task = tasks.find((each) => each.target?.id === "feed");
  if (!task) return;
  const [shown, pushed] = [$$("#feed > .line"), $$(".line", task.fragment)];
  const ids = (lines) => new Set(lines.map((line) => line.id));
  const [had, has] = [ids(shown), ids(pushed)];
  // When lines are appended, those that a poll has already brought are skipped, and the oldest are dropped. When the
  // whole feed is morphed, its dropped lines are removed first, or htmx would move every other line.
  const needless =
    task.swapSpec.style === "beforeend"
      ? [...pushed.filter((line) => had.has(line.id)), ...shown.slice(0, -MOST_LINES)]
      : shown.filter((line) => !has.has(line.id));
  for (const line of needless) line.remove();
});
