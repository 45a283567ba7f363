// The panel: the scene's words, its choices and its keys, as HTML. By touch it stands beside or
// below the picture. With a mouse it is out of sight, and serves only screen readers.

import { letGoOfButton, press, showButtons } from "./buttons.js";
import { Dial } from "./dial.js";
import { add, clamp } from "./elements.js";
import { isFullScreen, setFullScreen } from "./full_screen.js";
import { say } from "./messages.js";
import { Slider } from "./slider.js";
import { arrangeKeys } from "./soft_keys.js";
import { Words } from "./words.js";

// These are CSS pixels.
const SHORTEST_CLOSE_UP = 96;
const TALL_PANEL = 400; // has room for a close-up and two rows of keys
const SHORTEST_WORDS = 68; // a heading and two lines
const CHARACTER = 8;
const CHOICE_PADDING = 24;
const CHOICE_ROW = 50;
const MOST_COLUMNS = 5;
const MOST_FOR_WORDS = 0.45; // of the panel's height, above the stage

export class Panel {
  element = add(document.body, "main", { id: "f89-panel", tabIndex: -1 });
  #body = add(this.element, "div", { id: "f89-body" });
  #words = new Words(this.#body);
  #stage = add(this.#body, "div", { id: "f89-stage", ariaHidden: "true" });
  closeUp = add(this.#stage, "div", { id: "f89-close-up" });
  dial = new Dial(this.#stage);
  slider = new Slider(this.#stage);
  #choices = add(this.#body, "div", { id: "f89-choices", role: "group", ariaLabel: "Choices" });
  #sheet = add(this.element, "div", { id: "f89-more", role: "group", ariaLabel: "More commands" });
  #keys = add(this.element, "div", { id: "f89-keys", role: "group", ariaLabel: "Commands" });
  #keyRows = [add(this.#keys, "div"), add(this.#keys, "div")];
  #keyboard = add(this.element, "div", { id: "f89-keyboard", role: "group", ariaLabel: "Keyboard" });
  #places = add(this.element, "div", { id: "f89-places", className: "f89-unseen", role: "group", ariaLabel: "Places" });
  /** @type {"more" | "words" | null} */ unfolded = null; // what the player has opened over the rest
  #wordsHeight = 0; // beside a close-up it only grows during a scene, so the close-up stays still

  constructor(/** @type {() => void} */ onChange, /** @type {boolean} */ offersFullScreen) {
    this.onChange = onChange;
    this.offersFullScreen = offersFullScreen;
    // The click that follows a tap may find the words where a button was, and must not unfold them.
    const words = this.#words.element;
    let isOnWords = false;
    addEventListener("pointerdown", (event) => (isOnWords = event.composedPath().includes(words)), true);
    words.onclick = () => {
      if (isOnWords && (this.unfolded || words.matches(".f89-folded"))) this.unfold(this.unfolded ? null : "words");
    };
  }

  unfold(/** @type {Panel["unfolded"]} */ part) {
    if (part === this.unfolded) return;
    this.unfolded = part;
    this.onChange();
  }

  /** It shows the fields that have changed, but moves nothing: `arrange` does that. */
  update(/** @type {Offer} */ offer, /** @type {Partial<Offer>} */ changes) {
    const has = (/** @type {(keyof Offer)[]} */ ...fields) => fields.some((field) => field in changes);
    if (has("scene")) {
      letGoOfButton();
      [this.unfolded, this.#wordsHeight, this.#words.text.scrollTop] = [null, 0, 0];
    }
    if (has("heading")) this.#body.scrollTop = 0;
    if (has("text")) this.#words.text.scrollTop = 0;
    if (has("heading", "text", "choices")) this.#words.show(offer);
    if (has("line", "keyboard")) this.#words.showLine(offer);
    if (has("dial")) this.dial.show(offer.dial);
    if (has("slider")) this.slider.show(offer.slider);
    if (has("places")) {
      const placeKey = (/** @type {Offer["places"][0]} */ [label, x, y]) => ({ label, action: () => clickAt(x, y) });
      this.#keepingFocus(() => showButtons(this.#places, offer.places.map(placeKey)));
    }
    if (has("choices", "chosen")) {
      const keys = offer.choices.map((label, choice) => ({
        label,
        choice,
        kind: choice === offer.chosen ? "chosen" : "",
      }));
      this.#keepingFocus(() => showButtons(this.#choices, keys));
    }
  }

  /** For a screen reader on a desktop, every command is a button and the keyboard is the real one. */
  arrangeUnseen(/** @type {Offer} */ offer) {
    this.element.className = "f89-unseen";
    this.#stage.hidden = this.#sheet.hidden = true;
    this.unfolded = null;
    this.#showKeys([[], [...offer.buttons, ...offer.more]], []);
  }

  /**
   * Returns the room for the close-up, if there is enough for one that `enlarges` the picture.
   * @type {(offer: Offer, box: Box, enlarges: (closeUp: Box) => unknown) => Box | null}
   */
  arrange(offer, box, enlarges) {
    const { close_up: area, keyboard, slider } = offer;
    const width = this.#keys.clientWidth || box.width;
    const isBelowPicture = box.y > 0;
    const isCrowded = keyboard.length || slider || (area && isBelowPicture && box.height < TALL_PANEL);
    const isOpen = this.unfolded === "more";
    const more = { label: isOpen ? "Less" : "More", action: () => this.unfold(isOpen ? null : "more") };
    const { rows, folded } = arrangeKeys(offer, more, width, !isCrowded);
    const scrolled = [this.#body.scrollTop, this.#words.text.scrollTop]; // which trying a layout would lose
    this.element.className = "";
    this.#showKeys(rows, this.unfolded ? [] : keyboard);
    this.#showSheet(folded);
    if (isOpen) return null;

    const columns = columnsFor(offer.choices, { width, height: box.height * (area ? 0.4 : 0.6) });
    this.#choices.style.setProperty("--columns", String(columns));
    this.#words.unfold();
    const closeUp = this.#arrangeStage(offer, box, enlarges);
    if (this.#stage.hidden) this.#arrangeWords(keyboard.length > 0 && !this.unfolded);
    else this.#words.fold(true);
    [this.#body.scrollTop, this.#words.text.scrollTop] = scrolled;
    return closeUp;
  }

  /** The stage is hidden if it would hold nothing. @type {Panel["arrange"]} */
  #arrangeStage({ close_up: area, dial, slider }, box, enlarges) {
    [this.closeUp.hidden, this.dial.element.hidden, this.slider.element.hidden] = [false, !dial, !slider];
    this.#stage.hidden = !(area || dial || slider) || this.unfolded === "words";
    if (this.#stage.hidden) return null;
    this.element.className = "f89-staged";
    const needed = Math.max(this.#wordsHeight, this.#words.leastHeight);
    this.#wordsHeight = clamp(needed, SHORTEST_WORDS, MOST_FOR_WORDS * box.height);
    this.element.style.setProperty("--words", `${this.#wordsHeight}px`);
    const room = this.closeUp.getBoundingClientRect().toJSON();
    this.closeUp.hidden = room.height < SHORTEST_CLOSE_UP || !enlarges(room);
    this.#stage.hidden = this.closeUp.hidden && !dial && !slider;
    return this.closeUp.hidden ? null : room;
  }

  /** While a finger is on the stage, new words must fit the room that the old ones had. */
  refold() {
    if (this.element.matches(".f89-staged")) this.#words.fold(true);
  }

  /** Short text is set larger. Long text scrolls, or folds above a keyboard. Many choices scroll along with it. */
  #arrangeWords(/** @type {boolean} */ isAboveKeyboard) {
    const words = this.#words;
    this.element.className = "";
    const room = this.#body.clientHeight - this.#choices.offsetHeight - words.line.offsetHeight;
    if (this.#choices.offsetHeight && room < Math.min(words.leastHeight, 2 * SHORTEST_WORDS)) {
      this.element.className = "f89-list";
      words.fold(!this.unfolded, 0); // so that the first choices are in view
      return;
    }
    for (const look of ["f89-roomy f89-large", "f89-roomy", ""]) {
      this.element.className = look;
      if (!words.overflows && words.element.scrollHeight <= words.element.offsetHeight) break;
    }
    words.fold(isAboveKeyboard);
  }

  #showKeys(/** @type {Key[][]} */ rows, /** @type {Key[][]} */ keyboard) {
    this.#keepingFocus(() => rows.forEach((row, at) => showButtons(this.#keyRows[at], row)));
    this.#keyboard.style.setProperty("--rows", String(keyboard.length));
    for (const row of [...this.#keyboard.children].slice(keyboard.length)) row.remove();
    keyboard.forEach((row, at) => {
      const keys = row.map((key) => ({
        ...key,
        kind: key.chord === "enter" ? "main" : key.label.length > 1 ? "word" : "",
      }));
      showButtons(this.#keyboard.children[at] ?? add(this.#keyboard, "div"), keys);
    });
  }

  #showSheet(/** @type {Key[]} */ folded) {
    this.#sheet.hidden = this.unfolded !== "more";
    this.#body.hidden = !this.#sheet.hidden;
    const close = () => this.unfold(null);
    const keys = /** @type {Key[]} */ (folded.map((key) => (key.repeats ? key : { ...key, action: close })));
    const label = isFullScreen() ? "Leave full screen" : "Full screen";
    if (this.offersFullScreen) keys.push({ label, action: () => (close(), setFullScreen(!isFullScreen())) });
    const columns = columnsFor(
      keys.map((key) => key.label),
      this.#sheet.getBoundingClientRect(),
    );
    this.#sheet.style.setProperty("--columns", String(Math.min(columns, 2)));
    this.#keepingFocus(() => showButtons(this.#sheet, this.#sheet.hidden ? [] : keys));
  }

  /** A screen reader whose button has gone goes on from the top of the panel. */
  #keepingFocus(/** @type {() => void} */ change) {
    const focused = document.activeElement;
    change();
    if (focused && !focused.isConnected) this.element.focus();
  }
}

/** As many columns as the labels allow, in rows of equal length. Labels wrap if there would be too many rows. */
function columnsFor(/** @type {string[]} */ labels, /** @type {Size} */ { width, height }) {
  const longest = Math.max(1, ...labels.map((it) => it.length));
  const fit = (/** @type {number} */ characters) => Math.floor(width / (CHARACTER * characters + CHOICE_PADDING));
  const wrapped = labels.length * CHOICE_ROW > height ? Math.min(fit(longest / 2), 2) : 1;
  const most = clamp(Math.max(fit(longest), wrapped), 1, MOST_COLUMNS);
  return Math.ceil(labels.length / Math.ceil(labels.length / most)) || 1;
}

/** @type {(x: number, y: number) => void} */
function clickAt(x, y) {
  say("Move", x, y);
  press("Press", "left");
  say("Release", "left");
}
