// The switch for alerts on this device. It subscribes to Web Push, and keeps the server's copy of the subscription true.
// Two values are remembered: "notify" is the player's wish, and "push" is the endpoint that the server was given.
import { $, $$, onClick } from "./dom.js";
import { recall, remember } from "./storage.js";

const TIMEOUT = 20_000;

const box = $("#alerts");
const [toggle, test, offer] = [$("#notify"), $("#test-alert"), $("#alerts-offer")];
const { root, ...words } = box.dataset;
let isBusy = false;

/** Its message is for the player. */
class Refusal extends Error {}

function obstacle() {
  if (!isSecureContext) return words.insecure;
  // Only Safari has `standalone`. On an iPhone or iPad it offers push to nothing but an app on the home screen.
  if (!("PushManager" in window) && navigator.standalone === false) return words.homeScreen;
  if (!("Notification" in window && "serviceWorker" in navigator)) return words.unsupported;
  return Notification.permission === "denied" ? words.denied : "";
}

const isOn = () => !obstacle() && Notification.permission === "granted" && Boolean(recall("notify"));

async function call(action, values) {
  const sent = values ? { method: "POST", body: new URLSearchParams(values) } : {};
  const options = { ...sent, headers: { Accept: "application/json" }, signal: AbortSignal.timeout(TIMEOUT) };
  const reply = await fetch(`${root}alerts/${action}`, options).catch(() => null);
  const answer = await reply?.json().catch(() => null);
  if (!reply?.ok) throw new Refusal(answer?.message ?? words.unsent);
  return answer;
}

async function subscribe() {
  const { key, is_on: isKnown } = await call("subscription");
  await navigator.serviceWorker.register(`${root}service-worker.js`);
  const { pushManager } = await navigator.serviceWorker.ready;
  let subscription = await pushManager.getSubscription();
  if (isKnown && subscription && subscription.endpoint === recall("push")) return;
  remember("push", null);
  // The push service may have ended a subscription that the server no longer has, or it may be for another key.
  if (!isKnown) await subscription?.unsubscribe();
  // A browser that cannot reach its push service may never answer.
  subscription = await Promise.race([
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }),
    new Promise((_resolve, reject) => setTimeout(reject, TIMEOUT)),
  ]);
  const { endpoint, keys } = subscription.toJSON();
  await call("subscribe", { endpoint, ...keys });
  remember("push", endpoint);
}

const registration = () => navigator.serviceWorker.getRegistration(root);

async function switchOn() {
  // This comes first, because Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return words.unanswered;
  remember("notify", true);
  await subscribe();
  return words.on;
}

async function switchOff() {
  await call("unsubscribe", {});
  remember("notify", false);
  remember("push", null);
  await (await (await registration())?.pushManager?.getSubscription())?.unsubscribe();
}

async function sendTest() {
  await subscribe();
  await call("test", {});
  return words.tested;
}

function show(message) {
  toggle.setAttribute("aria-checked", isOn());
  toggle.disabled = Boolean(obstacle());
  test.hidden = !(isOn() && recall("push"));
  for (const status of $$(".alerts-status")) status.textContent = obstacle() || message || "";
}

/** Does one thing at a time, and shows what came of it. */
async function run(work, control) {
  if (isBusy) return;
  isBusy = true;
  control.setAttribute("aria-busy", true);
  show(await work().catch((error) => (error instanceof Refusal ? error.message : words.tabOnly)));
  control.removeAttribute("aria-busy");
  isBusy = false;
}

async function catchUp() {
  if (obstacle() || Notification.permission !== "granted") return;
  // The browser may have forgotten the wish, and kept the subscription.
  const worker = await registration();
  if (recall("notify") === null && (await worker?.pushManager?.getSubscription())) remember("notify", true);
  if (isOn()) await subscribe();
}

/** An alert for the game that is on the screen has done its job. */
async function closeAlerts() {
  const { game } = document.body.dataset;
  if (!game || document.hidden || !isOn()) return;
  const shown = await (await registration())?.getNotifications({ tag: game.slice(root.length - 1) });
  for (const notification of shown ?? []) notification.close();
}

toggle.addEventListener("click", () => run(isOn() ? switchOff : switchOn, toggle));
test.addEventListener("click", () => run(sendTest, test));
onClick("#accept-alerts", async (button) => {
  await run(switchOn, button);
  if (!isBusy) button.hidden = $("#alerts-question").hidden = true;
});
onClick("#decline-alerts", () => {
  offer.hidden = true;
});
document.addEventListener("visibilitychange", closeAlerts);

await run(catchUp, toggle);
// An iPhone is told how to get alerts. Where nothing can be done about the obstacle, there is no offer.
if (offer && !isOn() && !recall("alerts-offered") && ["", words.homeScreen].includes(obstacle())) {
  $("#accept-alerts").hidden = Boolean(obstacle());
  offer.hidden = false;
  remember("alerts-offered", true);
}
closeAlerts();
