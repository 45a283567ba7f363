// The dial: a thumbwheel for fine aim. A drag turns it, and a tap on either half is one notch.

const NOTCH = 3; // CSS pixels of drag
const TAP_SLOP = 6; // a finger that moves less than this has only tapped

class Dial {
  element = add(document.body, "div", { id: "f89-dial" });
  #label = add(this.element, "span");
  #say;
  #from = 0; // where the finger was at the last notch
  #hasTurned = false;
  #notches = 0;

  constructor({ say }) {
    this.#say = say;
    this.drag = new Drag(this.element, {
      onStart: ({ clientX }) => {
        this.#from = clientX;
        this.#hasTurned = false;
      },
      onMove: (event) => this.#move(event),
      onEnd: (event) => event && !this.#hasTurned && this.#tap(event),
    });
  }

  show(label) {
    this.#label.textContent = `◄ ${label} ►`;
    if (!label) this.drag.cancel();
  }

  #move({ clientX }) {
    const travel = clientX - this.#from;
    if (!this.#hasTurned) {
      if (Math.abs(travel) < TAP_SLOP) return;
      this.#hasTurned = true;
      this.#from += Math.sign(travel) * (TAP_SLOP - NOTCH);
    }
    const notches = Math.trunc((clientX - this.#from) / NOTCH);
    this.#from += notches * NOTCH;
    if (notches) this.#turn(notches);
  }

  #tap({ clientX }) {
    const { x, width } = this.element.getBoundingClientRect();
    this.#turn(clientX < x + width / 2 ? -1 : 1);
  }

  #turn(notches) {
    this.#notches += notches;
    this.element.style.setProperty("--turned", `${this.#notches * NOTCH}px`);
    this.#say("dial", notches);
  }
}
