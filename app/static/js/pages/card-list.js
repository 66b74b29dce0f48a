// Filters the list of cards. The filters are kept in the address, so that a list can be sent to someone.
import { $, $$ } from "../lib/dom.js";

const form = $("#filters");
const plain = (text) =>
  text
    .normalize("NFD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();
const cards = $$("#cards > li").map((card) => ({ card, text: plain(card.textContent), ...card.dataset }));

function filter() {
  const wanted = Object.fromEntries(new FormData(form));
  const words = plain(wanted.words).split(/\s+/);
  for (const each of cards) {
    const matches = (field) => !wanted[field] || wanted[field] === each[field];
    each.card.hidden = !(matches("kind") && matches("stage") && words.every((word) => each.text.includes(word)));
  }
  $("#found").textContent = $("#found").dataset.form.replace(
    "{count}",
    cards.filter(({ card }) => !card.hidden).length,
  );
  const query = new URLSearchParams(Object.entries(wanted).filter(([, value]) => value));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
}

const asked = new URLSearchParams(location.search);
for (const field of form.elements) field.value = asked.get(field.name) ?? "";
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
