// Full screen, and a mouse's two buttons: one for it, and one that stands in for Esc there.

import { add } from "./elements.js";
import { say } from "./messages.js";

const MENU_ICON = "M1 3h16M1 9h16M1 15h16";
const FULL_ICON = "M1 7V1h6M11 1h6v6M17 11v6h-6M7 17H1v-6";

export const isFullScreen = () => Boolean(document.fullscreenElement);

export async function setFullScreen(/** @type {boolean} */ on) {
  if (!document.fullscreenEnabled || on === isFullScreen()) return;
  try {
    await (on ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen());
    // Chromium can hand Esc over, and then leaves full screen when it is held.
    if (on) await navigator.keyboard?.lock(["Escape"]);
  } catch {
    // Refused, as it is outside a gesture. The page stays as it was.
  }
}

export function addTools() {
  // A click leaves the focus with the game.
  const tools = add(document.body, "div", { id: "f89-tools", onmousedown: () => false });
  /** @type {(id: string, title: string, icon: string, onclick: () => void) => unknown} */
  const addTool = (id, title, icon, onclick) =>
    add(tools, "button", {
      id,
      title,
      tabIndex: -1,
      onclick,
      innerHTML: `<svg viewBox="0 0 18 18"><path d="${icon}"/></svg>`,
    });
  addTool("f89-menu", "Menu (Esc)", MENU_ICON, () => say("chord", "esc"));
  addTool("f89-full", "Full screen (Alt+Enter)", FULL_ICON, () => setFullScreen(!isFullScreen()));
  return tools;
}
