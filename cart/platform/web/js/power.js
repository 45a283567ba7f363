// The machine's power: keeping Pyxel's sound alive, and switching off and on again at Quit.

import { add } from "./elements.js";

const OFF = "Floppy '89 is switched off.\nClick, tap or press a key to switch it on.";
const veil = add(document.body, "div", {
  id: "f89-off",
  hidden: true,
  textContent: OFF,
  onclick: () => setPower(true),
});
const engine = () => window.pyxelContext?.pyodide?._module;

export const isOn = () => veil.hidden;

/** Quit only switches off: a page cannot close itself, and a reload would start the link's game again. */
export function setPower(/** @type {boolean} */ on) {
  if (on === isOn()) return;
  veil.hidden = on;
  engine()?.[on ? "resumeMainLoop" : "pauseMainLoop"]();
  followWithSound();
}

/** Pyxel's loop stops in a hidden tab before it can pause the sound, so the page does that. */
function followWithSound() {
  const sound = engine()?.SDL2?.audioContext;
  const isWanted = isOn() && !document.hidden;
  if (sound?.state !== (isWanted ? "running" : "suspended")) sound?.[isWanted ? "resume" : "suspend"]().catch(() => {});
}

// A locked screen or a call stops the sound. Some browsers give it back only at a gesture.
for (const type of ["pointerup", "keydown", "focus", "pageshow", "visibilitychange"]) {
  addEventListener(type, followWithSound, true);
}
