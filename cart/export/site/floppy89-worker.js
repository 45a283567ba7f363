// The service worker of Floppy '89. It answers from what the page has stored, and stores nothing.

const HOME = self.registration.scope;
const PATIENCE = 4000; // milliseconds to wait for the network before the stored page is used

addEventListener("install", () => self.skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate") {
    if (request.method === "GET" && request.url !== HOME) event.respondWith(storedFirst(request));
  } else if ([HOME, `${HOME}index.html`].includes(request.url.split(/[?#]/)[0])) {
    event.respondWith(networkFirst(request));
  }
});

function stored(/** @type {string} */ url) {
  return caches.match(url, { cacheName: `floppy89 ${HOME}`, ignoreVary: true });
}

/** A runtime's addresses carry its version, so a stored file is never out of date. */
async function storedFirst(/** @type {Request} */ request) {
  return (await stored(request.url)) ?? fetch(request);
}

/** A new export is picked up at the first visit that can reach it. */
async function networkFirst(/** @type {Request} */ request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh.catch(() => null), tooSlow]);
  if (answer && answer.status < 500) return answer;
  return (await stored(HOME)) ?? fresh;
}
