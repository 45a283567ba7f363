// Files and text that leave or reach the page: drops, the picker, downloads and sharing.

import { openDialog } from "./dialog.js";
import { add } from "./elements.js";

const FILE_KINDS = new Map(Object.entries({ json: "application/json", png: "image/png" }));
const DOWNLOAD_LIFE = 60000; // milliseconds for which a browser may still be saving it

/** `onFile` gets a dropped file. Without this, the browser would leave the page to show it. */
export function watchDrops(/** @type {(file: File) => void} */ onFile) {
  addEventListener("dragover", (event) => event.preventDefault(), true);
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer?.files.length) onFile(event.dataTransfer.files[0]);
  };
  addEventListener("drop", drop, true);
}

/** At most `limit` bytes and one more. A file that cannot be read comes as an empty one. */
export async function bytesOf(/** @type {File} */ file, /** @type {number} */ limit) {
  return new Uint8Array(
    await file
      .slice(0, limit + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );
}

export function chooseFile(/** @type {(file: File) => void} */ onFile) {
  document.getElementById("f89-picker")?.remove();
  // Safari forgets an input that is not in the document while its picker is open.
  const input = add(document.body, "input", { id: "f89-picker", type: "file", hidden: true });
  input.onchange = () => input.files?.length && onFile(input.files[0]);
  try {
    input.showPicker(); // unlike click(), it says when it has been refused
  } catch {
    openDialog("Open a file?", "", { "Choose a file": () => input.click() });
  }
}

export function download(/** @type {string} */ name, /** @type {Uint8Array<ArrayBuffer>} */ bytes) {
  const type = FILE_KINDS.get(name.replace(/.*\./, "").toLowerCase()) ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
}

/** The player sees the text first, and then sends it to the share sheet or the clipboard. */
export function share(/** @type {string} */ text) {
  async function send() {
    try {
      await navigator.share({ text });
    } catch (error) {
      return error instanceof Error && error.name === "AbortError" ? { words: "Not shared." } : copy();
    }
  }

  async function copy() {
    getSelection()?.selectAllChildren(document.querySelector("#f89-dialog pre") ?? document.body);
    // A frame, or a page that is not https, has only the older way.
    const isCopied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    return {
      words: isCopied ? "Copied. Paste it to a friend." : "Copying is blocked. Copy it by hand.",
      isDone: isCopied,
    };
  }

  openDialog("Send this to a friend", text, { Copy: copy, ...("share" in navigator && { Share: send }) });
}
