// Doing what a browser allows only inside a real gesture: full screen, a file picker, sharing.
// A finger counts as one when it lifts, and the cartridge asks a frame after it went down.

const fingers = new Set();
const waiting = /** @type {(() => void)[]} */ ([]);

/** It runs as the finger that is down lifts, or else now, while the last gesture may still count. */
export const inGesture = (/** @type {() => void} */ action) => (fingers.size ? waiting.push(action) : action());

function lift(/** @type {PointerEvent} */ { pointerId }) {
  fingers.delete(pointerId);
  for (const action of waiting.splice(0)) action();
}

addEventListener("pointerdown", ({ pointerId }) => fingers.add(pointerId), true);
addEventListener("pointerup", lift, true);
addEventListener("pointercancel", lift, true);
addEventListener("blur", () => (fingers.clear(), waiting.splice(0)));
