// The start: it loads the runtime, imports the cartridge, and switches it on at a tap or a key.
// The tap is what lets a page make sound. All the slow work comes before it.

import { storageWarning, storeForOffline } from "./offline.js";
import { watchDownloads } from "./progress.js";

const NO_RUNTIME = "The Pyxel runtime could not be loaded. Check the connection, then reload the page.";
const NO_ENGINE = "This browser has no WebGL or no WebAssembly, and Floppy '89 needs both.";
const NO_START = "Floppy '89 could not start in this browser.";
const SLOW = "Reading the disk. This is slow: check the connection.";
const SLOW_AFTER = 30000; // milliseconds without progress
const DOWNLOADED = 0.85; // of the bar. The rest is Python's start, and the imports

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const statusLine = byId("status");
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
let slowTimer = 0;

function showProgress(/** @type {number} */ share) {
  bar.value = share;
  showStatus("Reading the disk");
  slowTimer = setTimeout(() => showStatus(SLOW), SLOW_AFTER);
}

function showStatus(/** @type {string} */ words) {
  clearTimeout(slowTimer);
  if (statusLine.textContent !== words) statusLine.textContent = words;
}

function hasEngine() {
  const probe = document.createElement("canvas");
  const gl = probe.getContext("webgl2") ?? probe.getContext("webgl");
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(gl && window.WebAssembly);
}

/** A page that has lost its own runtime, or is opened as a file, falls back on the public one. */
async function loadPyxelScript(/** @type {string[]} */ loaders) {
  for (const src of loaders.slice(location.protocol === "file:" ? -1 : 0)) {
    const script = Object.assign(document.createElement("script"), { src });
    document.head.append(script);
    const { type } = await new Promise((resolve) => (script.onload = script.onerror = resolve));
    if (type === "load") return;
    script.remove();
  }
  throw new Error("pyxel.js is missing");
}

/** Pyodide with Pyxel in it. Pyxel's own wait for a click is answered here, with no program. */
function loadPython() {
  const prompt = new MutationObserver(() => {
    if (byId("pyxel-prompt")) document.body.click();
  });
  prompt.observe(document.body, { childList: true, subtree: true });
  const watch = new AbortController();
  return new Promise((resolve, reject) => {
    watchDownloads((share) => showProgress(share * DOWNLOADED), reject, watch.signal);
    launchPyxel({ command: "run", script: "pass" }).then(() => resolve(pyxelContext.pyodide), reject);
  }).finally(() => {
    prompt.disconnect();
    watch.abort();
  });
}

/** Returns the options that the page will start with. */
async function importCartridge(/** @type {Pyodide} */ python, /** @type {string} */ pyxapp) {
  showProgress((1 + DOWNLOADED) / 2);
  await new Promise((resolve) => setTimeout(resolve, 20)); // for the bar to be drawn
  const app = Uint8Array.from(atob(pyxapp), (character) => character.charCodeAt(0));
  python.unpackArchive(app, "zip", { extractDir: "/disk" });
  return JSON.parse(
    python.runPython(`
    import sys
    sys.path.insert(0, "/disk/floppy89")
    import main
    from cart.preload import preload
    preload(main.DEFAULTS)
  `),
  );
}

/** It listens from the first moment, so a tap while the disk is read is not lost. */
function tapOrKey() {
  return new Promise((resolve) => {
    addEventListener(
      "click",
      (event) => event.isTrusted && !event.composedPath().includes(byId("notices")) && resolve(event),
    );
    addEventListener("keydown", (event) => {
      const isChord = event.ctrlKey || event.altKey || event.metaKey;
      if (
        /^(.|Enter|Escape|Arrow.+)$/.test(event.key) &&
        !isChord &&
        !byId("notices")?.contains(document.activeElement)
      )
        resolve(event);
    });
  });
}

/** `loaders` are the addresses of pyxel.js, in the order to try them. @param {{ loaders: string[], pyxapp: string }} _ */
export async function start({ loaders, pyxapp }) {
  if (!hasEngine()) return showStatus(NO_ENGINE);
  byId("warning").textContent = storageWarning();
  const tapped = tapOrKey();
  let trouble = NO_RUNTIME;
  try {
    showProgress(0);
    await loadPyxelScript(loaders);
    document.head.append(byId("icon")); // after Pyxel's own, so that it wins
    const python = await loadPython();
    trouble = NO_START;
    const { demo, kiosk } = await importCartridge(python, pyxapp);
    bar.value = 1;
    showStatus("Ready. Click, tap or press a key.");
    bar.after(Object.assign(document.createElement("span"), { id: "pyxel-prompt" }));
    if (!kiosk) storeForOffline().catch(() => {});
    if (!demo) await tapped; // nobody is there to tap the demo, so it starts silent
    python.runPython("main.start()");
    byId("boot").remove();
  } catch (error) {
    console.error(error);
    showStatus(trouble);
  }
}
