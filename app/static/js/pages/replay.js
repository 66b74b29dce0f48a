// Runs the replay. The slider chooses a position, and the server renders it.
import "./away-from-table.js";
import "../lib/copying.js";
import { $, clamp, emit, onClick, press } from "../lib/dom.js";

const PACE = 700;

const controls = $("#controls");
const slider = $("#at");
let shown = slider.value;
let loading = false;
let autoplay = null;

function showPosition() {
  const link = $("#position-link");
  link.value = `${link.dataset.base}?at=${slider.value}`;
  $("#branch")?.toggleAttribute("disabled", slider.valueAsNumber > Number(controls.dataset.playable));
}

/** Loads the slider's position. Only one request runs at a time, so dragging skips the positions in between. */
async function catchUp() {
  showPosition();
  if (loading || shown === slider.value) return;
  loading = true;
  const at = slider.value;
  const reply = await fetch(`${location.pathname}/moment?at=${at}`).catch(() => null);
  const html = reply?.ok && (await reply.text().catch(() => null));
  loading = false;
  $("#unreachable").hidden = Boolean(html);
  if (!html) return play(false);
  $("#moment").innerHTML = html;
  shown = at;
  slider.setAttribute("aria-valuetext", $(".move-side").textContent.replace(/\s+/g, " "));
  emit("redrawn");
  if (shown === slider.value) history.replaceState(null, "", `?at=${at}`);
  catchUp();
}

function step(by) {
  slider.value = clamp(slider.valueAsNumber + by, 0, Number(slider.max));
  catchUp();
}

function play(on) {
  clearInterval(autoplay);
  autoplay = on ? setInterval(() => (slider.value === slider.max ? play(false) : step(1)), PACE) : null;
  press($("#autoplay"), on);
  if (on && slider.value === slider.max) step(-Infinity);
}

function stepByHand(by) {
  play(false);
  step(by);
}

const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  stepByHand(KEYS[event.key]);
});
slider.addEventListener("input", () => stepByHand(0));
onClick("#back", () => stepByHand(-1));
onClick("#forward", () => stepByHand(1));
onClick("#autoplay", () => play(!autoplay));
controls.addEventListener("submit", (event) => {
  if (controls.dataset.confirm && !confirm(controls.dataset.confirm)) event.preventDefault();
});
showPosition();
