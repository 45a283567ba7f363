// Helpers for making and placing elements, and for following fingers on them.

export const CANVAS = { width: 640, height: 400 };

/** @type {<K extends keyof HTMLElementTagNameMap>(parent: Node, tag: K, set?: object) => HTMLElementTagNameMap[K]} */
export const add = (parent, tag, set) => parent.appendChild(Object.assign(document.createElement(tag), set));

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Without a box, the element is hidden. @type {(element: HTMLElement, box?: Box | null) => void} */
export function place(element, box) {
  element.hidden = !box;
  if (!box) return;
  const { x, y, width, height } = box;
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** @type {(box: Box, change: (length: number, side: keyof Box) => number) => Box} */
export function mapSides({ x, y, width, height }, change) {
  return { x: change(x, "x"), y: change(y, "y"), width: change(width, "width"), height: change(height, "height") };
}

/** @type {(room: Size & Partial<Box>, width: number, height: number) => Box} */
export function centred(room, width, height) {
  return { x: (room.x ?? 0) + (room.width - width) / 2, y: (room.y ?? 0) + (room.height - height) / 2, width, height };
}

export const inCssPixels = (/** @type {Box} */ box) => mapSides(box, (dots) => dots / devicePixelRatio);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** One pointer, from going down on one of the elements until it lifts. `onEnd` gets no event if it was cut short. */
export class Drag {
  /** @type {PointerEvent | null} */ start = null;

  /**
   * @param {HTMLElement[]} elements
   * @param {(event: PointerEvent) => void} onMove also gets the event that starts the drag
   * @param {(event?: PointerEvent) => void} onEnd
   */
  constructor(elements, onMove, onEnd) {
    this.onEnd = onEnd;
    for (const element of elements) {
      element.onclick = () => {}; // or a phone would give a touch near its edge to the nearest button
      element.onpointerdown = (event) => {
        if (this.start) return;
        this.start = event;
        element.setPointerCapture(event.pointerId);
        onMove(event);
      };
    }
    addEventListener("pointermove", (event) => event.pointerId === this.start?.pointerId && onMove(event));
    addEventListener("pointerup", (event) => event.pointerId === this.start?.pointerId && this.end(event));
    addEventListener("pointercancel", (event) => event.pointerId === this.start?.pointerId && this.end());
  }

  end(/** @type {PointerEvent | undefined} */ event = undefined) {
    if (this.start) this.onEnd(event);
    this.start = null;
  }
}
