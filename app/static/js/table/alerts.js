// Alerts a player who is looking elsewhere to their turn or to a vote. It changes the tab's title and icon, plays a
// sound and, in a browser that gets no pushes, shows a notification.
import { atOneScreen } from "../lib/connection.js";
import { $, on } from "../lib/dom.js";
import { preference, recall } from "../lib/storage.js";

const icon = $('link[rel="icon"]');
const usual = { title: document.title, icon: icon.getAttribute("href") };
const wantsSound = preference("sound", true);
// A browser that has subscribed is told by the server, and must not be told twice.
const wantsNotification = () => recall("notify") && !recall("push");
let audio = null;
// The text of the last alert, or "" if there was nothing to alert to. It is null until the page is first drawn.
let lastAlert = null;

// A page may play sound only after the player has touched it. Safari suspends sound again after each phone call, screen
// lock or switch of app.
function allowSound() {
  audio ??= new AudioContext();
  // Safari refuses while the interruption lasts. The next touch or chime tries again.
  audio.resume().catch(() => {});
}

function chime() {
  if (!audio && !navigator.userActivation?.hasBeenActive) return;
  allowSound();
  for (const [index, frequency] of [659, 880].entries()) {
    const start = audio.currentTime + index * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.45);
  }
}

function notify() {
  if (window.Notification?.permission !== "granted") return;
  try {
    const notification = new Notification(usual.title, {
      body: $("#vote .vote")?.dataset.said ?? $("#status .pill").textContent.trim(),
      tag: location.pathname,
    });
    notification.addEventListener("click", () => window.focus());
  } catch {
    // Android notifies only through a service worker. The sound and the title remain.
  }
}

on("redrawn", () => {
  const alert = $("#status").dataset.yours === "1" && !atOneScreen() ? $("#status").dataset.alert : "";
  if (alert === lastAlert) return;
  document.title = alert ? `● ${alert} · ${usual.title}` : usual.title;
  icon.setAttribute("href", alert ? icon.dataset.yourTurn : usual.icon);
  if (alert && lastAlert !== null) {
    if (wantsSound()) chime();
    if (wantsNotification() && !document.hasFocus()) notify();
  }
  lastAlert = alert;
});

document.addEventListener("click", allowSound);

// Most visits never need the switch's script.
const loadSwitch = () => import("../lib/push.js");
$("#menu").addEventListener("focusin", loadSwitch, { once: true });
if (recall("notify") || ($("#alerts-offer") && !recall("alerts-offered"))) loadSwitch();
