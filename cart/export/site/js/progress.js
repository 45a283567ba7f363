// The runtime's downloads, watched: how far they have come, and whether one has failed.

// Nearly all of it is three files. Their sizes are rough, since a server tells only the packed one.
/** @type {Record<string, number>} */
const LARGE_FILES = { ".wasm": 8.7e6, ".zip": 2.5e6, ".whl": 3.5e6 };

// Calls `onProgress` with 0 to 1. The `signal` ends the watch.
/** @type {(onProgress: (share: number) => void, onFailure: () => void, signal: AbortSignal) => void} */
export function watchDownloads(onProgress, onFailure, signal) {
  const plainFetch = window.fetch;
  const sum = (/** @type {Record<string, number>} */ sizes) => Object.values(sizes).reduce((sum, size) => sum + size);
  const arrived = /** @type {Record<string, number>} */ ({});

  async function count(/** @type {string} */ kind, /** @type {ReadableStream<Uint8Array>} */ body) {
    for (let reader = body.getReader(), bytes = 0; bytes < Infinity;) {
      bytes += (await reader.read()).value?.length ?? Infinity;
      arrived[kind] = Math.max(arrived[kind] ?? 0, Math.min(bytes, LARGE_FILES[kind]));
      if (!signal.aborted) onProgress(sum(arrived) / sum(LARGE_FILES));
    }
  }

  // Pyxel's loader waits for ever, or goes on regardless, when a file fails.
  window.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => Response.error());
    const kind = Object.keys(LARGE_FILES).find((ending) => response.url.endsWith(ending));
    if (!response.ok) onFailure();
    else if (kind) count(kind, response.clone().body ?? new Blob().stream()).catch(onFailure);
    return response;
  };
  const onError = (/** @type {Event} */ { target }) => {
    if (target instanceof Element && target.matches('script, [id^="pyxel-"]')) onFailure();
  };
  addEventListener("error", onError, { capture: true, signal });
  signal.addEventListener("abort", () => (window.fetch = plainFetch));
}
