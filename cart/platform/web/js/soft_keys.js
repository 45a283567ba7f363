// The soft keys: the screen's own commands, and under them its keyboard, if it wants one.

import { add, same } from "./elements.js";
import { say } from "./messages.js";

const REPEAT = { after: 350, every: 60 }; // milliseconds
const DEAF_AFTER_FOLDING = 300; // milliseconds, or a double tap would hit a key that nobody has seen

export class SoftKeys {
  element = add(document.body, "div", { id: "f89-keys" });
  isUnfolded = false;
  /** @type {unknown} */ #drawn = null;
  /** @type {{ chord?: string, timer: number } | null} */ #repeating = null;
  #deafUntil = 0;

  constructor(/** @type {() => void} */ onFold) {
    this.onFold = onFold;
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => this.letGo());
  }

  /** @type {(offer: Offer, columns: number, rows: number) => void} */
  show({ keys, keyboard }, columns, rows) {
    const overflows = keys.length > columns * rows;
    this.isUnfolded &&= overflows;
    const strip = overflows ? this.#folded(keys, columns * rows) : keys;
    const lines = [inRows(strip, columns), this.isUnfolded ? [] : keyboard];
    if (same(lines, this.#drawn)) return;
    this.#drawn = lines;
    if (!lines.flat(2).some((key) => key.chord === this.#repeating?.chord)) this.letGo();
    this.element.replaceChildren();
    for (const row of lines[0]) this.#addRow(row, "f89-strip");
    for (const row of lines[1]) this.#addRow(row, "f89-keyboard");
  }

  letGo() {
    clearTimeout(this.#repeating?.timer);
    this.#repeating = null;
    for (const key of this.element.querySelectorAll(".f89-down")) key.classList.remove("f89-down");
  }

  /** The first keys, a key that unfolds the rest, and Esc, which is always in the same corner. */
  #folded(/** @type {Key[]} */ keys, /** @type {number} */ room) {
    const escape = keys.filter((key) => key.chord === "esc");
    const others = keys.filter((key) => key.chord !== "esc");
    const action = () => this.#fold(!this.isUnfolded);
    if (this.isUnfolded) return [...others, { label: "▼", name: "Fewer keys", action }, ...escape];
    return [...others.slice(0, room - 1 - escape.length), { label: "•••", name: "All keys", action }, ...escape];
  }

  #fold(/** @type {boolean} */ isUnfolded) {
    this.isUnfolded = isUnfolded;
    this.#deafUntil = performance.now() + DEAF_AFTER_FOLDING;
    this.onFold();
  }

  #addRow(/** @type {Key[]} */ row, /** @type {string} */ className) {
    const line = add(this.element, "div", { className });
    for (const key of row) {
      const cap = add(line, "button", { textContent: key.label, tabIndex: -1, ariaLabel: key.name });
      if (key.chord) cap.dataset.chord = key.chord;
      if (key.label.length > 1) cap.classList.add("f89-word");
      if (/\S{9}/.test(key.label)) cap.classList.add("f89-long");
      cap.onpointerdown = (event) => {
        event.preventDefault();
        if (performance.now() < this.#deafUntil) return;
        this.letGo();
        cap.classList.add("f89-down");
        if (key.action) return key.action();
        this.#press(key, REPEAT.after);
        if (this.isUnfolded && !key.repeats) this.#fold(false);
      };
    }
  }

  #press(/** @type {Key} */ key, /** @type {number} */ delay) {
    say("chord", key.chord);
    if (!key.repeats) return;
    this.#repeating = { chord: key.chord, timer: setTimeout(() => this.#press(key, REPEAT.every), delay) };
  }
}

/** Rows of nearly equal length. Of two, the first is the longer, which keeps four answers together. */
function inRows(/** @type {Key[]} */ keys, /** @type {number} */ columns) {
  const left = [...keys];
  const count = Math.ceil(keys.length / columns);
  const round = count === 2 ? Math.ceil : Math.floor;
  return Array.from({ length: count }, (_, row) => left.splice(0, round(left.length / (count - row))));
}
