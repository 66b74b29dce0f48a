// Puts pushed parts into the page by changing only what differs. htmx does that too, but for each part it also
// sends seven events, searches for controls, and adds an element to the page's root, which restyles and lays out more.
// So htmx is left only the parts that hold its controls or a form field.

const FOR_HTMX = "[hx-post], [hx-get], [hx-morph-skip-children], input, select, textarea";

const isPlain = (element) => !element.matches(FOR_HTMX) && !element.querySelector(FOR_HTMX);
const belongsToScript = (name) => htmx.config.morphIgnore.includes(name);

function patchAttributes(shown, pushed) {
  for (const name of shown.getAttributeNames())
    if (!pushed.hasAttribute(name) && !belongsToScript(name)) shown.removeAttribute(name);
  for (const name of pushed.getAttributeNames()) {
    const value = pushed.getAttribute(name);
    if (shown.getAttribute(name) !== value && !belongsToScript(name)) shown.setAttribute(name, value);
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

// The window hears the event last, after the listeners that may cancel a push or trim it.
addEventListener("htmx:before:swap", ({ defaultPrevented, detail: { tasks } }) => {
  if (defaultPrevented) return;
  for (const task of tasks.splice(0)) {
    const { swapSpec, target, fragment } = task;
    const pushed = fragment.firstElementChild;
    const isMorph = swapSpec.style === "outerMorph" && target.nodeName === pushed?.nodeName;
    if (isMorph && isPlain(target) && isPlain(pushed)) patch(target, pushed);
    else tasks.push(task);
  }
});
