// The tube without a GPU: plain canvases that the browser stretches, under a mask of scanlines.
// It has TubePainter's frame, colours and lines, and no glow or fade.

import { CANVAS, add, inCssPixels, place, same } from "./elements.js";
import { PENS, rowsOf } from "./tube_painter.js";

const MASK_DEPTH = 0.35; // of the tube's, as a mask can only darken
const FEWEST_DOTS_A_LINE = 2.5; // with fewer, lines would beat with the device's rows

export class PlainPainter {
  element = add(document.body, "div", { id: "f89-plain" });
  #image = new ImageData(CANVAS.width, CANVAS.height);
  #panes = /** @type {Pane[]} */ ([]);
  #inks = new Uint32Array(0); // of the last strike, unless the canvases do not hold that
  #pens = new Uint32Array(0); // its pixels, four to a number

  strike(/** @type {Signal} */ signal) {
    const { pixels, width, tables, colours, tube } = signal;
    const gain = 1 / (1 - (this.#panes[0]?.shade ?? 0) / 2); // what the mask takes is given back
    const channels = (/** @type {number} */ colour) => [16, 8, 0].map((shift) => ((colour >> shift) & 255) * gain);
    const rgba = new Uint32Array(new Uint8ClampedArray(colours.flatMap((it) => [...channels(it), 255])).buffer);
    const inks = new Uint32Array(tables).map((colour) => rgba[colour]);
    const pens = new Uint32Array(pixels.buffer);
    const { height, zoom, margin } = rowsOf(signal);
    const isAlike = pens.length === this.#pens.length && inks.every((ink, at) => ink === this.#inks[at]);
    const [first, end] = isAlike ? rowsThatDiffer(pens, this.#pens, width / 4) : [0, height];
    [this.#inks, this.#pens] = [inks, pens.slice()];
    const dots = new Uint32Array(this.#image.data.buffer);
    const apart = width === CANVAS.width ? 1 : 0; // how far a pair's right pen is from its left
    for (let row = first * zoom; row < end * zoom; row++) {
      const [left, right] = [2 * PENS * (row % 2), 2 * PENS * (row % 2) + PENS];
      let from = Math.floor(row / zoom) * width;
      for (let at = (margin + row) * CANVAS.width, last = at + CANVAS.width; at < last; at += 2, from += 1 + apart) {
        dots[at] = inks[left + pixels[from]];
        dots[at + 1] = inks[right + pixels[from + apart]];
      }
    }
    const [top, bottom] = [margin + first * zoom, margin + end * zoom];
    const border = colours[tube.border];
    for (const { frame, picture } of this.#panes) {
      picture.getContext("2d")?.putImageData(this.#image, 0, -tube.top, 0, top, CANVAS.width, bottom - top);
      frame.style.background = border ? `rgb(${channels(border)})` : "";
    }
  }

  /** Returns whether it must be struck again, since a canvas is new. */
  arrange(/** @type {Placement[]} */ views, /** @type {Tube} */ tube) {
    const shape = () => this.#panes.map(({ picture, shade }) => [picture.height, shade]);
    const before = shape();
    for (const { frame } of this.#panes.splice(views.length)) frame.remove();
    views.forEach((view, at) => (this.#panes[at] ??= new Pane(this.element)).arrange(view, tube));
    const isNew = !same(shape(), before);
    if (isNew) this.#inks = new Uint32Array(0);
    return isNew;
  }

  paint() {} // the browser does it
}

/** The first, and one past the last. @type {(numbers: Uint32Array, others: Uint32Array, perRow: number) => number[]} */
function rowsThatDiffer(numbers, others, perRow) {
  let [first, end] = [0, numbers.length];
  while (first < end && numbers[first] === others[first]) first++;
  while (end > first && numbers[end - 1] === others[end - 1]) end--;
  return [Math.floor(first / perRow), Math.ceil(end / perRow)];
}

/** One view: a frame that crops the picture, and the mask over it. */
class Pane {
  shade = 0; // how dark the mask is between two lines
  #mask;
  /** @type {unknown} */ #masked = null;

  constructor(/** @type {Node} */ parent) {
    this.frame = add(parent, "div");
    this.picture = add(this.frame, "canvas", CANVAS);
    this.#mask = add(this.frame, "canvas", { width: 1 });
  }

  arrange(/** @type {Placement} */ { frame, picture }, /** @type {Tube} */ tube) {
    const within = { ...picture, x: picture.x - frame.x, y: picture.y - frame.y };
    place(this.frame, inCssPixels(frame));
    place(this.picture, inCssPixels(within));
    if (this.picture.height !== tube.rows) this.picture.height = tube.rows;
    // Smoothing blurs a little, but without it strokes are uneven at any other scale.
    const isWhole = picture.width % CANVAS.width === 0 && picture.height % tube.rows === 0;
    this.picture.style.imageRendering = isWhole ? "pixelated" : "auto";

    const pitch = picture.height / tube.lines;
    this.shade = pitch >= FEWEST_DOTS_A_LINE || pitch === 2 ? tube.depth * MASK_DEPTH : 0;
    place(this.#mask, this.shade ? inCssPixels(within) : null);
    if (this.shade && !same([this.shade, pitch], this.#masked)) this.#drawMask(picture.height, pitch);
  }

  #drawMask(/** @type {number} */ height, /** @type {number} */ pitch) {
    const image = new ImageData(1, height);
    const phase = Number.isInteger(pitch) ? 1 : 0.5; // so that a gap is a whole row, where it can be
    for (let row = 0; row < height; row++) {
      image.data[4 * row + 3] = (255 * this.shade * (1 + Math.cos((2 * Math.PI * (row + phase)) / pitch))) / 2;
    }
    this.#mask.height = height;
    this.#mask.getContext("2d")?.putImageData(image, 0, 0);
    this.#masked = [this.shade, pitch];
  }
}
