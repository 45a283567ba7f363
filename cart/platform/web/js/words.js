// The scene's words as wrapped text: its heading, its paragraphs and the line that is being typed.

import { add } from "./elements.js";

const FRAME = 8; // CSS pixels of the window's height that are neither heading nor text
const MARGIN = 12; // around a heading with no text
const SILENT_SWITCH = "No sound? An iPhone's silent switch mutes the game.";
const IS_IPHONE = /iPhone/.test(navigator.userAgent);

export class Words {
  constructor(/** @type {Element} */ parent) {
    this.element = add(add(parent, "div", { id: "f89-desk" }), "section", { id: "f89-words", ariaLive: "polite" });
    this.heading = add(this.element, "h1");
    this.text = add(this.element, "div", { id: "f89-text", tabIndex: 0 });
    this.line = add(parent, "p", { id: "f89-line", role: "textbox", ariaLabel: "Your answer", tabIndex: 0 });
  }

  /** A paragraph that stays is left alone, so a screen reader announces only what is new. */
  show(/** @type {Offer} */ { heading, text, choices }) {
    const title = heading || "Floppy '89";
    if (this.heading.textContent !== title) this.heading.textContent = title;
    const wanted = text.split("\n").filter((paragraph) => paragraph.trim());
    if (IS_IPHONE && [heading, ...choices].some((it) => /^(Sound|Volume)/.test(it))) wanted.push(SILENT_SWITCH);
    wanted.forEach((marked, at) => {
      const rest = this.#paragraphs.slice(at);
      const kept = rest.findIndex((paragraph) => paragraph.dataset.marked === marked);
      if (kept < 0) this.text.insertBefore(paragraphOf(marked), rest[0] ?? null);
      else for (const paragraph of rest.slice(0, kept)) paragraph.remove();
    });
    for (const paragraph of this.#paragraphs.slice(wanted.length)) paragraph.remove();
  }

  showLine(/** @type {Offer} */ { line, keyboard }) {
    this.line.hidden = !line || !(keyboard.length || line.join(""));
    this.line.replaceChildren(line?.[0] ?? "", document.createElement("ins"), line?.[1] ?? "");
  }

  /** The height that the first paragraph needs, with the heading and the frame. */
  get leastHeight() {
    const first = this.#paragraphs[0]?.offsetHeight ?? MARGIN;
    return this.heading.offsetHeight + FRAME + first;
  }

  get overflows() {
    return this.text.scrollHeight > this.text.clientHeight;
  }

  unfold() {
    for (const element of [this.element, ...this.#paragraphs]) element.className = "";
  }

  /**
   * If `on`, the paragraphs after the first that do not fit whole, or within `most` pixels, are left
   * to screen readers, and a mark says that there are more.
   */
  fold(/** @type {boolean} */ on, most = Infinity) {
    this.unfold();
    const room = Math.min(this.text.clientHeight + 1, most);
    const hidden = on ? this.#paragraphs.slice(1).filter((it) => it.offsetTop + it.offsetHeight > room) : [];
    for (const paragraph of hidden) paragraph.className = "f89-unseen";
    this.element.className = this.overflows ? "f89-scrolls" : hidden.length ? "f89-folded" : "";
  }

  get #paragraphs() {
    return [...this.text.querySelectorAll("p")];
  }
}

/** Braces mark a highlight. Nothing in the text is ever read as HTML. */
function paragraphOf(/** @type {string} */ marked) {
  const paragraph = document.createElement("p");
  paragraph.dataset.marked = marked;
  marked.split(/\{(.*?)\}/).forEach((piece, at) => {
    if (at % 2) add(paragraph, "b", { textContent: piece });
    else paragraph.append(piece);
  });
  return paragraph;
}
