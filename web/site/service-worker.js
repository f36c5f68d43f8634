// Keeps a copy of the page, so that the game starts offline.
//
// Each start asks the host for the page first, and so takes up a new release. The page is one file
// that needs nothing more once it is open, so no release can reach a round in progress.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Its entries go by address, so several copies of the site on one host can share it. */
const CACHE = "maze-and-canal";
const PAGE = new URL("index.html", worker.registration.scope).href;
/** After this long the kept copy is shown. The download goes on, for the start after this one. */
const PATIENCE = 2000;

/** Fails, and leaves the kept copy alone, unless the whole page arrives. */
async function keepLatestPage() {
  const cache = await caches.open(CACHE);
  await cache.add(new Request(PAGE, { cache: "no-cache" }));
}

/** @param {FetchEvent} event */
async function answer(event) {
  const renewed = keepLatestPage().catch(() => {});
  event.waitUntil(renewed);
  await Promise.race([renewed, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  // Some hosts redirect `index.html` to its folder, and a browser refuses a response that says so.
  return kept ? new Response(kept.body, kept) : fetch(event.request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(keepLatestPage().then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const isThePage = [PAGE, worker.registration.scope].includes(address);
  if (isThePage && event.request.mode === "navigate") event.respondWith(answer(event));
});
