// What is on the page: the monitor, and the controls that the present screen has asked for.

import { CloseUp, closeUpView } from "./close_up.js";
import { Dial } from "./dial.js";
import { add, byId, place, same } from "./elements.js";
import { addTools, isFullScreen, setFullScreen } from "./full_screen.js";
import { inGesture } from "./gesture.js";
import { layOutForMouse, layOutForTouch } from "./layout.js";
import { say } from "./messages.js";
import { watchPointer } from "./pointer.js";
import { Slider } from "./slider.js";
import { SoftKeys } from "./soft_keys.js";

const DRIVE = { width: 210, height: 80 }; // the spare room, in CSS pixels, that its picture needs
const FULL_SCREEN_KEY = { label: "Full screen", action: () => inGesture(() => setFullScreen(!isFullScreen())) };

export class Screen {
  /** @type {Offer} */ offer = { keys: [], keyboard: [], chords: [], dial: "", slider: "" };
  isStale = true; // the layout must be worked out again
  #isTouch = false;
  /** @type {Box | null} */ #area = null; // of the canvas, that the screen wants enlarged
  /** @type {Record<string, any>} */ #layout = {};
  #closeUp = new CloseUp();
  #keys = new SoftKeys(() => this.#layOut());
  #dial = new Dial();
  #slider = new Slider();
  #elements = {
    picture: byId("pyxel-screen"),
    closeUp: add(document.body, "div", { id: "f89-close-up" }),
    drive: add(document.body, "div", { id: "f89-drive" }),
    tools: addTools(),
    keys: this.#keys.element,
    dial: this.#dial.element,
    slider: this.#slider.element,
  };
  #pictureView = () => ({ box: this.#layout.picture, source: this.monitor.source });
  #closeUpView = () => ({ box: this.#layout.closeUp, source: this.#closeUp.source });
  #pictureDrag = watchPointer(this.#elements.picture, this.#pictureView);
  #closeUpDrag = watchPointer(this.#elements.closeUp, this.#closeUpView);

  constructor(/** @type {import("./monitor.js").Monitor} */ monitor, /** @type {boolean} */ isKiosk) {
    this.monitor = monitor;
    this.mayResize = document.fullscreenEnabled && !isKiosk;
    addEventListener("pointerdown", (event) => this.#touched(event), true);
    addEventListener("contextmenu", (event) => byId("f89-dialog") || event.preventDefault());
    // A phone that is turned moves everything from under the fingers.
    addEventListener("resize", () => {
      if (this.#isTouch && document.documentElement.clientWidth !== this.#layout.window.width) this.letGo();
      this.isStale = true;
    });
    document.addEventListener("fullscreenchange", () => (this.isStale = true));
    this.#setTouch(matchMedia("(pointer: coarse)").matches);
    this.#layOut();
  }

  /** The rows of device pixels in a PC's frame, which decide whether scanlines can be shown. */
  get rows() {
    return Math.round(((this.#layout.frame ?? this.#layout.picture).width * devicePixelRatio * 3) / 4);
  }

  setOffer(/** @type {Offer} */ offer) {
    this.offer = offer;
    this.#dial.show(offer.dial);
    this.#slider.show(offer.slider);
    this.isStale = true;
  }

  setArea(/** @type {Box | null} */ area) {
    if (area?.width !== this.#area?.width || area?.height !== this.#area?.height) {
      this.isStale = true;
      this.#closeUp.release();
    }
    this.#area = area;
  }

  /** Whatever is held is let go, with no effect. */
  letGo() {
    this.#keys.letGo();
    for (const drag of [this.#slider.drag, this.#dial.drag, this.#pictureDrag, this.#closeUpDrag]) drag.end();
  }

  /** Once a frame. Nothing moves or changes size under a finger that is down. */
  draw() {
    const isHeld = [this.#closeUpDrag, this.#dial.drag, this.#slider.drag].some((drag) => drag.start);
    if (this.isStale && !isHeld) this.#layOut();
    const { window, frame, closeUp, picture } = this.#layout;
    const target = closeUp && this.#viewOfArea(closeUp, picture);
    if (this.#closeUpDrag.start) this.#closeUp.touch();
    else if (target && this.#area) this.#closeUp.follow(this.#area, target);
    this.monitor.draw(window, [{ ...this.#pictureView(), frame }, ...(closeUp ? [this.#closeUpView()] : [])]);
  }

  #viewOfArea(/** @type {Box} */ box, /** @type {Box} */ picture) {
    return this.#area && closeUpView(this.#area, box, { box: picture, source: this.monitor.source }, this.offer);
  }

  #layOut() {
    const window = { width: document.documentElement.clientWidth, height: document.documentElement.clientHeight };
    const { square } = this.monitor.signal.tube;
    const offer = { ...this.offer, keys: this.#softKeys() };
    const layout = this.#isTouch
      ? layOutForTouch(window, square, offer, (box, picture) => this.#viewOfArea(box, picture))
      : layOutForMouse(window, square, this.mayResize, isFullScreen());
    if (layout.columns && layout.rows) this.#keys.show(offer, layout.columns, layout.rows);
    else this.#keys.letGo();
    const boxes = layout.keys && this.#keys.isUnfolded ? { picture: layout.picture, keys: layout.panel } : layout;
    if (boxes.spare?.width >= DRIVE.width && boxes.spare.height >= DRIVE.height) boxes.drive = boxes.spare;
    for (const [name, element] of Object.entries(this.#elements)) place(element, boxes[name]);
    if (boxes.closeUp && !same([boxes.closeUp, boxes.picture], [this.#layout.closeUp, this.#layout.picture])) {
      this.#closeUp.source = this.#viewOfArea(boxes.closeUp, boxes.picture) ?? this.#closeUp.source;
    }
    this.#layout = { window, ...boxes };
    this.isStale = false;
  }

  /** Help and Esc are always last. Full screen is offered only where it takes no command's place. */
  #softKeys() {
    const { keys, keyboard } = this.offer;
    const last = ["f1", "esc"].flatMap((chord) => keys.filter((key) => key.chord === chord));
    const hasRoom = this.mayResize && !isFullScreen() && !keyboard.length && !this.#area && !this.offer.slider;
    return [...keys.filter((key) => !last.includes(key)), ...(hasRoom ? [FULL_SCREEN_KEY] : []), ...last];
  }

  #setTouch(/** @type {boolean} */ on) {
    if (on === this.#isTouch) return;
    [this.#isTouch, this.isStale] = [on, true];
    say("Touch", on);
  }

  #touched(/** @type {PointerEvent} */ event) {
    const { picture, closeUp, slider, dial } = this.#elements;
    if (event.pointerType !== "pen") this.#setTouch(event.pointerType === "touch");
    // A second finger may aim while the slider is pulled. Anywhere else, it calls the shot off.
    if (!event.composedPath().some((it) => it === slider || it === dial)) this.#slider.drag.end();
    if (event.target === closeUp) this.#closeUp.touch();
    else if (event.target === picture) this.#closeUp.release();
  }
}
