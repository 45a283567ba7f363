// The machine's power: keeping Pyxel's sound alive, and switching off and on again at Quit.

function engine() {
  return window.pyxelContext?.pyodide?._module;
}

class Power {
  #veil = add(document.body, "div", { id: "f89-off", hidden: true });

  constructor() {
    this.#veil.textContent = "Floppy '89 is switched off.\nClick, tap or press a key to switch it on.";
    this.#veil.onclick = () => this.switchOn();
    // A locked screen or a call stops the sound. Some browsers give it back only at a gesture.
    for (const type of ["pointerup", "keydown", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(type, () => this.#resumeSound(), true);
    }
  }

  get isOn() {
    return this.#veil.hidden;
  }

  /** A page cannot close itself, and a reload would start the link's game again. */
  switchOff() {
    this.#veil.hidden = false;
    engine()?.pauseMainLoop();
    engine()?.SDL2?.audioContext?.suspend().catch(() => {});
  }

  switchOn() {
    if (this.isOn) return;
    this.#veil.hidden = true;
    engine()?.resumeMainLoop();
    this.#resumeSound();
  }

  #resumeSound() {
    const sound = engine()?.SDL2?.audioContext;
    if (sound && sound.state !== "running" && this.isOn && !document.hidden) sound.resume().catch(() => {});
  }
}
