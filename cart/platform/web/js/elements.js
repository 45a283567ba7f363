// Helpers for making and placing elements, and for following one finger on them.

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** A box is { x, y, width, height }. With none, the element is hidden. */
function place(element, box) {
  element.hidden = !box;
  if (!box) return;
  const { x, y, width, height } = mapSides(box, (length) => `${length}px`);
  Object.assign(element.style, { left: x, top: y, width, height });
}

function mapSides(box, change) {
  return Object.fromEntries(["x", "y", "width", "height"].map((side) => [side, change(box[side], side)]));
}

function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** One pointer, from going down on an element until it lifts. `onEnd` gets no event if it was cut short. */
class Drag {
  #pointer = null;
  #onEnd;

  constructor(element, { onStart, onMove, onEnd }) {
    this.#onEnd = onEnd;
    element.addEventListener("pointerdown", (event) => {
      if (this.isDown) return;
      this.#pointer = event.pointerId;
      element.setPointerCapture(event.pointerId);
      onStart(event);
    });
    const follow = (type, handle) =>
      addEventListener(type, (event) => event.pointerId === this.#pointer && handle(event));
    follow("pointermove", onMove);
    follow("pointerup", (event) => this.#end(event));
    follow("pointercancel", () => this.cancel());
  }

  get isDown() {
    return this.#pointer !== null;
  }

  cancel() {
    if (this.isDown) this.#end(null);
  }

  #end(event) {
    this.#pointer = null;
    this.#onEnd(event);
  }
}
