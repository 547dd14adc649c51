/**
 * The service worker. It keeps one whole version of the site, and takes on a new one only when all
 * of that has come. The build puts `RELEASE` above this, and this at the site's root.
 */

// @ts-expect-error See above.
const { version, files } = /** @type {{version: string, files: string[]}} */ (RELEASE);
const worker = /** @type {any} */ (self);
const ROOT = /** @type {string} */ (worker.registration.scope);
/** Other sites may share this origin. */
const PREFIX = `dozen ${ROOT} `;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));

async function install() {
  const responses = await Promise.all(files.map(obtain));
  const cache = await caches.open(PREFIX + version);
  await Promise.all(files.map((file, n) => cache.put(ROOT + file, responses[n])));
  await worker.skipWaiting();
}

/** A file in a folder never changes. One at the root must come past every cache. @param {string} file */
async function obtain(file) {
  const isFixed = file.includes("/");
  const kept = isFixed && (await caches.match(ROOT + file));
  const response = kept || (await fetch(ROOT + file + (isFixed ? "" : `?${version}`)));
  if (!response.ok) throw new Error(`${file} is missing.`);
  // A copy, since a page may not be a response that was redirected, as some hosts' are.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

/** The version before stays, for the pages that are still open on it. */
async function activate() {
  const others = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + version);
  await Promise.all(others.slice(0, -1).map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const file = address === ROOT ? `${ROOT}index.html` : address;
  const current = await caches.match(file, { cacheName: PREFIX + version });
  return current ?? (await caches.match(file)) ?? fetch(request);
}
