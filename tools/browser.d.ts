// For tsc: what Pyxel's loader, Pyodide and some browsers add to the page, and the shapes that all its modules share.

/** A rectangle, in CSS pixels unless it is said to be on the canvas. */
type Box = { x: number; y: number; width: number; height: number };
type Size = { width: number; height: number };
/** A view shows the `source` on the canvas in a `box` on the page, inside a `frame` if it has one. */
type View = { box: Box; source: Box; frame?: Box };
/** A view in device pixels: the whole `picture`, seen through a `frame`. */
type Placement = { frame: Box; picture: Box };

/** The fields of Tube and Signal in machine/tube.py. The signal's four tables lie end to end. */
type Tube = Record<"top" | "rows" | "lines" | "depth" | "fade" | "glow" | "border", number> & { square: boolean };
type Signal = { pixels: Uint8Array<ArrayBuffer>; width: number; tables: Uint8Array; colours: number[]; tube: Tube };

/** A button gives a `chord` or a `choice`, or runs an `action` of the page's own. Its `kind` picks its look. */
type Key = { label: string; chord?: string; repeats?: boolean; choice?: number; action?: () => unknown; kind?: string };

/** Offer in core/offer.py, as platform/web/messages.py sends it. */
type Offer = Record<"heading" | "text" | "notice" | "dial" | "slider" | "machine" | "monitor", string> & {
  buttons: Key[];
  more: Key[];
  keyboard: Key[][];
  chords: string[];
  choices: string[];
  chosen: number | null;
  places: [name: string, x: number, y: number][];
  line: [before: string, after: string] | null;
  close_up: [x: number, y: number, width: number, height: number] | null;
  scene: number;
  depth: number;
  touch: boolean;
  is_demo: boolean;
};

type PythonBytes = { getBuffer(type: "u8"): { data: Uint8Array; release(): void } };
type Pyodide = {
  runPython(code: string): string;
  unpackArchive(archive: Uint8Array, format: string, options: { extractDir: string }): void;
  _module: { pauseMainLoop(): void; resumeMainLoop(): void; SDL2?: { audioContext?: AudioContext } };
};

declare var pyxelContext: { pyodide: Pyodide };
declare var resetPyxel: () => void;
declare function launchPyxel(options: { command: string; script: string }): Promise<void>;

/** In the service worker. */
declare var registration: ServiceWorkerRegistration;
declare function skipWaiting(): Promise<void>;
interface WindowEventMap {
  fetch: Event & { request: Request; respondWith(response: Promise<Response>): void };
}

interface Navigator {
  keyboard?: { lock(codes: string[]): Promise<void> };
  standalone?: boolean;
}
