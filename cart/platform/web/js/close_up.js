// The close-up: which part of the canvas it shows, as the screen's chosen area moves about.

import { centred, clamp, mapSides } from "./elements.js";

const LEAST_GAIN = 1.15; // over the picture, or the room is better spent on words
const GOOD_GAIN = 1.6;
const MOST_GAIN = 4;
const STEADY_FOR = 700; // milliseconds after a finger lifts, so that a second tap hits the same spot
const GLIDE = 0.25; // of the way, each frame

/**
 * The view that shows `area` as large as will go in `room`, or null if that is hardly larger than
 * `picture` has it. A tall area may be widened as far as square pixels. Beside a dial, the area
 * follows the player's aim and may be cropped. Nothing outside the area is shown, as it may hold
 * text that would be cut.
 * @type {(area: Box, room: Box, picture: View, offer: Offer) => View | null}
 */
export function closeUpView(area, room, picture, { dial }) {
  const { source } = picture;
  const [wide, tall] = [picture.box.width / source.width, picture.box.height / source.height];
  const [toFitWidth, toFitHeight] = [room.width / area.width / wide, room.height / area.height / tall];
  const across = Math.min(dial ? Math.max(toFitWidth, toFitHeight, GOOD_GAIN) : toFitWidth, MOST_GAIN);
  const down = dial ? across : Math.min(toFitHeight, across);
  const gain = Math.max(down, Math.min(across, (down * tall) / wide, GOOD_GAIN));
  if (gain < LEAST_GAIN) return null;
  const width = Math.min(room.width / (wide * gain), area.width, source.width);
  const height = Math.min(room.height / (tall * down), area.height, source.height);
  const x = clamp(area.x + (area.width - width) / 2, source.x, source.x + source.width - width);
  const y = clamp(area.y + (area.height - height) / 2, source.y, source.y + source.height - height);
  return { box: centred(room, width * wide * gain, height * tall * down), source: { x, y, width, height } };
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
