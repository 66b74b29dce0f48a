// Puts the parts of a push into the page by changing only what differs. htmx can do that too, but it parses a whole
// document and copies each part, sends seven events for each, and searches all of them for controls. So htmx gets only
// the rest of a push: lines for the log, and parts with a form field, a template, a time or a trigger of their own.
import { version } from "./connection.js";
import { $, on } from "./dom.js";

const FOR_HTMX = "input, select, textarea, template, [hx-morph-skip-children], [hx-trigger]";
const CONTROLS = "[hx-post], [hx-get]";

const parser = document.createElement("template");
// The controls that htmx has to set up, or to set up again, once a part is in place.
const changedControls = new Set();

const holds = (element, selector) => element.matches(selector) || element.querySelector(selector);

function setAttribute(element, name, value) {
  // These attributes belong to the script.
  if (htmx.config.morphIgnore.includes(name)) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
  if (name.startsWith("hx-")) changedControls.add(element);
}

function patchAttributes(shown, pushed) {
  for (const name of new Set([...shown.getAttributeNames(), ...pushed.getAttributeNames()])) {
    const value = pushed.getAttribute(name);
    if (shown.getAttribute(name) !== value) setAttribute(shown, name, value);
  }
}

/** A child is matched by its id, or else by its place. One that stays is not moved, so it keeps the focus. */
function patchChildren(shown, pushed) {
  const keyOf = (node) => node.id && `${node.nodeName} ${node.id}`;
  const staying = new Set([...pushed.children].map(keyOf));
  const kept = new Map();
  for (const child of [...shown.children].filter(keyOf)) {
    if (staying.has(keyOf(child))) kept.set(keyOf(child), child);
    else child.remove();
  }
  let next = shown.firstChild;
  function dropNext() {
    const dropped = next;
    next = next.nextSibling;
    dropped.remove();
  }
  for (const child of [...pushed.childNodes]) {
    const match = child.id ? kept.get(keyOf(child)) : next?.nodeName === child.nodeName && !next.id && next;
    while (match && next && next !== match && !next.id) dropNext();
    if (match && match === next) next = next.nextSibling;
    else shown.insertBefore(match || child, next);
    if (match) patch(match, child);
    else if (child.nodeType === Node.ELEMENT_NODE && holds(child, CONTROLS)) changedControls.add(child);
  }
  while (next) dropNext();
}

function patch(shown, pushed) {
  if (shown.isEqualNode(pushed)) return;
  if (shown.nodeType === Node.ELEMENT_NODE) {
    patchAttributes(shown, pushed);
    patchChildren(shown, pushed);
  } else shown.nodeValue = pushed.nodeValue;
}

on("htmx:ws:before:message:incoming", ({ message }) => {
  if (message.data.startsWith("{")) return;
  parser.innerHTML = message.data;
  // A push that is older than the page is left whole, so that the connection refuses all of it.
  if (Number($("#stage", parser.content)?.dataset.version) < version()) return;
  for (const pushed of [...parser.content.children]) {
    const shown = pushed.getAttribute("hx-swap-oob") === "outerMorph" && document.getElementById(pushed.id);
    if (shown?.nodeName !== pushed.nodeName || holds(shown, FOR_HTMX) || holds(pushed, FOR_HTMX)) continue;
    pushed.remove();
    pushed.removeAttribute("hx-swap-oob");
    patch(shown, pushed);
  }
  for (const control of changedControls) htmx.process(control, true);
  changedControls.clear();
  message.data = parser.innerHTML;
});
