// Doing what a browser allows only inside a real gesture: full screen, a file picker, sharing.
// A finger counts as one when it lifts, and the cartridge asks a frame after it went down.

class Gestures {
  #fingers = new Set();
  #waiting = [];

  constructor() {
    addEventListener("pointerdown", ({ pointerId }) => this.#fingers.add(pointerId), true);
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, ({ pointerId }) => {
        this.#fingers.delete(pointerId);
        for (const action of this.#waiting.splice(0)) action();
      }, true);
    }
    addEventListener("blur", () => {
      this.#fingers.clear();
      this.#waiting = [];
    });
  }

  /** As the finger that is down lifts, or else now, while the last gesture may still count. */
  run(action) {
    if (this.#fingers.size) this.#waiting.push(action);
    else action();
  }
}
