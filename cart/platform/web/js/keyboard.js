// The real keyboard. Pyxel never sees a key, so it has no shortcuts here and cancels none, and the
// browser keeps every function key and chord that is not a command of the present screen.

const KEY_NAMES = {
  Enter: "enter", Escape: "esc", " ": "space", Tab: "tab", Backspace: "backspace", Delete: "delete",
  Home: "home", End: "end", PageUp: "pageup", PageDown: "pagedown",
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right",
};
const FUNCTION_KEY = /^F([1-9]|1[0-2])$/;
const REPEATING_KEY = /^(up|down|left|right|backspace|pageup|pagedown|[^\p{L}\p{N}])$/u;
const IS_APPLE = /^(Mac|iP)/.test(navigator.platform);

/** `offer()` is the present screen's. A kiosk lets the browser have no key that it can keep. */
function watchKeyboard({ say, offer, isKiosk, isListening, onAltEnter }) {
  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(type, (event) => {
      event.stopImmediatePropagation();
      if (type !== "keydown" || !isListening(event)) return;
      const isTaken = take(event);
      if (isTaken || isKiosk) event.preventDefault();
    }, true);
  }

  function take(event) {
    if (event.altKey && event.key === "Enter") {
      if (!event.repeat) onAltEnter();
      return true;
    }
    const key = keyOf(event);
    if (!key) return false;
    const chord = (key.ctrl ? "ctrl+" : "") + (key.shift ? "shift+" : "") + key.name;
    if ((key.ctrl || FUNCTION_KEY.test(event.key)) && !offer().chords.includes(chord)) return false;
    // Letters, digits and Space repeat only where text is wanted, or a held key would flash boxes.
    const mayRepeat = REPEATING_KEY.test(key.name) || (key.text && offer().keyboard.length);
    if (!event.repeat || mayRepeat) say("key", key.name, key.text, key.ctrl, key.shift);
    return true;
  }
}

/** The fields of a Key in core/events.py, or null for a key that the cartridge has no name for. */
function keyOf(event) {
  const { key, code, altKey, ctrlKey, metaKey, shiftKey } = event;
  const isCharacter = /^[^\p{C}\p{Z}]$/u.test(key);
  // AltGr, and a Mac's Option, type characters. Alt alone is the browser's.
  const isComposed = isCharacter && (event.getModifierState("AltGraph") || (altKey && IS_APPLE && !metaKey));
  if (altKey && !isComposed) return null;
  const ctrl = (ctrlKey || metaKey) && !isComposed;
  if (!isCharacter) {
    const name = KEY_NAMES[key] ?? (FUNCTION_KEY.test(key) && key.toLowerCase());
    return name ? { name, text: key === " " && !ctrl ? " " : "", ctrl, shift: shiftKey && key !== " " } : null;
  }
  // Ctrl+S is the same key on a Russian or a Greek keyboard.
  const latin = ctrl && key > "\x7f" && code.match(/^Key(.)$/)?.[1];
  const name = [...(latin || key).toLowerCase()][0];
  return { name, text: ctrl ? "" : key, ctrl, shift: shiftKey && (ctrl ? /[a-z]/.test(name) : /[A-Z]/.test(key)) };
}
