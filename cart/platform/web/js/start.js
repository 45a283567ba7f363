// The page as front_end.py sees it.

import { closeDialog, isDialogOpen } from "./dialog.js";
import { byId } from "./elements.js";
import { bytesOf, chooseFile, download, share, watchDrops } from "./files.js";
import { setFullScreen } from "./full_screen.js";
import { inGesture } from "./gesture.js";
import { watchKeyboard } from "./keyboard.js";
import { say, take } from "./messages.js";
import { Monitor } from "./monitor.js";
import { setPower } from "./power.js";
import { Screen } from "./screen.js";
import { Back, WakeLock, watchMotion } from "./services.js";

/** @param {{ shaders: Record<string, string>, largestFile: number, isKiosk: boolean, wantsFullScreen: boolean }} _ */
export function start({ shaders, largestFile, isKiosk, wantsFullScreen }) {
  const files = /** @type {Uint8Array[]} */ ([]);
  const monitor = new Monitor(shaders);
  const screen = new Screen(monitor, isKiosk);
  const back = new Back(goBack, isKiosk);
  const wakeLock = new WakeLock();
  /** @type {unknown} */ let keeping;

  function changeOffer(/** @type {string} */ json) {
    const isDemo = screen.changeOffer(JSON.parse(json)).is_demo;
    if (isDemo) closeDialog();
    wakeLock.want(isDemo || isKiosk);
  }

  /** Returns whether there was anything to close. */
  function goBack() {
    if (closeDialog()) return true;
    const { unfolded } = screen.panel;
    if (unfolded) screen.panel.unfold(null);
    else if (screen.offer?.depth) say("chord", "ctrl+esc");
    return Boolean(unfolded || screen.offer?.depth);
  }

  async function receive(/** @type {File} */ file) {
    if (isKiosk) return;
    closeDialog();
    files.push(await bytesOf(file, largestFile));
    say("Drop");
  }

  watchKeyboard(screen, isKiosk);
  watchDrops(receive);
  for (const type of ["blur", "visibilitychange"]) addEventListener(type, () => (screen.letGo(), say("Blur")));
  watchMotion();
  sidelinePyxel();
  if (wantsFullScreen) {
    setFullScreen(true);
    // The demo starts with no gesture, and a kiosk goes back to full screen at every visitor's.
    if (isKiosk || !navigator.userActivation?.isActive) {
      addEventListener("pointerup", () => setFullScreen(true), { once: !isKiosk });
    }
  }

  return {
    take,
    takeFile: () => files.shift(),
    offer: changeOffer,
    tube: (/** @type {string} */ json) => (monitor.change({ tube: JSON.parse(json) }), (screen.isStale = true)),
    colours: (/** @type {string} */ json) => monitor.change({ colours: JSON.parse(json) }),
    /** @type {(view: PythonBytes, width: number) => void} */
    pixels: (view, width) => monitor.change({ pixels: copyFromPython(view, monitor.signal.pixels), width }),
    tables: (/** @type {PythonBytes} */ view) => monitor.change({ tables: copyFromPython(view) }),
    draw() {
      screen.draw();
      back.allow((screen.offer?.depth ?? 0) + Number(Boolean(screen.panel.unfolded)) + Number(isDialogOpen()));
    },
    rows: () => screen.rows,
    chooseFile: () => void inGesture(() => chooseFile(receive)),
    download: (/** @type {string} */ name, /** @type {PythonBytes} */ bytes) => download(name, copyFromPython(bytes)),
    share,
    quit: () => (setFullScreen(false), setPower(false)),
    /** Once there is something to lose, ask the browser not to clear it when space runs short. */
    keepStorage: () => void (keeping ??= navigator.storage?.persist?.().catch(() => {})),
  };
}

/** It copies out of Python's heap, reusing `into` if that has the right length. */
function copyFromPython(/** @type {PythonBytes} */ proxy, into = new Uint8Array(0)) {
  const buffer = proxy.getBuffer("u8");
  if (into.length !== buffer.data.length) into = new Uint8Array(buffer.data.length);
  into.set(buffer.data);
  buffer.release();
  return into;
}

/** Pyxel keeps the time, the sound and the gamepad. It draws one hidden pixel, and has no shortcuts. */
function sidelinePyxel() {
  byId("canvas").getBoundingClientRect = () => new DOMRect(0, 0, 1, 1);
  dispatchEvent(new Event("resize")); // which makes SDL measure it
  // Pyxel's loader forbids zooming, and the page of app2html names no language.
  document.querySelector('meta[name="viewport"]')?.setAttribute("content", "width=device-width, initial-scale=1");
  document.documentElement.lang ||= "en";
  // These two are what a gamepad's chords would reach.
  byId("canvas").requestFullscreen = window.resetPyxel = async () => {};
  // Under app2html and the Web Launcher, the handler of Pyxel's virtual gamepad would cancel every tap.
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    addEventListener(type, (event) => event.stopPropagation(), true);
  }
}
