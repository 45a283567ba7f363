// Which of a screen's commands get a key in view, and which go under More.

const MOST_KEYS = 8;
const GAP = 6; // this and the other lengths are CSS pixels, as in panel.css
/** @type {Record<string, number>} */
const NARROWEST = { plain: 44, quiet: 52, main: 96 }; // by a key's kind
const CHARACTER = 8;
const PADDING = 12;

/**
 * Esc and More are always at the bottom left, and the main key at the bottom right.
 * @param {Offer} offer
 * @param {Key} more the key that opens the rest
 * @param {number} width
 * @param {boolean} mayTakeTwoRows
 */
export function arrangeKeys(offer, more, width, mayTakeTwoRows) {
  const [escape, help] = ["esc", "f1"].map((chord) => offer.buttons.filter((key) => key.chord === chord));
  const rest = offer.buttons.filter((key) => !escape.includes(key) && !help.includes(key));
  const left = [...escape, ...(offer.is_demo ? [] : [more])].map((key) => ({ ...key, kind: "quiet" }));
  const main = hasMainKey(offer) ? rest.splice(0, 1).map((key) => ({ ...key, kind: "main" })) : [];

  let room = MOST_KEYS - left.length - main.length;

  /** It takes keys off the front of `rest`, for as long as they fit beside the `others`. */
  function fill(/** @type {Key[]} */ others) {
    const row = [];
    while (rest.length && room > 0 && widthOf([...others, ...row, rest[0]]) <= width) {
      row.push(...rest.splice(0, 1));
      room--;
    }
    return row;
  }

  const needsTwoRows = mayTakeTwoRows && widthOf([...left, ...rest, ...main]) > width;
  const upper = needsTwoRows ? fill([]) : [];
  const lower = needsTwoRows && main.length ? [] : fill([...left, ...main]);
  const rows = [upper, [...left, ...lower, ...main]];
  return { rows, folded: [...rest, ...offer.more, ...help] };
}

/** A keyboard's Enter, the slider and a list of choices are each a main action already. */
function hasMainKey(/** @type {Offer} */ { keyboard, slider, choices, buttons }) {
  return !keyboard.length && !slider && (!choices.length || /^(enter|space)$/.test(buttons[0]?.chord ?? ""));
}

function widthOf(/** @type {Key[]} */ keys) {
  const width = (/** @type {Key} */ { kind = "plain", label }) =>
    Math.max(NARROWEST[kind], CHARACTER * label.length + PADDING);
  return keys.reduce((sum, key) => sum + GAP + width(key), -GAP);
}
