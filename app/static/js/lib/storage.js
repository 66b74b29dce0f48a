// Keeps values in the browser's local storage, or in that of the tab. If storage is blocked, nothing is kept and nothing fails.
import { $ } from "./dom.js";

export function recall(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(key, JSON.stringify(value));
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
