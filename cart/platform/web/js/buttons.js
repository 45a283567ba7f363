// Buttons for fingers, mice and screen readers, and where a finger really is for double_press.py.

import { add } from "./elements.js";
import { say } from "./messages.js";

const REPEAT = { after: 350, every: 60 }; // milliseconds
const TAP_SLOP = 16; // CSS pixels. A finger that travels farther has brushed past
const SETTLING = 400; // milliseconds after a finger lifts, in which the next tap or click belongs to it
const CONTROLS = "#f89-keyboard, #f89-close-up, button";

const keyOf = /** @type {WeakMap<Element, Key>} */ (new WeakMap());
/** @type {{ button: HTMLElement, start: PointerEvent, timer?: number } | null} */ let held = null;
/** @type {{ x: number, y: number, isNew: boolean, isQuick: boolean } | null} */ let finger = null;
let controls = /** @type {{ box: DOMRect, name: string }[]} */ ([]); // as they were at the last touch
let liftedAt = -Infinity;

/** A press is reported with the place of its finger, if it has one. The page's own buttons give no message. */
export function press(/** @type {unknown[]} */ ...message) {
  if (finger) say("Tap", finger.x, finger.y, finger.isNew, message);
  else if (message.length) say(...message);
}

/** Makes `parent` hold one button for each key. Buttons are reused, so a screen reader keeps its place. */
export function showButtons(/** @type {Element} */ parent, /** @type {Key[]} */ keys) {
  keys.forEach((key, at) => {
    const button = /** @type {HTMLElement} */ (parent.children[at] ?? addButton(parent));
    if (button === held?.button && key.label !== button.textContent) letGoOfButton();
    keyOf.set(button, key);
    if (button.textContent !== key.label) button.textContent = key.label;
    button.dataset.kind = key.kind ?? "";
    button.ariaCurrent = key.kind === "chosen" ? "true" : null;
  });
  for (const button of [...parent.children].slice(keys.length)) {
    if (button === held?.button) letGoOfButton();
    button.remove();
  }
}

/** The button that is held does nothing more, even when it is released. */
export function letGoOfButton() {
  clearTimeout(held?.timer);
  held?.button.classList.remove("f89-down");
  held = null;
}

/** A button acts when it is released, unless it types or repeats. */
function addButton(/** @type {Element} */ parent) {
  const button = add(parent, "button", { type: "button", onmousedown: () => false }); // the game keeps the focus
  const key = () => /** @type {Key} */ (keyOf.get(button));
  const actsAtOnce = () => key().repeats || Boolean(button.closest("#f89-keyboard"));

  function repeat(/** @type {number} */ delay) {
    if (held) held.timer = setTimeout(() => (say("chord", key().chord), repeat(REPEAT.every)), delay);
  }

  button.onpointerdown = (start) => {
    if (start.button) return;
    letGoOfButton();
    held = { button, start };
    button.classList.add("f89-down");
    if (actsAtOnce()) activate(key());
    if (key().repeats) repeat(REPEAT.after);
  };
  button.onpointerup = ({ clientX, clientY }) => {
    if (held?.button !== button || actsAtOnce()) return;
    if (Math.hypot(clientX - held.start.clientX, clientY - held.start.clientY) <= TAP_SLOP) activate(key());
  };
  // A browser follows a tap with a click on whatever is there by then, so only other clicks count.
  button.onclick = ({ detail, timeStamp }) => {
    if (detail && timeStamp - liftedAt < SETTLING) return;
    finger = null;
    activate(key());
  };
  return button;
}

function activate(/** @type {Key} */ { chord, choice, action }) {
  if (chord) press("chord", chord);
  else if (choice !== undefined) press("Choose", choice);
  else press();
  // The guard in Python cannot hold back the page's own actions.
  if (chord || !(finger?.isNew && finger.isQuick)) action?.();
}

function land(/** @type {PointerEvent} */ { pointerType, clientX: x, clientY: y, timeStamp }) {
  finger = null;
  if (pointerType === "mouse") return;
  const nameHere = () =>
    controls.findLast(({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom)?.name;
  const before = nameHere();
  // A setting keeps its name as its value changes, and the keyboard counts as one control.
  controls = [...document.querySelectorAll(CONTROLS)]
    .filter((it) => !it.closest("#f89-keyboard > *, #f89-places"))
    .map((it) => ({ box: it.getBoundingClientRect(), name: it.id || it.textContent.split(":")[0] }));
  const isQuick = timeStamp - liftedAt < SETTLING;
  finger = { x: Math.round(x), y: Math.round(y), isNew: nameHere() !== before, isQuick };
}

addEventListener("pointerdown", land, true);
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, ({ pointerId, timeStamp }) => {
    liftedAt = timeStamp;
    if (pointerId === held?.start.pointerId) letGoOfButton();
  });
}
