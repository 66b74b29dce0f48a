// Shows the headline of a news card for a while after it is drawn, because nobody can dismiss it on a big screen.
import { $, on } from "../lib/dom.js";

const SHOWN_FOR = 12_000;

let seen = $("#headline").dataset.drawn;
let timer = null;

on("redrawn", () => {
  const { drawn } = $("#headline").dataset;
  if (drawn === seen) return;
  seen = drawn;
  document.body.classList.add("breaking");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("breaking"), SHOWN_FOR);
});
