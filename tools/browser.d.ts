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

/** What platform/web/messages.py sends. A key of the page's own has an `action` in place of a chord. */
type Key = { label: string; chord?: string; repeats?: boolean; name?: string; action?: () => void };
type Offer = { keys: Key[]; keyboard: Key[][]; chords: string[]; dial: string; slider: string };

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
