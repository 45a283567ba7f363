// The mouse or a finger on a view of the canvas, and the wheel.

const BUTTON_BITS = { left: 1, right: 2 };
const WHEEL_STEP = 40; // pixels of scrolling. One click of a mouse's wheel is more, and still one step

class Pointer {
  #say;
  #drags = [];
  #buttons = 0;
  #scrolled = 0;

  constructor({ say }) {
    this.#say = say;
  }

  /** `view()` gives the element's `box` on the page, and the `source` on the canvas that it shows. */
  watch(element, view) {
    let held = null; // the view as it was at the press, or null if another finger was there first
    const drag = new Drag(element, {
      onStart: (event) => {
        window.focus(); // or an iframe would never get the keyboard
        held = this.#buttons ? null : view();
        if (held) this.#report(event, held, event.buttons);
      },
      // A second button going down arrives as a move.
      onMove: (event) => held && this.#report(event, held, event.buttons),
      onEnd: (event) => {
        if (held && event) this.#report(event, held, 0);
        else if (held) this.#drop();
      },
    });
    this.#drags.push(drag);
    element.addEventListener("pointermove", (event) => {
      if (!drag.isDown && !this.#buttons && event.pointerType !== "touch") this.#report(event, view(), 0);
    });
    element.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    return drag;
  }

  letGo() {
    for (const drag of this.#drags) drag.cancel();
  }

  #drop() {
    this.#buttons = 0;
    this.#say("blur");
  }

  #report({ clientX, clientY }, { box, source }, buttons) {
    const x = source.x + ((clientX - box.x) * source.width) / box.width;
    const y = source.y + ((clientY - box.y) * source.height) / box.height;
    this.#say("move", Math.floor(x), Math.floor(y));
    for (const [name, bit] of Object.entries(BUTTON_BITS)) {
      if ((buttons ^ this.#buttons) & bit) this.#say(buttons & bit ? "down" : "up", name);
    }
    this.#buttons = buttons & (BUTTON_BITS.left | BUTTON_BITS.right);
  }

  #scroll(event) {
    if (event.ctrlKey || event.metaKey) return; // the browser's zoom
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const pixels = event.deltaY * (isInPixels ? 1 : WHEEL_STEP);
    this.#scrolled = pixels * this.#scrolled < 0 ? pixels : this.#scrolled + pixels;
    if (Math.abs(this.#scrolled) < WHEEL_STEP) return;
    this.#say("wheel", -Math.sign(this.#scrolled));
    this.#scrolled = 0;
  }
}
