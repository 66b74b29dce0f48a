// What a key press means, whatever the layout or the input method.

// Safari ends a composition before it reports the key that ended it, which then has only this code to tell.
const COMPOSING = 229;
const OF_ANOTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}]/u;

/** A key that an input method takes, such as the Escape that closes its list of words, is not the page's. */
export function onKey(handle) {
  document.addEventListener("keydown", (event) => event.isComposing || event.keyCode === COMPOSING || handle(event));
}

/** What the key types. On a layout without Latin letters, it is the letter or digit that QWERTY has in its place. */
export function latinKey(event) {
  if (!OF_ANOTHER_SCRIPT.test(event.key) || event.getModifierState("AltGraph")) return event.key;
  return /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? event.key;
}
