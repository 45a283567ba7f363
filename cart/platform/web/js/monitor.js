// The monitor: it knows what is on the tube, and has it painted, when it changes, by the best means.

const CANVAS = { width: 640, height: 400 };
const PENS = 256;
const FAINTEST = 1 / 255;
// A GPU that is only emulated needs several frames for one picture, so it gets only the still ones.
// `busy` gains 1 at each change and loses `leak` each frame.
const BUSY = { leak: 1 / 12, tooMuch: 2.5, most: 4 };

class Monitor {
  // As Signal in machine/tube.py, with the four tables end to end.
  signal = {
    pixels: new Uint8Array(CANVAS.width * CANVAS.height),
    width: CANVAS.width,
    tables: Uint8Array.from({ length: 4 * PENS }, (_, at) => at % PENS),
    colours: [0],
    tube: { top: 0, rows: CANVAS.height, square: false }, // the fields of Tube in machine/tube.py
  };
  #shaders;
  #plain = new PlainPainter();
  #gpu = null;
  #painter = null;
  #strikesLeft = 0;
  #arranged = null;
  #busy = 0;

  constructor(shaders) {
    this.#shaders = shaders;
    this.#connectGpu();
  }

  /** The part of the canvas that is picture. */
  get source() {
    return { x: 0, y: this.signal.tube.top, width: CANVAS.width, height: this.signal.tube.rows };
  }

  /** Any of the signal's parts. A phosphor goes on fading for some frames after a change. */
  change(parts) {
    Object.assign(this.signal, parts);
    const { fade } = this.signal.tube;
    const fades = fade && this.#painter === this.#gpu;
    this.#strikesLeft = 1 + (fades ? Math.ceil(Math.log(FAINTEST) / Math.log(fade)) : 0);
  }

  /** Each view shows a `source` on the canvas in a `box` on the page, inside a `frame` if it has one. */
  draw(window, views) {
    const { signal } = this;
    const arrangement = JSON.stringify([window, devicePixelRatio, views, signal.tube]);
    const hasChanged = this.#strikesLeft > 0 || arrangement !== this.#arranged;
    if (!this.#choosePainter(hasChanged) && !hasChanged) return;
    if (arrangement !== this.#arranged) {
      const inDevice = views.map((view) => this.#enlarged(view));
      if (this.#painter.arrange(inDevice, signal.tube, inDots({ x: 0, y: 0, ...window }))) this.#strikesLeft ||= 1;
      this.#arranged = arrangement;
    }
    if (this.#strikesLeft) this.#painter.strike(signal);
    this.#strikesLeft = Math.max(this.#strikesLeft - 1, 0);
    this.#painter.paint(signal.tube);
  }

  /** Returns whether it is another than before. */
  #choosePainter(hasChanged) {
    this.#busy = clamp(this.#busy + hasChanged - BUSY.leak, 0, BUSY.most);
    const isBusy = this.#busy > (this.#painter === this.#plain ? 0 : BUSY.tooMuch);
    const painter = this.#gpu && !(this.#gpu.isEmulated && isBusy) ? this.#gpu : this.#plain;
    if (painter === this.#painter) return false;
    for (const it of [this.#plain, this.#gpu]) if (it) it.element.hidden = it !== painter;
    this.#painter = painter;
    this.#arranged = null;
    this.#strikesLeft = 1;
    this.#gpu?.forget();
    return true;
  }

  /** The view's frame, and where the whole picture would be at the view's scale. */
  #enlarged({ box, source, frame = box }) {
    const [wide, tall] = [box.width / source.width, box.height / source.height];
    const whole = this.source;
    const picture = {
      x: box.x - source.x * wide,
      y: box.y - (source.y - whole.y) * tall,
      width: whole.width * wide,
      height: whole.height * tall,
    };
    return { frame: inDots(frame), picture: inDots(picture) };
  }

  /** A phone may take the GPU away from a hidden page, and give it back later. */
  #connectGpu() {
    try {
      this.#gpu = new TubePainter(this.#shaders);
    } catch {
      return;
    }
    const { element } = this.#gpu;
    element.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      element.remove();
      this.#gpu = null;
    });
    element.addEventListener("webglcontextrestored", () => this.#connectGpu());
  }
}

/** How many rows of pens a signal has, how many canvas rows each takes, and how many are above them. */
function rowsOf({ pixels, width }) {
  const height = pixels.length / width;
  return { height, zoom: Math.floor(CANVAS.height / height), margin: (CANVAS.height % height) / 2 };
}

/** A box in the device's own pixels. */
function inDots(box) {
  return mapSides(box, (length) => Math.round(length * devicePixelRatio));
}

function inCssPixels(box) {
  return mapSides(box, (dots) => dots / devicePixelRatio);
}
