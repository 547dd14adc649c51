/**
 * The service worker. Workbox keeps a file only if it has the hash that the build gave it, and a
 * version takes over only when all its files are kept. The build puts `RELEASE` and Workbox above
 * this, and this at the site's root.
 */

// @ts-expect-error See above.
const { files, app } = /** @type {{files: {url: string}[], app: string}} */ (RELEASE);
const worker = /** @type {any} */ (self);
const { precaching, routing } = worker.workbox;
const ROOT = /** @type {string} */ (worker.registration.scope);
/** Other sites may share this origin. */
const PREFIX = `dozen ${ROOT} `;
const CACHE = `${PREFIX}files`;

/** The browser's own copy of a file may be from the middle of an upload. */
const revalidating = {
  requestWillFetch: async (/** @type {any} */ { request }) => new Request(request, { cache: "no-cache" }),
};
const kept = new precaching.PrecacheController({ cacheName: CACHE, plugins: [revalidating] });
kept.addToCacheList(files);

routing.registerRoute(new precaching.PrecacheRoute(kept, { ignoreURLParametersMatching: [/./] }));
// A page that is still open on an earlier version finds its files here.
routing.setDefaultHandler(async (/** @type {any} */ { request }) =>
  (request.mode !== "navigate" && (await caches.match(request))) || fetch(request),
);
// The cache was cleared, and the host has moved on to another version.
routing.setCatchHandler((/** @type {any} */ { request }) => fetch(request));

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(kept.install(event).then(() => worker.skipWaiting()));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
/** Each page that has started sends the address of its folder. */
worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(Promise.allSettled([refill(event), event.data === `${ROOT}${app}/` && tidy(event)]));

/** Another app on this origin, or the browser, may have cleared the cache. @param {Event} event */
async function refill(event) {
  const present = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  for (const [url, cacheKey] of kept.getURLsToCacheKeys()) {
    if (present.has(cacheKey)) continue;
    const params = { cacheKey, integrity: kept.getIntegrityForCacheKey(cacheKey) };
    await kept.strategy.handle({ event, request: url, params });
  }
}

/** Other versions go once no page is open on one, and none is on its way. @param {Event} event */
async function tidy(event) {
  const windows = await worker.clients.matchAll();
  if (windows.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await kept.activate(event);
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
