// The mouse or a finger on the picture or the close-up, and the wheel.

import { press } from "./buttons.js";
import { Drag } from "./elements.js";
import { say } from "./messages.js";

const BUTTON_BITS = { left: 1, right: 2 };
const ROLL = 10; // CSS pixels that a finger may move without dragging
const MARGIN = 16; // CSS pixels around a view, in which a finger is still on its edge
const WHEEL_STEP = 40; // pixels of scrolling. One click of a mouse's wheel is more, and still one step

/** One pointer at a time, on either view. A drag may cross from one to the other. */
export class Pointer {
  /** @type {number | null} */ heldOn = null; // the index of the view that a pressed pointer is on
  #buttons = 0;
  #hasDragged = false;
  #scrolled = 0;

  /** `views()` tells what each of the elements shows now. */
  constructor(/** @type {HTMLElement[]} */ elements, /** @type {() => View[]} */ views) {
    this.views = views;
    this.drag = new Drag(elements, this.#move.bind(this), this.#lift.bind(this));
    for (const element of elements) {
      element.onpointermove = (event) => {
        if (!this.drag.start && event.pointerType !== "touch") this.#report(event, 0);
      };
      element.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    }
  }

  /** A second button going down arrives as a move. */
  #move(/** @type {PointerEvent} */ event) {
    const start = this.drag.start ?? event;
    if (event === start) window.focus(); // or an iframe would never get the keyboard
    const travel = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    this.#hasDragged = event.pointerType === "mouse" || (event !== start && (this.#hasDragged || travel > ROLL));
    if (event === start || this.#hasDragged) this.#report(event, event.buttons);
  }

  /** A finger that lifts where there is no view drops nothing. */
  #lift(/** @type {PointerEvent | undefined} */ event) {
    if (event && !this.#hasDragged) this.#setButtons(0);
    else if (!event || !this.#report(event, 0)) say("Blur");
    [this.#buttons, this.heldOn] = [0, null];
  }

  /** Returns whether the pointer is on a view. A mouse always is, at the nearest edge. */
  #report(/** @type {PointerEvent} */ { clientX, clientY, pointerType }, /** @type {number} */ buttons) {
    const views = this.views();
    const within = (/** @type {number} */ margin) =>
      views.findIndex(({ box: { x, y, width, height } }) => {
        return Math.max(x - clientX, clientX - x - width, y - clientY, clientY - y - height) <= margin;
      });
    const at = [within(0), within(pointerType === "mouse" ? Infinity : MARGIN)].find((index) => index >= 0);
    if (at === undefined) return false;
    const { box, source } = views[at];
    const x = source.x + ((clientX - box.x) * source.width) / box.width;
    const y = source.y + ((clientY - box.y) * source.height) / box.height;
    say("Move", Math.floor(x), Math.floor(y));
    this.#setButtons(buttons);
    this.heldOn = buttons ? at : null;
    return true;
  }

  #setButtons(/** @type {number} */ buttons) {
    for (const [name, bit] of Object.entries(BUTTON_BITS)) {
      if (buttons & ~this.#buttons & bit) press("Press", name);
      else if (this.#buttons & ~buttons & bit) say("Release", name);
    }
    this.#buttons = buttons;
  }

  #scroll(/** @type {WheelEvent} */ event) {
    if (event.ctrlKey || event.metaKey) return; // the browser's zoom
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_STEP);
    this.#scrolled = pixels * this.#scrolled < 0 ? pixels : this.#scrolled + pixels;
    if (Math.abs(this.#scrolled) < WHEEL_STEP) return;
    say("Wheel", -Math.sign(this.#scrolled));
    this.#scrolled = 0;
  }
}
