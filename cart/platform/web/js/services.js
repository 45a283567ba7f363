// The browser's own services: its Back button, the screen's wake lock, and its wish for less motion.

import { say } from "./messages.js";

const MOUSE_BACK = 3; // and Forward is the next button

/** The history gets an entry for each thing that Back can close. `close()` returns whether there was one. */
export class Back {
  #level = levelOf(history.state);
  #hasGoneBack = false; // since the last gesture. A browser skips an entry that is made without one

  constructor(/** @type {() => boolean} */ close, /** @type {boolean} */ isKiosk) {
    addEventListener("popstate", ({ state }) => {
      const wentBack = levelOf(state) < this.#level;
      this.#level = levelOf(state);
      this.#hasGoneBack = !isKiosk;
      if (isKiosk) this.allow(1);
      else if (wentBack && !close()) history.back(); // the entry was left by a screen that has closed since
    });
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (this.#hasGoneBack = false), true);
    if (isKiosk) addEventListener("mouseup", (event) => event.button >= MOUSE_BACK && event.preventDefault(), true);
    if (isKiosk) this.allow(1);
  }

  /** Back can now be pressed at least this often without leaving the page. */
  allow(/** @type {number} */ presses) {
    try {
      while (!this.#hasGoneBack && this.#level < presses) history.pushState({ floppy89: ++this.#level }, "");
    } catch {
      // A sandboxed frame has no history of its own.
    }
  }
}

function levelOf(/** @type {{ floppy89?: number } | null} */ state) {
  return state?.floppy89 ?? 0;
}

export class WakeLock {
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */ #lock;

  constructor() {
    // The browser takes the lock from a hidden page, and Safari gives it only after a gesture.
    for (const type of ["visibilitychange", "pointerup"]) addEventListener(type, () => this.#renew(), true);
  }

  want(/** @type {boolean} */ isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#renew();
  }

  #renew() {
    this.#lock?.then((lock) => lock?.release());
    const isAllowed = this.#isWanted && !document.hidden;
    this.#lock = isAllowed ? navigator.wakeLock?.request().catch(() => {}) : undefined;
  }
}

export function watchMotion() {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  query.onchange = () => say("Motion", query.matches);
  if (query.matches) say("Motion", true);
}
