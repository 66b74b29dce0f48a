// A pointer that moves this many pixels or more is dragging, not tapping.
export const DRAG_THRESHOLD = 7;

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Listens on the document, so that it also serves elements that the server pushes later. */
export function onClick(selector, handle) {
  document.addEventListener("click", (event) => {
    const target = event.target.closest(selector);
    if (target) handle(target, event);
  });
}

export const on = (name, handle) => document.addEventListener(name, (event) => handle(event.detail));
export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

export const press = (button, pressed) => button?.setAttribute("aria-pressed", pressed);
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const isShown = (element) => element.getClientRects().length > 0;
/** A late answer must not take the focus from a text field, or the next letters would be read as shortcuts. */
export const isTyping = () => document.activeElement.matches("input");

/** Adds a style sheet to the page, and resolves once it applies. */
export function loadStyles(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url);
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}
