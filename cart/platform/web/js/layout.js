// Where everything goes, in CSS pixels: the picture, and beside or below it the touch controls.

import { CANVAS, clamp } from "./elements.js";

/** @typedef {{ picture: Box, columns?: number, rows?: number } & Record<string, any>} Layout */

const GAP = 6;
const KEY_ROW = { least: 38, usual: 46, most: 58 }; // heights, with the gap between rows
const KEY_WIDTH = 69;
const NARROWEST_PANEL = 240; // ten letters across
const PANEL_SHARE = 0.27; // of a wider window
const SHORTEST_PANEL = 250; // a keyboard, and a row of keys above it
const DIAL_HEIGHT = 52;
const SLIDER = { width: 64, shortest: 150 };
const SHORTEST_CLOSE_UP = 90;
const TOOL_SIZE = 30; // a mouse's buttons for full screen and the menu
const ST = { width: 320, height: 200 };
const ALWAYS_BORDERED = 1280; // a wider frame can spare a border at the sides
const MOST_OF_FRAME = 0.95;

/** The largest picture in the middle of the room: 4:3 for the PC, and `square` pixels for the ST. */
function fit(/** @type {Size} */ room, /** @type {boolean} */ square) {
  const aspect = square ? CANVAS.width / CANVAS.height : 4 / 3;
  const width = Math.max(Math.min(room.width, room.height * aspect), 1);
  return centred(room, width, width / aspect);
}

/** The ST's picture stands in a 4:3 border, which gives way in a small window. */
function framed(/** @type {Size} */ room, /** @type {boolean} */ square) {
  const [picture, frame] = [fit(room, square), fit(room, false)];
  if (!square) return { picture, frame };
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

// By touch, the picture's size depends on the window and the machine, and never on the keys.
/** @type {(window: Size, square: boolean, offer: Offer, canEnlarge: (box: Box, picture: Box) => unknown) => Layout} */
export function layOutForTouch(window, square, offer, canEnlarge) {
  const panelWidth = Math.max(NARROWEST_PANEL, Math.round(window.width * PANEL_SHARE));
  const above = { ...window, height: window.height - SHORTEST_PANEL };
  const beside = { ...window, width: window.width - panelWidth };
  const isUpright = fit(above, false).width >= fit(beside, false).width;
  const picture = isUpright ? { ...fit(above, square), y: 0 } : { ...fit(beside, square), x: 0 };
  const [x, y] = isUpright ? [0, picture.height] : [picture.width, 0];
  const panel = { x: x + GAP, y: y + GAP, width: window.width - x - 2 * GAP, height: window.height - y - 2 * GAP };
  return { picture, ...layOutPanel(panel, offer, isUpright, (box) => canEnlarge(box, picture)) };
}

// The keys are at the bottom, under the thumbs. A close-up or a slider folds some of them away.
/** @type {(panel: Box, offer: Offer, isUpright: boolean, canEnlarge: (box: Box) => unknown) => object} */
function layOutPanel(panel, offer, isUpright, canEnlarge) {
  const columns = Math.max(2, Math.floor(panel.width / KEY_WIDTH));
  const typing = offer.keyboard.length;
  const allRows = Math.ceil(offer.keys.length / columns);
  const hasLetters = typing > 2; // and not two rows of digits

  function withRows(/** @type {number} */ rows, /** @type {number} */ tallest) {
    rows = clamp(rows, 1, Math.max(allRows, 1));
    const reserved = offer.slider ? SLIDER.shortest : offer.dial ? DIAL_HEIGHT + GAP : 0;
    const height = Math.min((rows + typing) * tallest, panel.height - reserved);
    const keys = { ...panel, y: panel.y + panel.height - height, height };
    const stage = { ...panel, height: panel.height - height - GAP };
    return { panel, keys, columns, rows, ...layOutStage(stage, offer) };
  }

  const fewRows = Math.max(hasLetters ? 1 : 2, Math.floor((panel.height * 0.35) / KEY_ROW.usual) - typing);
  const folded = withRows(fewRows, hasLetters ? KEY_ROW.least : KEY_ROW.usual);
  const mayFold = isUpright || offer.dial || offer.slider || folded.rows >= allRows;
  if (mayFold && folded.spare.height >= SHORTEST_CLOSE_UP && canEnlarge(folded.spare))
    return { ...folded, closeUp: folded.spare, spare: null };
  if (offer.dial || offer.slider) return folded;
  return withRows(Math.floor(panel.height / KEY_ROW.least) - typing, KEY_ROW.most);
}

/** The slider is on the right and the dial below. What is left is `spare`. */
function layOutStage(/** @type {Box} */ stage, /** @type {Offer} */ offer) {
  const width = stage.width - (offer.slider ? SLIDER.width + GAP : 0);
  const height = stage.height - (offer.dial ? DIAL_HEIGHT + GAP : 0);
  return {
    slider: offer.slider ? { ...stage, x: stage.x + width + GAP, width: SLIDER.width } : null,
    dial: offer.dial ? { x: stage.x, y: stage.y + height + GAP, width, height: DIAL_HEIGHT } : null,
    spare: { ...stage, width, height: Math.max(height, 0) },
  };
}

function centred(/** @type {Size} */ room, /** @type {number} */ width, /** @type {number} */ height) {
  return { x: (room.width - width) / 2, y: (room.height - height) / 2, width, height };
}
