// The page as front_end.py sees it. Input waits in a queue of messages, which messages.py reads.

function startPage({ shaders, largestFile, isKiosk, wantsFullScreen }) {
  const messages = [];
  const files = [];
  const gestures = new Gestures();
  const power = new Power();
  let hasAskedToKeep = false;

  function say(...message) {
    if (message[0] === "move" && messages.at(-1)?.[0] === "move") messages.pop();
    messages.push(message);
  }

  async function receive(file) {
    if (isKiosk) return;
    files.push(await bytesOf(file, largestFile));
    say("file");
  }

  function letGo() {
    screen.letGo();
    say("blur");
  }

  /** The key that switches the machine on again does nothing else. */
  function isListening({ key }) {
    const wasOn = power.isOn;
    if (/^(.|Enter)$/.test(key)) power.switchOn();
    return wasOn && !isDialogOpen();
  }

  const screen = new Screen({ say, shaders, gestures, isKiosk });
  const onAltEnter = () => setFullScreen(isKiosk || !isFullScreen());
  watchKeyboard({ say, offer: () => screen.offer, isKiosk, isListening, onAltEnter });
  watchDrops(receive);
  addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", letGo);
  sidelinePyxel();
  if (wantsFullScreen) {
    setFullScreen(true);
    // A show starts with no gesture, and a kiosk goes back to full screen at every visitor's.
    if (isKiosk || !navigator.userActivation?.isActive) {
      addEventListener("pointerup", () => setFullScreen(true), { once: !isKiosk });
    }
  }

  return {
    take: () => (messages.length ? JSON.stringify(messages.splice(0)) : ""),
    takeFile: () => files.shift(),
    offer: (json) => screen.setOffer(JSON.parse(json)),
    closeUp: (x, y, width, height) => screen.setArea(width && height ? { x, y, width, height } : null),
    tube: (json) => screen.setTube(JSON.parse(json)),
    colours: (json) => screen.monitor.change({ colours: JSON.parse(json) }),
    pixels: (view, width) => screen.monitor.change({ pixels: copyFromPython(view, screen.monitor.signal.pixels), width }),
    tables: (view) => screen.monitor.change({ tables: copyFromPython(view, screen.monitor.signal.tables) }),
    draw: () => screen.draw(),
    rows: () => screen.rows,
    chooseFile: () => gestures.run(() => chooseFile(receive)),
    download: (name, bytes) => download(name, copyFromPython(bytes)),
    share,
    quit() {
      setFullScreen(false);
      power.switchOff();
    },
    /** Once there is something to lose, ask the browser not to clear it when space runs short. */
    keepStorage() {
      if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
      hasAskedToKeep = true;
    },
  };
}

/** Python's bytes or memoryview, copied out of its heap. */
function copyFromPython(proxy, into) {
  const buffer = proxy.getBuffer("u8");
  if (into?.length !== buffer.data.length) into = new Uint8Array(buffer.data.length);
  into.set(buffer.data);
  buffer.release();
  return into;
}

/** Pyxel keeps the time, the sound and the gamepad. It draws one hidden pixel, and has no shortcuts. */
function sidelinePyxel() {
  const canvas = document.getElementById("canvas");
  canvas.getBoundingClientRect = () => new DOMRect(0, 0, 1, 1);
  dispatchEvent(new Event("resize")); // which makes SDL measure it
  // These two are what a gamepad's chords would reach.
  canvas.requestFullscreen = () => {};
  window.resetPyxel = () => {};
}
