// What is on the page: the monitor's picture and its close-up, and the panel that the present screen fills.

import { letGoOfButton, press } from "./buttons.js";
import { CloseUp, closeUpView } from "./close_up.js";
import { add, byId, place, same } from "./elements.js";
import { addTools, isFullScreen } from "./full_screen.js";
import { layOutForMouse, layOutForTouch } from "./layout.js";
import { say } from "./messages.js";
import { Panel } from "./panel.js";
import { Pointer } from "./pointer.js";

const CLOSE_UP = 1; // its index among the views
const MOVES_NOTHING = ["chords", "chosen", "places", "notice", "depth", "touch", "close_up"]; // of an offer's fields

export class Screen {
  /** @type {Offer | null} */ offer = null;
  isStale = true; // the layout must be worked out again
  #isTouch = false;
  /** @type {Box | null} */ #area = null; // of the canvas, that the screen wants enlarged
  /** @type {Box | null} */ #closeUpRoom = null; // that the panel leaves for it
  /** @type {Box | null} */ #closeUpBox = null;
  #window = { width: 1, height: 1 };
  #layout = layOutForMouse(this.#window, false, false, false);
  #closeUp = new CloseUp();
  #picture = byId("pyxel-screen");
  #notice = add(document.body, "p", { id: "f89-notice", role: "status" });
  #tools = addTools();

  constructor(/** @type {import("./monitor.js").Monitor} */ monitor, /** @type {boolean} */ isKiosk) {
    this.monitor = monitor;
    this.mayResize = document.fullscreenEnabled && !isKiosk;
    this.panel = new Panel(() => this.#layOut(), this.mayResize);
    this.pointer = new Pointer([this.#picture, this.panel.closeUp], () => this.#views());
    addEventListener("pointerdown", (event) => this.#touched(event), true);
    addEventListener("contextmenu", (event) => byId("f89-dialog") || event.preventDefault());
    // A phone that is turned moves everything from under the fingers.
    addEventListener("resize", () => {
      if (this.#isTouch && document.documentElement.clientWidth !== this.#window.width) this.letGo();
      this.isStale = true;
    });
    document.addEventListener("fullscreenchange", () => (this.isStale = true));
    document.fonts.addEventListener("loadingdone", () => (this.isStale = true));
    this.setTouch(matchMedia("(pointer: coarse)").matches);
    this.#layOut();
  }

  /** The rows of device pixels in a PC's frame, which decide whether scanlines can be shown. */
  get rows() {
    return Math.round(((this.#layout.frame ?? this.#layout.picture).width * devicePixelRatio * 3) / 4);
  }

  /** Python sends only the fields that have changed. */
  changeOffer(/** @type {Partial<Offer>} */ changes) {
    const offer = (this.offer = /** @type {Offer} */ ({ ...this.offer, ...changes }));
    const [x, y, width, height] = offer.close_up ?? [0, 0, 0, 0];
    if (width !== (this.#area?.width ?? 0) || height !== (this.#area?.height ?? 0)) {
      this.isStale = true;
      this.#closeUp.release();
    }
    this.#area = width && height ? { x, y, width, height } : null;
    if ("notice" in changes) this.#notice.textContent = offer.notice;
    if (changes.machine) document.body.dataset.machine = changes.machine;
    if (changes.monitor) document.body.dataset.monitor = changes.monitor;
    this.panel.update(offer, changes);
    if (Object.keys(changes).some((field) => !MOVES_NOTHING.includes(field))) this.isStale = true;
    if ("text" in changes && this.#isHeld) this.panel.refold();
    return offer;
  }

  /** Whatever is held is let go, with no effect. */
  letGo() {
    letGoOfButton();
    for (const { drag } of [this.panel.slider, this.panel.dial, this.pointer]) drag.end();
  }

  setTouch(/** @type {boolean} */ on) {
    // A gamepad also turns touch off, without the page's knowledge.
    if (on !== this.#isTouch || (on && this.offer?.touch === false)) say("Touch", on);
    this.isStale ||= on !== this.#isTouch;
    this.#isTouch = on;
  }

  /** Once a frame. Nothing moves or changes size under a finger that is on the close-up, the dial or the slider. */
  draw() {
    if (this.isStale && !this.#isHeld) this.#layOut();
    const target = this.#closeUpRoom && this.#viewOfArea(this.#closeUpRoom);
    if (this.pointer.heldOn === CLOSE_UP) this.#closeUp.touch();
    else if (target && this.#area) this.#closeUp.follow(this.#area, target.source);
    this.monitor.draw(this.#window, this.#views());
  }

  get #isHeld() {
    return this.pointer.heldOn === CLOSE_UP || this.panel.dial.drag.start || this.panel.slider.drag.start;
  }

  /** @returns {View[]} */
  #views() {
    const picture = { box: this.#layout.picture, source: this.monitor.source, frame: this.#layout.frame };
    return this.#closeUpBox ? [picture, { box: this.#closeUpBox, source: this.#closeUp.source }] : [picture];
  }

  #viewOfArea(/** @type {Box} */ room) {
    return this.#area && this.offer && closeUpView(this.#area, room, this.#views()[0], this.offer);
  }

  #layOut() {
    const { offer, panel } = this;
    const { square } = this.monitor.signal.tube;
    const before = [this.#closeUpBox, this.#layout.picture];
    this.#window = { width: document.documentElement.clientWidth, height: document.documentElement.clientHeight };
    const layout = (this.#layout = this.#isTouch
      ? layOutForTouch(this.#window, square)
      : layOutForMouse(this.#window, square, this.mayResize, isFullScreen()));
    place(this.#picture, layout.picture);
    place(this.#tools, layout.tools);
    place(this.#notice, layout.picture);
    place(panel.element, layout.panel ?? { x: 0, y: 0, width: 1, height: 1 });
    this.#notice.className = layout.panel ? "" : "f89-unseen";
    if (offer && !layout.panel) panel.arrangeUnseen(offer);
    this.#closeUpRoom = offer && layout.panel ? panel.arrange(offer, layout.panel, (it) => this.#viewOfArea(it)) : null;
    const view = this.#closeUpRoom && this.#viewOfArea(this.#closeUpRoom);
    this.#closeUpBox = view?.box ?? null;
    if (view && !same([view.box, layout.picture], before)) this.#closeUp.source = view.source;
    this.isStale = false;
  }

  #touched(/** @type {PointerEvent} */ event) {
    const { closeUp, slider, dial } = this.panel;
    const isOn = (/** @type {Element} */ element) => event.composedPath().includes(element);
    if (event.pointerType !== "pen") this.setTouch(event.pointerType === "touch");
    if (this.offer?.is_demo && !isOn(this.#tools)) {
      event.stopPropagation();
      press("chord", "enter");
    }
    // A second finger may aim while the slider is pulled. Anywhere else, it calls the shot off.
    if (!isOn(slider.element) && !isOn(dial.element)) slider.drag.end();
    if (isOn(closeUp)) this.#closeUp.touch();
    else if (isOn(this.#picture)) this.#closeUp.release();
  }
}
