// A small box of the page's own, whose buttons give the gesture that the browser insists on.

import { showButtons } from "./buttons.js";
import { add, byId } from "./elements.js";

const FAREWELL = 1200; // milliseconds for which a box that has done its job says so

/** @typedef {{ words: string, isDone?: boolean } | void} Outcome Without words, the box closes at once. */

/** @type {(title: string, text: string, actions: Record<string, () => Outcome | Promise<Outcome>>) => void} */
export function openDialog(title, text, actions) {
  closeDialog();
  const dialog = add(document.body, "dialog", { id: "f89-dialog", ariaLabel: title, onclose: () => dialog.remove() });
  const heading = add(dialog, "p", { textContent: title, role: "status" });
  if (text) add(dialog, "pre", { textContent: text });
  const keys = Object.entries({ Close() {}, ...actions }).map(([label, act], at, all) => ({
    label,
    kind: at === all.length - 1 ? "main" : "",
    async action() {
      const outcome = /** @type {Outcome} */ (await act());
      if (!outcome) return dialog.close();
      heading.textContent = outcome.words;
      if (outcome.isDone) setTimeout(() => dialog.close(), FAREWELL);
    },
  }));
  showButtons(add(dialog, "div"), keys);
  dialog.showModal();
  [...dialog.querySelectorAll("button")].at(-1)?.focus();
}

/** Returns whether one was open. */
export function closeDialog() {
  const wasOpen = isDialogOpen();
  byId("f89-dialog")?.remove();
  return wasOpen;
}

export const isDialogOpen = () => Boolean(byId("f89-dialog")?.hasAttribute("open"));
