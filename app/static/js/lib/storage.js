// Keeps values in the browser's local storage. If storage is blocked, nothing is kept and nothing fails.
import { $ } from "./dom.js";

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is blocked, so the value is not kept.
  }
}

/** Ties a switch to a remembered choice, and returns a function that reads it. */
export function preference(id, usual) {
  const toggle = $(`#${id}`);
  const isOn = () => toggle.getAttribute("aria-checked") === "true";
  toggle.setAttribute("aria-checked", recall(id) ?? usual);
  toggle.addEventListener("click", () => {
    toggle.setAttribute("aria-checked", !isOn());
    remember(id, isOn());
  });
  return isOn;
}
