// What this browser remembers. Storage may be blocked, and then nothing is.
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
    // See above.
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
