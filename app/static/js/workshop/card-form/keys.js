// Letters lead from field to field, wherever a letter is no part of a value. The form marks each field with its letter.
import "./clauses.js";
import "./preview.js";
import { $, $$, clamp, onClick } from "../../lib/dom.js";
import { latinKey, onKey } from "../../lib/keyboard.js";
import { announceInput, focusAfter, focusIn, form } from "./fields.js";

const TAKES_LETTERS = 'select, input:not([data-low], [type="radio"], [type="checkbox"])';

const marked = (root, mark, key) =>
  root ? $$(`[${mark}="${key}"]`, root).filter((each) => !each.closest("[hidden]")) : [];

/** Steps through an empty field in place of 0, except at the end of a range, where 0 is a figure like any other. */
function step(field, by) {
  const now = Number.parseInt(field.value.replace("−", "-"), 10) || 0;
  const isAnEnd = Boolean(field.closest(".ends"));
  const next = isAnEnd && !field.value ? 0 : clamp(now + by, Math.min(0, field.dataset.low), field.dataset.high);
  field.value = next || isAnEnd ? next : "";
  announceInput();
}

/** A choice of one ends its section, so the focus goes on to the next. */
function goTo(field) {
  field.focus();
  if (field.matches("[data-low]")) return field.select();
  field.click();
  if (field.type === "radio") focusAfter(field);
}

/** A letter means a field of the current section, or else a section, or else an effect. Returns whether it meant any. */
function follow(key, from) {
  const near = marked(from.closest(".clause, .form-section:not(#field-clauses)"), "data-key", key);
  const [section] = marked(form, "data-section-key", key);
  const [effect] = marked($("#field-effects"), "data-key", key);
  // The two ends of a range share their letter, which then goes from one to the other.
  if (near.length) goTo(near[(near.indexOf(from) + 1) % near.length]);
  else if (section?.matches("button")) section.click();
  else if (section) focusIn(section);
  else if (effect) goTo(effect);
  return Boolean(near.length || section || effect);
}

onKey((event) => {
  const { target } = event;
  if (!form.contains(target) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = latinKey(event).toLowerCase();
  const by = target.matches("[data-low]") && { arrowup: 1, arrowdown: -1 }[key];
  if (key === "enter" && !target.matches("button, select")) {
    if (!event.repeat) form.requestSubmit();
  } else if (by) step(target, by);
  else if (target.matches(TAKES_LETTERS) || !/^[a-z\d]$/.test(key) || !follow(key, target)) return;
  event.preventDefault();
});

onClick("[data-step]", (button) => step($("input", button.parentElement), Number(button.dataset.step)));
