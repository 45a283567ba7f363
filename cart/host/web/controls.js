// The cartridge's side of the page: it fits the picture, shows the soft keys, and reports the
// pointer, the focus and dropped files to host/browser.py, as lines of script.
window.floppy89 = (() => {
  const WIDTH = 640, HEIGHT = 400;
  const REPEATING = /(^|\+)(up|down|left|right|backspace)$/;
  const BUTTON_BITS = { left: 1, right: 2 };
  const screen = document.getElementById("pyxel-screen");
  const canvas = document.getElementById("canvas");
  const keys = add(document.body, "div", { id: "f89-keys" });

  let lines = [];
  let rows = [[]]; // the screen's own keys, then the rows of its keyboard: [label, chord] each
  let touch = false;
  let buttons = 0;
  let backing = 1;
  let repeater = 0;
  let largestDrop = 0;

  function add(parent, tag, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function say(line) {
    if (line.startsWith("move") && lines.at(-1)?.startsWith("move")) lines.pop();
    lines.push(line);
  }

  // ---- The picture

  function layOut() {
    const w = document.documentElement.clientWidth, h = document.documentElement.clientHeight;
    const letters = rows.length > 3;
    const fit = (across, down) => Math.min(across / WIDTH, down / HEIGHT);
    const withKeysBelow = fit(w, h - (letters ? 320 : 170));
    const withKeysBeside = fit(w - (letters ? 330 : 200), h);
    const beside = withKeysBeside > withKeysBelow;
    const scale = Math.max(touch ? Math.max(withKeysBelow, withKeysBeside) : fit(w, h), 0.1);
    const [across, down] = [WIDTH * scale, HEIGHT * scale].map(Math.round);
    const left = touch && beside ? 0 : (w - across) >> 1;
    const spare = h - down - (touch && !beside ? 460 : 0);
    const top = Math.max(spare >> 1, 0);
    place(screen, { left, top, width: across, height: down });
    const width = beside ? w - across : w;
    place(keys, { width, height: beside ? h : h - top - down });
    showKeys(width);

    // Pyxel draws at the next whole multiple and the browser shrinks that, so that every pixel
    // is sharp and of the same size.
    const dots = scale * devicePixelRatio;
    canvas.style.imageRendering = Number.isInteger(dots) || dots > 4 ? "pixelated" : "auto";
    backing = Number.isInteger(dots) || dots > 4 ? 1 : Math.ceil(dots);
  }

  function place(element, box) {
    for (const side in box) element.style[side] = `${box[side]}px`;
  }

  // SDL measures the canvas when it hears of a resize, so it must hear of one after the layout.
  function refit() {
    layOut();
    dispatchEvent(new Event("resize"));
  }

  function toggleFullScreen() {
    const done = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    done.catch(() => {});
  }

  // ---- Soft keys

  function showKeys(width) {
    // Help stays last. That is where a keyboard's Enter was, and a second tap there does no harm.
    const strip = [...rows[0]];
    if (document.fullscreenEnabled) strip.splice(-1, 0, ["Full", ""]);
    const lineCount = Math.ceil(strip.length / Math.max(2, Math.floor(width / 78)));
    const edge = (line) => Math.ceil((line * strip.length) / lineCount);
    keys.replaceChildren();
    for (let line = 0; line < lineCount; line++) {
      const last = line === lineCount - 1 ? " f89-last-strip" : "";
      addRow(strip.slice(edge(line), edge(line + 1)), `f89-strip${last}`);
    }
    rows.slice(1).forEach((row) => addRow(row, ""));
  }

  function addRow(row, className) {
    const line = add(keys, "div", { className });
    for (const [textContent, chord] of row) {
      const key = add(line, "button", { textContent, tabIndex: -1 });
      key.dataset.chord = chord;
      if (!className && textContent.length > 1) key.className = "f89-word";
      key.onpointerup = chord ? null : toggleFullScreen;
      key.onpointerdown = (event) => {
        event.preventDefault();
        stopRepeating();
        key.classList.add("f89-down");
        if (chord) press(chord, 350);
      };
    }
  }

  function press(chord, delay) {
    say(`key ${chord}`);
    if (REPEATING.test(chord)) repeater = setTimeout(() => press(chord, 60), delay);
  }

  function stopRepeating() {
    clearTimeout(repeater);
    keys.querySelectorAll(".f89-down").forEach((key) => key.classList.remove("f89-down"));
  }

  // ---- The pointer and the focus

  function setTouch(on) {
    if (on === touch) return;
    touch = on;
    document.body.classList.toggle("f89-touch", on);
    say(`touch ${on ? "on" : "off"}`);
    refit();
  }

  function onPointer(event) {
    if (!event.isPrimary) return;
    const box = screen.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) * WIDTH) / box.width);
    const y = Math.floor(((event.clientY - box.top) * HEIGHT) / box.height);
    if (event.type === "pointerdown") {
      window.focus(); // or an iframe would never get the keyboard
      screen.setPointerCapture(event.pointerId);
      setTouch(event.pointerType === "touch");
    }
    say(`move ${x} ${y}`);
    // A second button going down arrives as a move, so only a drag that began here counts.
    const now = event.type === "pointerdown" || buttons ? event.buttons & 3 : 0;
    for (const [name, bit] of Object.entries(BUTTON_BITS)) {
      if ((now ^ buttons) & bit) say(`${now & bit ? "down" : "up"} ${name}`);
    }
    buttons = now;
  }

  function letGo() {
    buttons = 0;
    stopRepeating();
    say("blur");
  }

  // ---- Files

  function receive(file) {
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => say(`drop ${reader.result?.split(",")[1] ?? ""}`);
    reader.readAsDataURL(file.slice(0, largestDrop + 1));
  }

  function chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => receive(input.files[0]);
    input.click();
  }

  function download(name, base64) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  function start(dropLimit) {
    largestDrop = dropLimit;
    // Pyxel never scales below 1, so it is told that its canvas has the size that we want drawn.
    canvas.getBoundingClientRect = () => new DOMRect(0, 0, WIDTH * backing, HEIGHT * backing);
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
      screen.addEventListener(type, onPointer);
    }
    screen.addEventListener("pointercancel", letGo);
    screen.addEventListener("wheel", (event) => {
      event.preventDefault();
      if (event.deltaY) say(`wheel ${event.deltaY < 0 ? 1 : -1}`);
    });
    keys.oncontextmenu = (event) => event.preventDefault();
    addEventListener("pointerup", stopRepeating);
    addEventListener("pointercancel", stopRepeating);
    addEventListener("blur", letGo);
    document.addEventListener("visibilitychange", letGo);
    addEventListener("resize", (event) => event.isTrusted && refit());
    addEventListener("dragover", (event) => event.preventDefault(), true);
    addEventListener("drop", (event) => {
      event.preventDefault();
      event.stopPropagation();
      receive(event.dataTransfer.files[0]);
    }, true);
    if (document.fullscreenEnabled) {
      const full = add(document.body, "button", { id: "f89-full", title: "Full screen" });
      full.innerHTML = '<svg viewBox="0 0 18 18"><path d="M1 7V1h6M11 1h6v6M17 11v6h-6M7 17H1v-6"/></svg>';
      full.onclick = () => {
        toggleFullScreen();
        full.blur();
      };
    }
    setTouch(matchMedia("(pointer: coarse)").matches);
    refit();
    dispatchEvent(new Event("floppy89-started"));
  }

  return {
    start,
    download,
    chooseFile,
    offer(json) {
      rows = JSON.parse(json);
      if (touch) refit();
    },
    take: () => lines.splice(0).join("\n"),
  };
})();
