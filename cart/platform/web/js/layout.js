// Where the picture and the panel go, in CSS pixels.

import { CANVAS, centred } from "./elements.js";

/** @typedef {{ picture: Box, frame?: Box, panel?: Box, tools?: Box | null }} Layout */

const NARROWEST_PANEL = 260; // ten letters across
const PANEL_SHARE = 0.3; // of a wider window
const SHORTEST_PANEL = 320; // a keyboard, a row of keys and a few words
const TOOL_SIZE = 30; // a mouse's buttons for full screen and the menu
const ST = { width: 320, height: 200 };
const ALWAYS_BORDERED = 1280; // a wider frame can spare a border at the sides
const MOST_OF_FRAME = 0.95; // the rest is the border

/** The largest picture in the middle of the room: 4:3 for the PC, and `square` pixels for the ST. */
function fit(/** @type {Size} */ room, /** @type {boolean} */ square) {
  const aspect = square ? CANVAS.width / CANVAS.height : 4 / 3;
  const width = Math.max(Math.min(room.width, room.height * aspect), 1);
  return centred(room, width, width / aspect);
}

/** The picture stands in a 4:3 frame, whose border gives way in a small window. tube.py has the same rules. */
function framed(/** @type {Size} */ room, /** @type {boolean} */ square) {
  const [picture, frame] = [fit(room, square), fit(room, false)];
  if (!square) {
    const width = Math.max(frame.width * MOST_OF_FRAME, Math.min(frame.width, CANVAS.width / devicePixelRatio));
    return { picture: centred(room, width, (width * 3) / 4), frame };
  }
  if (frame.width <= ALWAYS_BORDERED) {
    return { picture, frame: centred(room, picture.width, Math.min(room.height, (picture.width * 3) / 4)) };
  }
  const pixel = Math.floor((frame.width * devicePixelRatio * MOST_OF_FRAME) / ST.width) / devicePixelRatio;
  return { picture: centred(room, ST.width * pixel, ST.height * pixel), frame };
}

// With a mouse, the monitor takes the window, and the buttons stand beside its picture.
/** @type {(window: Size, square: boolean, hasTools: boolean, needsTools: boolean) => Layout} */
export function layOutForMouse(window, square, hasTools, needsTools) {
  function within(/** @type {Size} */ room) {
    const { picture, frame } = framed(room, square);
    const isColumn = window.width - picture.x - picture.width >= TOOL_SIZE - 0.5;
    const isRow = window.height - picture.y - picture.height >= TOOL_SIZE - 0.5;
    const [width, height] = isColumn ? [TOOL_SIZE, 2 * TOOL_SIZE] : [2 * TOOL_SIZE, TOOL_SIZE];
    const corner = { x: window.width - width, y: window.height - height, width, height };
    return { picture, frame, tools: hasTools && (isColumn || isRow) ? corner : null };
  }

  const whole = within(window);
  if (whole.tools || !hasTools) return whole;
  const narrower = within({ ...window, width: window.width - TOOL_SIZE });
  const shorter = within({ ...window, height: window.height - TOOL_SIZE });
  const smaller = narrower.picture.width >= shorter.picture.width ? narrower : shorter;
  // A button for full screen is not worth a picture with fewer dots than the canvas has.
  return needsTools || smaller.picture.width * devicePixelRatio >= CANVAS.width ? smaller : whole;
}

/** By touch, the picture's size depends on the window and the machine, and never on the panel's contents. */
export function layOutForTouch(/** @type {Size} */ window, /** @type {boolean} */ square) {
  const panelWidth = Math.max(NARROWEST_PANEL, Math.round(window.width * PANEL_SHARE));
  const above = { ...window, height: window.height - SHORTEST_PANEL };
  const beside = { ...window, width: window.width - panelWidth };
  const isUpright = fit(above, false).width >= fit(beside, false).width;
  const picture = isUpright ? { ...fit(above, square), y: 0 } : { ...fit(beside, square), x: 0 };
  const [x, y] = isUpright ? [0, Math.ceil(picture.height)] : [Math.ceil(picture.width), 0];
  return /** @type {Layout} */ ({ picture, panel: { x, y, width: window.width - x, height: window.height - y } });
}
