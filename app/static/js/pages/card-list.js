// Filters a list of cards. The filters are kept in the address, so that a list can be sent to someone.
// Each field of the form but the search has a data attribute on the cards, which lists the values that match.
import { $, $$ } from "../lib/dom.js";

const form = $("#filters");
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();
const cards = $$(".card-grid > li").map((card) => ({
  card,
  text: plain(`${card.textContent} ${card.dataset.words ?? ""}`),
}));

function filter() {
  const wanted = [...new FormData(form)].filter(([, value]) => value);
  const words = plain(form.words.value).split(/\s+/);
  for (const { card, text } of cards) {
    const matches = ([field, value]) => field === "words" || card.dataset[field].split(" ").includes(value);
    card.hidden = !(wanted.every(matches) && words.every((word) => text.includes(word)));
  }
  for (const group of $$(".card-group")) group.hidden = !$(".card:not([hidden])", group);
  $("#found").textContent = $("#found").dataset.form.replace(
    "{count}",
    cards.filter(({ card }) => !card.hidden).length,
  );
  const query = wanted.length ? `?${new URLSearchParams(wanted)}` : "";
  history.replaceState(null, "", location.pathname + query + location.hash);
}

const asked = new URLSearchParams(location.search);
for (const field of form.elements) {
  if (field.type === "checkbox") field.checked = asked.has(field.name);
  else field.value = asked.get(field.name) ?? "";
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
