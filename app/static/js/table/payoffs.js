// Puts notes on the cards in the hands, and lights parts of the map. The big screen uses this too.
import { $, $$, on } from "../lib/dom.js";

// Each source shows null or any of {marks, svg, reach}. If two mark the same card, the later one wins.
const shown = { plan: null, others: null, district: null, tile: null, card: null };
let marked = new Map();
let litSvg = "";

const reachSvg = ({ icon, path }) =>
  `<pattern id="reach-${icon}" width="40" height="40" patternUnits="userSpaceOnUse"><circle cx="27" cy="27" r="8"/>
  <use href="#i-${icon}" x="22" y="22" width="10" height="10"/></pattern>
  <path class="reach" fill="url(#reach-${icon})" d="${path}"/>`;

function mark(card, { kind, note }, isOn) {
  const row = document.getElementById(`card-${card}`);
  if (!row || (isOn && row.classList.contains(kind) && $(".card-note", row).textContent === note)) return;
  row.classList.toggle(kind, isOn);
  $(".card-note", row).textContent = isOn ? note : "";
}

export function show(source, what) {
  shown[source] = what;
  const all = Object.values(shown);
  const marks = new Map(all.flatMap((each) => each?.marks ?? []).map((each) => [each.card, each]));
  for (const [card, old] of marked) if (marks.get(card)?.kind !== old.kind) mark(card, old, false);
  for (const [card, each] of marks) mark(card, each, true);
  marked = marks;
  const svg = all.map((each) => (each?.reach ? reachSvg(each.reach) : "") + (each?.svg ?? "")).join("");
  if (svg !== litSvg) $("#lit").innerHTML = litSvg = svg;
}

// A push resets the rows that it redraws, so this also puts the other sources' notes back.
on("redrawn", () => {
  const { seat } = $("#held-payoffs").dataset;
  const marks = $$("#held-payoffs p").map((p) => ({ card: p.dataset.for, kind: p.dataset.kind, note: p.textContent }));
  // The holder's own page has looked the answer up already, and this one comes later.
  const isOthers = seat && !$("#stage").dataset.mine?.includes(seat);
  show("others", isOthers ? { marks, reach: $("#held-payoffs i")?.dataset } : null);
});
