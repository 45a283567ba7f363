// A small box of the page's own, whose buttons give the gesture that the browser insists on.

import { add } from "./elements.js";

const DEAF_AFTER_OPENING = 400; // milliseconds, so that the tap that opened it does not answer it

// A button's action that returns words shows them, and keeps the box open.
/** @type {(box: { title: string, text?: string, buttons: { label: string, action(): unknown }[] }) => void} */
export function openDialog({ title, text, buttons }) {
  document.getElementById("f89-dialog")?.remove();
  const dialog = add(document.body, "dialog", { id: "f89-dialog" });
  const heading = add(dialog, "p", { textContent: title, role: "status" });
  if (text) add(dialog, "pre", { textContent: text });
  const row = add(dialog, "div");
  const openedAt = performance.now();
  for (const { label, action } of [...buttons, { label: "Close", action() {} }]) {
    add(row, "button", { textContent: label }).onclick = async () => {
      if (performance.now() - openedAt < DEAF_AFTER_OPENING) return;
      const words = await action();
      if (words) heading.textContent = String(words);
      else dialog.close();
    };
  }
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
}

export const isDialogOpen = () => Boolean(document.querySelector("#f89-dialog[open]"));
