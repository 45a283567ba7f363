// The mouse or a finger on a view of the canvas, and the wheel.

import { Drag } from "./elements.js";
import { say } from "./messages.js";

const BUTTON_BITS = { left: 1, right: 2 };
const WHEEL_STEP = 40; // pixels of scrolling. One click of a mouse's wheel is more, and still one step

let buttonsDown = 0;
let scrolled = 0;

/** `view()` tells what the element shows. @type {(element: HTMLElement, view: () => View) => Drag} */
export function watchPointer(element, view) {
  /** @type {View | null} */ let held = null; // the view at the press, or null if another finger was there first
  const drag = new Drag(element, move, lift);

  /** A second button going down arrives as a move. */
  function move(/** @type {PointerEvent} */ event) {
    window.focus(); // or an iframe would never get the keyboard
    if (event === drag.start) held = buttonsDown ? null : view();
    if (held) report(event, held, event.buttons);
  }

  function lift(/** @type {PointerEvent | undefined} */ event) {
    if (!held) return;
    if (event) report(event, held, 0);
    else say("Blur");
    buttonsDown = 0;
  }

  element.onpointermove = (event) => {
    if (!drag.start && !buttonsDown && event.pointerType !== "touch") report(event, view(), 0);
  };
  element.addEventListener("wheel", scroll, { passive: false });
  return drag;
}

/** @type {(event: PointerEvent, view: View, buttons: number) => void} */
function report({ clientX, clientY }, { box, source }, buttons) {
  const x = source.x + ((clientX - box.x) * source.width) / box.width;
  const y = source.y + ((clientY - box.y) * source.height) / box.height;
  say("Move", Math.floor(x), Math.floor(y));
  for (const [name, bit] of Object.entries(BUTTON_BITS)) {
    if ((buttons ^ buttonsDown) & bit) say(buttons & bit ? "Press" : "Release", name);
  }
  buttonsDown = buttons & (BUTTON_BITS.left | BUTTON_BITS.right);
}

function scroll(/** @type {WheelEvent} */ event) {
  if (event.ctrlKey || event.metaKey) return; // the browser's zoom
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_STEP);
  scrolled = pixels * scrolled < 0 ? pixels : scrolled + pixels;
  if (Math.abs(scrolled) < WHEEL_STEP) return;
  say("Wheel", -Math.sign(scrolled));
  scrolled = 0;
}
