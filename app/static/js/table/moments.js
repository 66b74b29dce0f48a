// Starts a moment when its line of the log is new to this page, and ends it when the player has something else to do.
import { $, $$, isShown, on, onClick } from "../lib/dom.js";
import { onKey } from "../lib/keyboard.js";
import { layBoard, turnBoard } from "../map/turning-board.js";
import { scrollToTop } from "./scrolling.js";

// A tap on one of these skips a moment. It still does what it always does.
const SKIPPING = "#show, [data-card], [data-move], [data-quote], [data-suggestion], button[data-tab]";

const newestLine = () => Math.max(...$$("#moment, #moment template").map((each) => each.dataset.line));
const loadScenes = () => import("./scenes.js");

let seen = newestLine();
let playing = null;

export function skip() {
  playing?.abort();
  for (const board of $$("#map > .turning-board")) board.remove();
}

/** Resolves when the scenes have been played or skipped. */
export async function play(template, options) {
  playing?.abort();
  playing = Object.assign(new AbortController(), { line: Number(template.dataset.line) });
  const [{ signal }, scenes] = [playing, [...template.content.cloneNode(true).children]];
  // A moment is not worth an error. If its script cannot be fetched, the prompt and the log still say everything.
  await (await loadScenes().catch(() => null))?.playScenes(scenes, signal, options);
}

function playWhatIsNew() {
  if (Number($("#moment").dataset.line) < playing?.line) skip();
  // "While you were away" plays the moments itself, each in its place.
  if (document.body.matches(".catching-up")) seen = Math.max(seen, newestLine());
  const fresh = $$("#moment template").filter((each) => each.dataset.line > seen);
  // What happens while the map is out of sight waits for the player, as long as the part holds it.
  if (fresh.length && (document.hidden || !isShown($("#map")))) return;
  // On a phone, the map may have been scrolled away.
  if (fresh.length) scrollToTop($("main"));
  for (const template of fresh) {
    if (template.matches(".scenes")) play(template);
    else turnBoard(layBoard(template.content.firstElementChild.cloneNode(true)));
  }
  seen = Math.max(seen, newestLine());
}

on("redrawn", ({ moved }) => {
  // The scenes are fetched once the game is under way, so that a scoring does not wait for them.
  if (moved) loadScenes().catch(() => {});
  playWhatIsNew();
});
on("visibilitychange", playWhatIsNew);
onClick(SKIPPING, skip);
onClick("button[data-tab]", playWhatIsNew);
onKey(({ key }) => key === "Escape" && !$("dialog[open]") && skip());

// The big screen has no prompt, so it shows a finished game's rating and facts for good.
if ($(".big-screen .finale")) play($("#moment .finale"), { onlyTheEnd: true });
