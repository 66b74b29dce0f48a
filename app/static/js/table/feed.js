// The feed holds the log and the chat. This announces new lines to screen readers, and shows the last move on the map.
import { atOneScreen } from "../lib/connection.js";
import { $, $$, on } from "../lib/dom.js";

const LAST_MOVE_TIME = 7_000;
const MOST_LINES = 48;

let announced = null;

const wordsOf = (element) => element.dataset.said ?? $(".words", element).textContent;

export function announce(news) {
  if (!news.length) return;
  const sentence = Object.assign(document.createElement("p"), {
    textContent: news.map((each) => each.replace(/\s+/g, " ").trim().replace(/\.$/, "")).join(". "),
  });
  $("#announcer").replaceChildren(...$$("#announcer p").slice(-4), sentence);
}

function showWhatIsNew({ moved }) {
  const all = new Map($$("#feed .line, [data-said]").map((each) => [each.id + (each.dataset.said ?? ""), each]));
  const fresh = announced ? [...all].filter(([key]) => !announced.has(key)).map(([, element]) => element) : [];
  announced = all;
  showLastMove(fresh.findLast((element) => element.matches(".line:not(.draw, .swap, .end_milestone)")));
  announce([...fresh.map(wordsOf), ...(moved ? [$("#status .pill").textContent] : [])]);
}

function showLastMove(line) {
  // A scoring and an ending have their own display, so no last move is shown with them.
  if (["develop", "over"].includes($("#prompt").dataset.phase)) return $("#last-move").replaceChildren();
  if (!line || atOneScreen()) return;
  const words = $(".words", line).cloneNode(true);
  $("#last-move").replaceChildren(words);
  requestAnimationFrame(() => {
    const [tile, view] = [".tile.fresh", "#map"].map((selector) => $(selector)?.getBoundingClientRect());
    $("#last-move").classList.toggle("low", Boolean(tile) && tile.top < view.top + view.height / 3);
  });
  setTimeout(() => words.remove(), LAST_MOVE_TIME);
}

on("redrawn", showWhatIsNew);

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
