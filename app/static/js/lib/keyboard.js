// What a key press means, whatever the layout or the input method.

// Safari ends a composition before it reports the key that ended it. Only this key code then shows that the key
// belonged to the input method.
const COMPOSING = 229;
const OF_ANOTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}]/u;

/** Listens for keys, but ignores those that an input method uses, such as the Escape that closes its word list. */
export function onKey(handle) {
  document.addEventListener("keydown", (event) => event.isComposing || event.keyCode === COMPOSING || handle(event));
}

/** What the key types. On a layout without Latin letters, it is the letter or digit that QWERTY has in its place. */
export function latinKey(event) {
  if (!OF_ANOTHER_SCRIPT.test(event.key) || event.getModifierState("AltGraph")) return event.key;
  return /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? event.key;
}
