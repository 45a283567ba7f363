// Full screen, and a mouse's two buttons: one for it, and one that stands in for Esc there.

const TOOL_ICONS = { "f89-menu": "M1 3h16M1 9h16M1 15h16", "f89-full": "M1 7V1h6M11 1h6v6M17 11v6h-6M7 17H1v-6" };

function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

async function setFullScreen(on) {
  if (!document.fullscreenEnabled || on === isFullScreen()) return;
  try {
    await (on ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen());
    // Chromium can hand Esc over, and then leaves full screen when it is held.
    if (on) await navigator.keyboard?.lock(["Escape"]);
  } catch {
    // Refused, as it is outside a gesture. The page stays as it was.
  }
}

function addTools({ onMenu }) {
  const tools = add(document.body, "div", { id: "f89-tools" });
  const addTool = (id, title, action) => {
    const button = add(tools, "button", { id, title, tabIndex: -1, onclick: action });
    button.innerHTML = `<svg viewBox="0 0 18 18"><path d="${TOOL_ICONS[id]}"/></svg>`;
    button.onmousedown = (event) => event.preventDefault(); // the focus stays with the game
  };
  addTool("f89-menu", "Menu (Esc)", onMenu);
  addTool("f89-full", "Full screen (Alt+Enter)", () => setFullScreen(!isFullScreen()));
  return tools;
}
