// The slider: it is pulled down and let go, as a cue is. Anything less deliberate cancels.

const SLACK = 16; // CSS pixels of pull that count for nothing
const OFF_THE_SIDE = 48; // CSS pixels beyond its edge
const BRUSH = 150; // milliseconds. A shorter touch was not meant
const KNOB = 44; // its height, and that of the Cancel sign that it uncovers

class Slider {
  element = add(document.body, "div", { id: "f89-slider" });
  #knob = add(this.element, "span");
  #say;
  #label = "";
  #start = null;
  #percent = 0;

  constructor({ say }) {
    this.#say = say;
    add(this.element, "b", { textContent: "✕\nCancel" });
    add(this.element, "i", { textContent: "▼\nPull,\nthen\nlet go" });
    this.drag = new Drag(this.element, {
      onStart: (event) => (this.#start = event),
      onMove: (event) => this.#pull(event),
      onEnd: (event) => this.#letGo(event),
    });
  }

  show(label) {
    this.#label = label;
    if (!label) this.drag.cancel();
    if (!this.drag.isDown) this.#draw(0);
  }

  #pull({ clientX, clientY }) {
    const { left, right, height } = this.element.getBoundingClientRect();
    const isOn = clientX > left - OFF_THE_SIDE && clientX < right + OFF_THE_SIDE;
    const travel = height - KNOB;
    const pulled = isOn ? clamp(clientY - this.#start.clientY, 0, travel) : 0;
    const percent = Math.ceil((100 * Math.max(pulled - SLACK, 0)) / (travel - SLACK));
    if (percent !== this.#percent) this.#say("slider", percent, false);
    this.#percent = percent;
    this.#draw(pulled);
  }

  #letGo(event) {
    const isMeant = event && event.timeStamp - this.#start.timeStamp >= BRUSH;
    this.#say("slider", isMeant ? this.#percent : 0, true);
    this.#percent = 0;
    this.#draw(0);
  }

  #draw(pulled) {
    this.element.style.setProperty("--pulled", `${pulled}px`);
    this.element.classList.toggle("f89-armed", this.#percent > 0);
    this.#knob.textContent = this.#percent ? `${this.#percent}%` : this.#label;
  }
}
