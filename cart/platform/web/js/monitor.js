// The monitor: it knows what is on the tube, and has it painted, when it changes, by the best means.

import { CANVAS, mapSides } from "./elements.js";
import { PlainPainter } from "./plain_painter.js";
import { TubePainter } from "./tube_painter.js";

const FAINTEST = 1 / 255;

export class Monitor {
  /** @type {Signal} */ signal = {
    pixels: new Uint8Array(CANVAS.width * CANVAS.height),
    width: CANVAS.width,
    tables: Uint8Array.from({ length: 4 * 256 }, (_, at) => at % 256),
    colours: [0],
    tube: /** @type {Tube} */ ({ top: 0, rows: CANVAS.height, square: false }),
  };
  #plain = new PlainPainter();
  /** @type {TubePainter | null} */ #gpu = null;
  /** @type {TubePainter | PlainPainter | null} */ #painter = null;
  #strikesLeft = 0;
  #arranged = "";

  constructor(/** @type {Record<string, string>} */ shaders) {
    this.#connectGpu(shaders);
  }

  /** The part of the canvas that is picture. */
  get source() {
    return { x: 0, y: this.signal.tube.top, width: CANVAS.width, height: this.signal.tube.rows };
  }

  /** Any of the signal's parts. A phosphor goes on fading for some frames after a change. */
  change(/** @type {Partial<Signal>} */ parts) {
    Object.assign(this.signal, parts);
    const { fade } = this.signal.tube;
    const fades = fade && this.#painter === this.#gpu;
    this.#strikesLeft = 1 + (fades ? Math.ceil(Math.log(FAINTEST) / Math.log(fade)) : 0);
  }

  draw(/** @type {Size} */ window, /** @type {View[]} */ views) {
    const { signal } = this;
    const arrangement = JSON.stringify([window, devicePixelRatio, views, signal.tube]);
    const hasChanged = this.#strikesLeft > 0 || arrangement !== this.#arranged;
    if (!this.#choosePainter() && !hasChanged) return;
    const painter = this.#painter ?? this.#plain;
    if (arrangement !== this.#arranged) {
      const inDevice = views.map((view) => this.#enlarged(view));
      if (painter.arrange(inDevice, signal.tube, inDots({ x: 0, y: 0, ...window }))) this.#strikesLeft ||= 1;
      this.#arranged = arrangement;
    }
    if (this.#strikesLeft) painter.strike(signal);
    this.#strikesLeft = Math.max(this.#strikesLeft - 1, 0);
    painter.paint(signal.tube);
  }

  /** Returns whether the painter has changed. */
  #choosePainter() {
    const painter = this.#gpu ?? this.#plain;
    if (painter === this.#painter) return false;
    for (const it of [this.#plain, this.#gpu]) if (it) it.element.hidden = it !== painter;
    this.#painter = painter;
    this.#arranged = "";
    this.#strikesLeft = 1;
    return true;
  }

  /** The view's frame, and where the whole picture would be at the view's scale. */
  #enlarged(/** @type {View} */ { box, source, frame = box }) {
    const [wide, tall] = [box.width / source.width, box.height / source.height];
    const whole = this.source;
    const [x, y] = [box.x - source.x * wide, box.y - (source.y - whole.y) * tall];
    const picture = { x, y, width: whole.width * wide, height: whole.height * tall };
    return { frame: inDots(frame), picture: inDots(picture) };
  }

  /** A phone may take the GPU away from a hidden page, and give it back later. */
  #connectGpu(/** @type {Record<string, string>} */ shaders) {
    try {
      this.#gpu = new TubePainter(shaders);
    } catch {
      return;
    }
    const { element } = this.#gpu;
    element.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      element.remove();
      this.#gpu = null;
    });
    element.addEventListener("webglcontextrestored", () => this.#connectGpu(shaders));
  }
}

/** A box in the device's own pixels. */
const inDots = (/** @type {Box} */ box) => mapSides(box, (length) => Math.round(length * devicePixelRatio));
