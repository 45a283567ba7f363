// The slider: its knob is pulled straight down and let go, as a cue is. Anything less deliberate cancels.

import { Drag, add, clamp } from "./elements.js";
import { say } from "./messages.js";

const SLACK = 36; // CSS pixels of pull that count for nothing
const STRAY = 16; // CSS pixels that the finger may go sideways, besides half of its way down
const OFF_THE_SIDE = 64; // CSS pixels sideways that cancel however far down it is
const BRUSH = 350; // milliseconds. A shorter touch was not meant

export class Slider {
  #label = "";
  #percent = 0;
  #hasStrayed = false;

  constructor(/** @type {Element} */ parent) {
    this.element = add(parent, "div", { id: "f89-slider", innerHTML: "<b>Cancel</b><i>▼\nPull,\nthen\nlet go</i>" });
    this.knob = add(this.element, "span");
    this.drag = new Drag([this.knob], this.#pull.bind(this), this.#letGo.bind(this));
  }

  show(/** @type {string} */ label) {
    this.#label = label;
    this.drag.end();
    this.#draw(0, 0);
  }

  #pull(/** @type {PointerEvent} */ event) {
    const start = this.drag.start ?? event;
    const [across, down] = [Math.abs(event.clientX - start.clientX), event.clientY - start.clientY];
    const travel = this.element.clientHeight - this.knob.offsetHeight;
    // A finger that has strayed must start again, so a sweep can never end as a shot.
    const mayStray = this.#percent ? OFF_THE_SIDE : STRAY + Math.max(down, 0) / 2;
    this.#hasStrayed = event !== start && (this.#hasStrayed || across > Math.min(mayStray, OFF_THE_SIDE));
    const pulled = this.#hasStrayed ? 0 : clamp(down, 0, travel);
    const percent = Math.ceil((100 * Math.max(pulled - SLACK, 0)) / (travel - SLACK));
    if (percent !== this.#percent) say("Slider", percent, false);
    this.#draw(pulled, percent);
  }

  #letGo(/** @type {PointerEvent | undefined} */ event) {
    const isMeant = event && event.timeStamp - (this.drag.start?.timeStamp ?? 0) >= BRUSH;
    say("Slider", isMeant ? this.#percent : 0, true);
    this.#draw(0, 0);
  }

  #draw(/** @type {number} */ pulled, /** @type {number} */ percent) {
    this.#percent = percent;
    this.element.style.setProperty("--pulled", `${pulled}px`);
    this.element.classList.toggle("f89-armed", percent > 0);
    this.knob.textContent = percent ? `${percent}%` : this.#label;
  }
}
