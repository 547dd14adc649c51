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

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill(event).then(() => worker.skipWaiting()));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
/** Each page sends the address of its folder, and its language. Another app on this origin may have cleared the cache. */
worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(Promise.allSettled([fill(event, event.data.code), event.data.folder === `${ROOT}${app}/` && tidy(event)]));

/**
 * Fetch all that is not kept, at once, where Workbox would install one file after another.
 * Of the languages, only English and those that this browser has used are fetched.
 * @param {Event} event @param {string} [code] a language to add
 */
async function fill(event, code) {
  const present = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const wanted = new Set([undefined, "en", code, ...[...present].map(languageOf)]);
  const lacking = [...kept.getURLsToCacheKeys()].filter(([url, cacheKey]) => !present.has(cacheKey) && wanted.has(languageOf(url)));
  const storing = lacking.flatMap(([url, cacheKey]) => {
    const integrity = kept.getIntegrityForCacheKey(cacheKey);
    const request = new Request(url, { integrity });
    return kept.strategy.handleAll({ event, request, params: { cacheKey, integrity } });
  });
  await Promise.all(storing);
}

/** @param {string} url */
function languageOf(url) {
  return url.slice(ROOT.length).match(/^[^/]+\/words\/(?!languages\.json)([\w-]+)/)?.[1];
}

/** Other versions go once no page is open on one, and none is on its way. @param {Event} event */
async function tidy(event) {
  const windows = await worker.clients.matchAll();
  if (windows.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await kept.activate(event);
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
