// The real keyboard. Pyxel never sees a key, so it has no shortcuts here and cancels none, and the
// browser keeps every function key and chord that is not a command of the present screen.

import { isDialogOpen } from "./dialog.js";
import { isFullScreen, setFullScreen } from "./full_screen.js";
import { say } from "./messages.js";
import { isOn, setPower } from "./power.js";

const NAMED_KEY = /^(enter|esc|space|tab|backspace|delete|home|end|pageup|pagedown|up|down|left|right|f[1-9]|f1[0-2])$/;
const FUNCTION_KEY = /^F\d+$/;
const REPEATING_KEY = /^(up|down|left|right|backspace|pageup|pagedown|[^\p{L}\p{N}])$/u;
const NON_LATIN_LETTER = /^(?!\p{Script=Latin})\p{L}$/u;
const IS_APPLE = /^(Mac|iP)/.test(navigator.platform);

/** A kiosk also cancels the browser's own shortcuts, as far as a page can. */
export function watchKeyboard(/** @type {import("./screen.js").Screen} */ screen, /** @type {boolean} */ isKiosk) {
  for (const type of ["keypress", "keyup"]) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  addEventListener("keydown", listen, true);

  function listen(/** @type {KeyboardEvent} */ event) {
    event.stopImmediatePropagation();
    // The key that switches the machine on again does nothing else.
    if (!isOn()) setPower(/^(.|Enter)$/.test(event.key));
    else if (!isDialogOpen() && !worksPanel(event) && (take(event) || isKiosk)) event.preventDefault();
  }

  function take(/** @type {KeyboardEvent} */ event) {
    if (event.altKey && event.key === "Enter") {
      if (!event.repeat) setFullScreen(isKiosk || !isFullScreen());
      return true;
    }
    const wantsText = Boolean(screen.offer?.keyboard.length);
    const key = keyOf(event, wantsText);
    if (!key) return false;
    const chord = (key.ctrl ? "ctrl+" : "") + (key.shift ? "shift+" : "") + key.name;
    if ((key.ctrl || FUNCTION_KEY.test(event.key)) && !screen.offer?.chords.includes(chord)) return false;
    // Letters, digits and Space repeat only where text is wanted, or a held key would flash boxes.
    const mayRepeat = REPEATING_KEY.test(key.name) || (key.text && wantsText);
    screen.setTouch(false);
    if (!event.repeat || mayRepeat) say("Key", key.name, key.text, key.ctrl, key.shift);
    return true;
  }
}

/** Once a screen reader has put the focus in the panel, Tab moves it, and Enter and Space press its buttons. */
function worksPanel(/** @type {KeyboardEvent} */ { key, target }) {
  if (!(target instanceof Element && target.closest("#f89-panel"))) return false;
  return key === "Tab" || (target.matches("button") && (key === "Enter" || key === " "));
}

/** The fields of a Key in core/events.py, or null for a key that the cartridge has no name for. */
function keyOf(/** @type {KeyboardEvent} */ event, /** @type {boolean} */ wantsText) {
  const { key, code, altKey, ctrlKey, metaKey, shiftKey } = event;
  const isCharacter = /^[^\p{C}\p{Z}]$/u.test(key);
  // AltGr, and a Mac's Option, type characters. Alt alone is the browser's.
  const isComposed = isCharacter && (event.getModifierState("AltGraph") || (altKey && IS_APPLE && !metaKey));
  if (altKey && !isComposed) return null;
  const ctrl = (ctrlKey || metaKey) && !isComposed;
  if (!isCharacter) {
    const name = key.replace("Arrow", "").replace("Escape", "esc").replace(" ", "space").toLowerCase();
    const text = key === " " && !ctrl ? " " : "";
    return NAMED_KEY.test(name) ? { name, text, ctrl, shift: shiftKey && key !== " " } : null;
  }
  // A command is on the same key of a Russian, Greek or Hebrew keyboard as of a Latin one.
  const latin = (ctrl ? key > "\x7f" : !wantsText && NON_LATIN_LETTER.test(key)) && code.match(/^Key(.)$/)?.[1];
  const name = [...(latin || key).toLowerCase()][0];
  return { name, text: ctrl ? "" : key, ctrl, shift: shiftKey && (ctrl ? /[a-z]/.test(name) : /[A-Z]/.test(key)) };
}
