// The dial: a thumbwheel for fine aim. A drag turns it, and a tap on either half is one notch.

import { Drag, add } from "./elements.js";
import { say } from "./messages.js";

const NOTCH = 3; // CSS pixels of drag
const TAP_SLOP = 6; // a finger that moves less than this has only tapped

export class Dial {
  /** @type {number | null} */ #from = null; // where the finger was at the last notch, once it has turned
  #notches = 0;

  constructor(/** @type {Element} */ parent) {
    this.element = add(parent, "div", { id: "f89-dial" });
    this.label = add(this.element, "span");
    this.drag = new Drag([this.element], this.#move.bind(this), this.#lift.bind(this));
  }

  show(/** @type {string} */ label) {
    this.label.textContent = `◄ ${label} ►`;
    if (!label) this.drag.end();
  }

  #move(/** @type {PointerEvent} */ { clientX }) {
    const travel = clientX - (this.drag.start?.clientX ?? 0);
    if (this.#from === null && Math.abs(travel) < TAP_SLOP) return;
    this.#from ??= clientX - travel + Math.sign(travel) * (TAP_SLOP - NOTCH);
    const notches = Math.trunc((clientX - this.#from) / NOTCH);
    this.#from += notches * NOTCH;
    if (notches) this.#turn(notches);
  }

  #lift(/** @type {PointerEvent | undefined} */ event) {
    const { x, width } = this.element.getBoundingClientRect();
    if (event && this.#from === null) this.#turn(event.clientX < x + width / 2 ? -1 : 1);
    this.#from = null;
  }

  #turn(/** @type {number} */ notches) {
    this.#notches += notches;
    this.element.style.setProperty("--turned", `${this.#notches * NOTCH}px`);
    say("Dial", notches);
  }
}
