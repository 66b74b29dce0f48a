// Shows times in the reader's own time zone, and adds the date to those that are not from today.
import "./waiting.js";
import { $$, on } from "./dom.js";

const MINUTE = 60_000;

const language = document.documentElement.lang;
// The browser's regional variant of the page's language knows whether the reader says 15:00 or 3 PM.
const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;
const time = new Intl.DateTimeFormat(locale, { hour: "numeric", minute: "2-digit" });
const dayAndTime = new Intl.DateTimeFormat(locale, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});
const dateAndTime = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

function showTimes(selector) {
  const now = new Date();
  for (const element of $$(selector)) {
    const at = new Date(element.dataset.at * 1000);
    const thisYear = at.getFullYear() === now.getFullYear();
    const text = (at.toDateString() === now.toDateString() ? time : thisYear ? dayAndTime : dateAndTime).format(at);
    if (element.textContent !== text) element.textContent = text;
  }
}

let today = null;

function refreshOnNewDay() {
  if (today === new Date().toDateString()) return;
  today = new Date().toDateString();
  showTimes("time");
}

refreshOnNewDay();
for (const name of ["redrawn", "htmx:after:swap", "times-added"]) on(name, () => showTimes("time:empty"));
// The date is checked every minute, because a single timer for midnight would fire late on a device that has slept.
setInterval(refreshOnNewDay, MINUTE);
on("visibilitychange", refreshOnNewDay);
