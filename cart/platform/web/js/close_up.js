// The close-up: which part of the canvas it shows, as the screen's chosen area moves about.

import { clamp, mapSides } from "./elements.js";

const LEAST_GAIN = 1.15; // over the picture, or the room is better spent on keys
const GOOD_GAIN = 1.6;
const MOST_GAIN = 4;
const STEADY_FOR = 700; // milliseconds after a finger lifts, so that a second tap hits the same spot
const GLIDE = 0.25; // of the way, each frame

/**
 * The part of the canvas that shows `area` as large as will go in `box`, with context to fill it,
 * or null if that is hardly larger than `picture` has it. A tall area may be widened as far as
 * square pixels. Above a keyboard it loses its top and bottom, and beside a dial any of its edges.
 * @type {(area: Box, box: Box, picture: View, offer: Offer) => Box | null}
 */
export function closeUpView(area, box, picture, offer) {
  const { source } = picture;
  const [wide, tall] = [picture.box.width / source.width, picture.box.height / source.height];
  const across = clamp(box.width / area.width / wide, offer.dial ? GOOD_GAIN : 0, MOST_GAIN);
  const down = offer.dial || offer.keyboard.length > 2 ? across : Math.min(box.height / area.height / tall, across);
  const gain = Math.max(down, Math.min(across, (down * tall) / wide, GOOD_GAIN));
  if (gain < LEAST_GAIN) return null;
  const width = Math.min(box.width / (wide * gain), source.width);
  const height = Math.min(box.height / (tall * down), source.height);
  return {
    x: clamp(area.x + (area.width - width) / 2, source.x, source.x + source.width - width),
    y: clamp(area.y + (area.height - height) / 2, source.y, source.y + source.height - height),
    width,
    height,
  };
}

export class CloseUp {
  source = { x: 0, y: 0, width: 1, height: 1 }; // the part of the canvas that is on show
  #touchedAt = -Infinity;
  #isAnchored = false;

  /** While a finger is down, and for a moment after, nothing moves under it. */
  touch() {
    this.#touchedAt = performance.now();
    this.#isAnchored = true;
  }

  /** The player or the screen has turned to something else, so the view may follow at once. */
  release() {
    this.#isAnchored = false;
  }

  /** One frame's step towards `target`, the view of `area`. */
  follow(/** @type {Box} */ area, /** @type {Box} */ target) {
    if (this.#isAnchored && this.#staysPut(area)) return;
    this.release();
    const from = this.source;
    this.source = mapSides(target, (to, side) =>
      Math.abs(to - from[side]) < 0.5 ? to : to + (from[side] - to) * (1 - GLIDE),
    );
  }

  /** After a touch on the close-up, it moves on only if the area's centre has come near an edge. */
  #staysPut(/** @type {Box} */ area) {
    const { x, y, width, height } = this.source;
    const across = (area.x + area.width / 2 - x) / width;
    const down = (area.y + area.height / 2 - y) / height;
    const isCentral = [across, down].every((share) => share > 0.15 && share < 0.85);
    return isCentral || performance.now() - this.#touchedAt < STEADY_FOR;
  }
}
