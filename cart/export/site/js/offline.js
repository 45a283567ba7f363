// Storing the page and its runtime, so that floppy89-worker.js can serve them with no connection.

const RUNTIME_FILE = /\/(pyxel[@-][\d.]+|pyodide\/v[\d.]+)\/.*\.(m?js|json|css|png|py|wasm|whl|zip)$/;

/** Call it once the runtime has loaded. It fails where the worker is missing or forbidden. */
export async function storeForOffline() {
  const { scope } = await navigator.serviceWorker.register("floppy89-worker.js");
  const cache = await caches.open(`floppy89 ${scope}`);
  const used = performance.getEntriesByType("resource").map((entry) => entry.name);
  // Pyxel waits for one of two pictures, and which one changes when a tablet gets a mouse.
  const twins = (/** @type {string} */ url) => ["click", "touch"].map((it) => url.replace(/\w+(?=_to_start)/, it));
  const wanted = new Set(used.filter((url) => RUNTIME_FILE.test(url)).flatMap(twins));
  for (const url of wanted) {
    if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
  }

  // The page comes last, so that a stored page always has its whole runtime.
  const page = await fetch(location.pathname, { cache: "no-cache" });
  if (!page.ok) return;
  await cache.put(scope, new Response(await page.blob()));
  for (const { url } of await cache.keys()) {
    if (url !== scope && !wanted.has(url)) await cache.delete(url, { ignoreVary: true });
  }
}

/** A warning for the browsers that are known to drop saves, or else "". */
export function storageWarning() {
  const advice = "To be safe, export them in Settings.";
  if (!navigator.vendor.startsWith("Apple") || navigator.standalone) return "";
  if (window !== window.top) return `In a frame, Safari may forget saves when it closes. ${advice}`;
  return `Safari forgets saves after seven days without a visit, except in a page added to the Home Screen. ${advice}`;
}
