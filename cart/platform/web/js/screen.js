// What is on the page: the monitor, and the controls that the present screen has asked for.

const NO_OFFER = { keys: [], keyboard: [], chords: [], dial: "", slider: "" };
const DRIVE = { width: 210, height: 80 }; // the spare room, in CSS pixels, that its picture needs

class Screen {
  offer = NO_OFFER;
  monitor;
  #say;
  #isKiosk;
  #isTouch = false;
  #area = null; // of the canvas, that the screen wants enlarged
  #layout = null;
  #isStale = true;
  #closeUp = new CloseUp();
  #elements;
  #pointer;
  #closeUpDrag;
  #keys;
  #dial;
  #slider;
  #fullScreenKey;

  constructor({ say, shaders, gestures, isKiosk }) {
    this.#say = say;
    this.#isKiosk = isKiosk;
    this.monitor = new Monitor(shaders);
    this.#pointer = new Pointer({ say });
    this.#keys = new SoftKeys({ say, onFold: () => this.#layOut() });
    this.#dial = new Dial({ say });
    this.#slider = new Slider({ say });
    this.#fullScreenKey = { label: "Full screen", action: () => gestures.run(() => setFullScreen(!isFullScreen())) };
    this.#elements = {
      picture: document.getElementById("pyxel-screen"),
      closeUp: add(document.body, "div", { id: "f89-close-up" }),
      drive: add(document.body, "div", { id: "f89-drive" }),
      tools: addTools({ onMenu: () => say("chord", "esc") }),
      keys: this.#keys.element,
      dial: this.#dial.element,
      slider: this.#slider.element,
    };
    this.#listen();
    this.#setTouch(matchMedia("(pointer: coarse)").matches);
    this.#layOut();
  }

  /** The rows of device pixels in a PC's frame, which decide whether scanlines can be shown. */
  get rows() {
    return Math.round(((this.#layout.frame ?? this.#layout.picture).width * devicePixelRatio * 3) / 4);
  }

  setOffer(offer) {
    this.offer = offer;
    this.#dial.show(offer.dial);
    this.#slider.show(offer.slider);
    this.#isStale = true;
  }

  setArea(area) {
    if (area?.width !== this.#area?.width || area?.height !== this.#area?.height) {
      this.#isStale = true;
      this.#closeUp.release();
    }
    this.#area = area;
  }

  setTube(tube) {
    this.monitor.change({ tube });
    this.#isStale = true;
  }

  /** Whatever is held is let go, with no effect. */
  letGo() {
    this.#keys.letGo();
    this.#slider.drag.cancel();
    this.#dial.drag.cancel();
    this.#pointer.letGo();
  }

  /** Once a frame. Nothing moves or changes size under a finger that is down. */
  draw() {
    const isHeld = [this.#closeUpDrag, this.#dial.drag, this.#slider.drag].some((drag) => drag.isDown);
    if (this.#isStale && !isHeld) this.#layOut();
    const { window, frame, closeUp } = this.#layout;
    const views = [{ ...this.#pictureView(), frame }];
    if (closeUp) {
      const target = this.#viewOfArea(closeUp, this.#layout.picture);
      if (this.#closeUpDrag.isDown) this.#closeUp.touch();
      else if (target) this.#closeUp.follow(this.#area, target);
      views.push(this.#closeUpView());
    }
    this.monitor.draw(window, views);
  }

  #pictureView() {
    return { box: this.#layout.picture, source: this.monitor.source };
  }

  #closeUpView() {
    return { box: this.#layout.closeUp, source: this.#closeUp.source };
  }

  #viewOfArea(box, pictureBox) {
    const picture = { box: pictureBox, source: this.monitor.source };
    return this.#area && closeUpView(this.#area, box, picture, this.offer);
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = document.documentElement;
    const window = { width, height };
    const { square } = this.monitor.signal.tube;
    const mayResize = document.fullscreenEnabled && !this.#isKiosk;
    const offer = { ...this.offer, keys: this.#softKeys(mayResize && !isFullScreen()) };
    const layout = this.#isTouch
      ? layOutForTouch(window, square, offer, (box, picture) => this.#viewOfArea(box, picture))
      : layOutForMouse(window, square, { hasTools: mayResize, needsTools: isFullScreen() });
    if (layout.keys) this.#keys.show(offer, layout);
    else this.#keys.letGo();
    const boxes = layout.keys && this.#keys.isUnfolded ? { picture: layout.picture, keys: layout.panel } : layout;
    if (boxes.spare?.width >= DRIVE.width && boxes.spare.height >= DRIVE.height) boxes.drive = boxes.spare;
    for (const [name, element] of Object.entries(this.#elements)) place(element, boxes[name]);
    if (boxes.closeUp && !same([boxes.closeUp, boxes.picture], [this.#layout?.closeUp, this.#layout?.picture])) {
      this.#closeUp.source = this.#viewOfArea(boxes.closeUp, boxes.picture);
    }
    this.#layout = { window, ...boxes };
    this.#isStale = false;
  }

  /** Help and Esc are always last. Full screen is offered only where it takes no command's place. */
  #softKeys(offersFullScreen) {
    const { keys, keyboard } = this.offer;
    const last = ["f1", "esc"].flatMap((chord) => keys.filter((key) => key.chord === chord));
    const hasRoom = offersFullScreen && !keyboard.length && !this.#area && !this.offer.slider;
    return [...keys.filter((key) => !last.includes(key)), ...(hasRoom ? [this.#fullScreenKey] : []), ...last];
  }

  #setTouch(on) {
    if (on === this.#isTouch) return;
    this.#isTouch = on;
    this.#isStale = true;
    this.#say("touch", on);
  }

  #listen() {
    const { picture, closeUp, slider, dial } = this.#elements;
    this.#pointer.watch(picture, () => this.#pictureView());
    this.#closeUpDrag = this.#pointer.watch(closeUp, () => this.#closeUpView());
    addEventListener("pointerdown", ({ pointerType, target }) => {
      if (pointerType !== "pen") this.#setTouch(pointerType === "touch");
      // A second finger may aim while the slider is pulled. Anywhere else, it calls the shot off.
      if (!slider.contains(target) && !dial.contains(target)) this.#slider.drag.cancel();
      if (target === closeUp) this.#closeUp.touch();
      else if (target === picture) this.#closeUp.release();
    }, true);
    addEventListener("contextmenu", (event) => event.target.closest?.("dialog") || event.preventDefault());
    // A phone that is turned moves everything from under the fingers.
    addEventListener("resize", () => {
      if (this.#isTouch && document.documentElement.clientWidth !== this.#layout.window.width) this.letGo();
      this.#isStale = true;
    });
    document.addEventListener("fullscreenchange", () => (this.#isStale = true));
  }
}
