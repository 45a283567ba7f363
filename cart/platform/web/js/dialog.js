// A small box of the page's own, whose buttons give the gesture that the browser insists on.

const DEAF_AFTER_OPENING = 400; // milliseconds, so that the tap that opened it does not answer it

/** A button is { label, action }. An action that returns words shows them, and keeps the box open. */
function openDialog({ title, text, buttons }) {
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
      if (words) heading.textContent = words;
      else dialog.close();
    };
  }
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
}

function isDialogOpen() {
  return Boolean(document.querySelector("#f89-dialog[open]"));
}
