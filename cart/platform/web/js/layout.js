// Where everything goes, in CSS pixels: the picture, and beside or below it the touch controls.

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
function fit(room, square) {
  const aspect = square ? CANVAS.width / CANVAS.height : 4 / 3;
  const width = Math.max(Math.min(room.width, room.height * aspect), 1);
  return centred(room, width, width / aspect);
}

/** The ST's picture stands in a 4:3 border, which gives way in a small window. */
function framed(room, square) {
  const [picture, frame] = [fit(room, square), fit(room, false)];
  if (!square) return { picture, frame };
  if (frame.width <= ALWAYS_BORDERED) {
    return { picture, frame: centred(room, picture.width, Math.min(room.height, (picture.width * 3) / 4)) };
  }
  const pixel = Math.floor((frame.width * devicePixelRatio * MOST_OF_FRAME) / ST.width) / devicePixelRatio;
  return { picture: centred(room, ST.width * pixel, ST.height * pixel), frame };
}

/** With a mouse, the monitor takes the window, and the buttons stand beside its picture. */
function layOutForMouse(window, square, { hasTools, needsTools }) {
  function within(room) {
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

/** By touch, the picture's size depends on the window and the machine, and never on the keys. */
function layOutForTouch(window, square, offer, canEnlarge) {
  const panelWidth = Math.max(NARROWEST_PANEL, Math.round(window.width * PANEL_SHARE));
  const above = { ...window, height: window.height - SHORTEST_PANEL };
  const beside = { ...window, width: window.width - panelWidth };
  const isUpright = fit(above, false).width >= fit(beside, false).width;
  const picture = isUpright ? { ...fit(above, square), y: 0 } : { ...fit(beside, square), x: 0 };
  const [x, y] = isUpright ? [0, picture.height] : [picture.width, 0];
  const panel = inset({ x, y, width: window.width - x, height: window.height - y });
  return { picture, ...layOutPanel(panel, offer, isUpright, (box) => canEnlarge(box, picture)) };
}

/** The keys are at the bottom, under the thumbs. A close-up or a slider folds some of them away. */
function layOutPanel(panel, offer, isUpright, canEnlarge) {
  const columns = Math.max(2, Math.floor(panel.width / KEY_WIDTH));
  const typing = offer.keyboard.length;
  const allRows = Math.ceil(offer.keys.length / columns);
  const rowsWithin = (height, row) => Math.floor(height / row) - typing;

  function withRows(rows, tallest) {
    rows = clamp(rows, 1, Math.max(allRows, 1));
    const reserved = offer.slider ? SLIDER.shortest : offer.dial ? DIAL_HEIGHT + GAP : 0;
    const height = Math.min((rows + typing) * tallest, panel.height - reserved);
    const keys = { ...panel, y: panel.y + panel.height - height, height };
    const stage = { ...panel, height: panel.height - height - GAP };
    return { panel, keys, columns, rows, ...layOutStage(stage, offer) };
  }

  const fewRows = Math.max(hasLetters(offer) ? 1 : 2, rowsWithin(panel.height * 0.35, KEY_ROW.usual));
  const folded = withRows(fewRows, hasLetters(offer) ? KEY_ROW.least : KEY_ROW.usual);
  const shows = ({ spare }) => spare.height >= SHORTEST_CLOSE_UP && canEnlarge(spare);
  const mayFold = isUpright || offer.dial || offer.slider || folded.rows >= allRows;
  if (mayFold && shows(folded)) return { ...folded, closeUp: folded.spare, spare: null };
  if (offer.dial || offer.slider) return folded;
  return withRows(rowsWithin(panel.height, KEY_ROW.least), KEY_ROW.most);
}

/** The slider is on the right and the dial below. What is left is `spare`. */
function layOutStage(stage, offer) {
  const width = stage.width - (offer.slider ? SLIDER.width + GAP : 0);
  const height = stage.height - (offer.dial ? DIAL_HEIGHT + GAP : 0);
  return {
    slider: offer.slider ? { ...stage, x: stage.x + width + GAP, width: SLIDER.width } : null,
    dial: offer.dial ? { x: stage.x, y: stage.y + height + GAP, width, height: DIAL_HEIGHT } : null,
    spare: { ...stage, width, height: Math.max(height, 0) },
  };
}

/** Its keyboard is the tall one, and not two rows of digits. */
function hasLetters(offer) {
  return offer.keyboard.length > 2;
}

function centred(room, width, height) {
  return { x: (room.width - width) / 2, y: (room.height - height) / 2, width, height };
}

function inset({ x, y, width, height }) {
  return { x: x + GAP, y: y + GAP, width: width - 2 * GAP, height: height - 2 * GAP };
}
