// The slider: it is pulled down and let go, as a cue is. Anything less deliberate cancels.

import { Drag, add, clamp } from "./elements.js";
import { say } from "./messages.js";

const SLACK = 16; // CSS pixels of pull that count for nothing
const OFF_THE_SIDE = 48; // CSS pixels beyond its edge
const BRUSH = 150; // milliseconds. A shorter touch was not meant
const KNOB = 44; // its height, and that of the Cancel sign that it uncovers

export class Slider {
  element = add(document.body, "div", { id: "f89-slider", innerHTML: "<b>✕\nCancel</b><i>▼\nPull,\nthen\nlet go</i>" });
  drag = new Drag(this.element, this.#pull.bind(this), this.#letGo.bind(this));
  #knob = add(this.element, "span");
  #label = "";
  #percent = 0;

  show(/** @type {string} */ label) {
    this.#label = label;
    if (!label) this.drag.end();
    if (!this.drag.start) this.#draw(0, 0);
  }

  #pull(/** @type {PointerEvent} */ { clientX, clientY }) {
    const { left, right, height } = this.element.getBoundingClientRect();
    const isOn = clientX > left - OFF_THE_SIDE && clientX < right + OFF_THE_SIDE;
    const travel = height - KNOB;
    const pulled = isOn ? clamp(clientY - (this.drag.start?.clientY ?? 0), 0, travel) : 0;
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
    this.#knob.textContent = percent ? `${percent}%` : this.#label;
  }
}
