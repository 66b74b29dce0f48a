// Scrolls to the card that the tutorial names, and draws a ring around it.
import { $, $$, on } from "../lib/dom.js";
import { cardButton } from "./hands.js";

let shown = null;

on("redrawn", () => {
  const { lesson = "" } = $("#coach").dataset;
  if (document.body.dataset.lesson !== lesson) document.body.dataset.lesson = lesson;
  const named = cardButton($("#coach").dataset.names);
  for (const card of $$(".card.named")) card.classList.remove("named");
  named?.classList.add("named");
  if (named !== shown) named?.scrollIntoView({ block: "nearest" });
  shown = named;
});
