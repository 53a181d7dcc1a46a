// The service worker. It keeps one whole version of the folder, so that the page works offline.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other pages may share this host's caches.
const PREFIX = `shakentake ${scope.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

/** Stores all of them that are missing, or none. @param {string[]} names */
async function store(names) {
  // Some hosts redirect index.html to its folder, and a browser will not open a page from a stored redirect.
  const urls = names.map((name) => (name === "index.html" ? "./" : name));
  const cache = await caches.open(CACHE);
  const kept = await Promise.all(urls.map((url) => cache.match(url, { ignoreVary: true })));
  await cache.addAll(urls.filter((_, at) => !kept[at]).map((url) => new Request(url, { cache: "no-cache" })));
}

async function install() {
  await store(BUILD.game);
  await scope.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** Each visit asks for this, since a connection may drop, and another page on this host may delete every cache.
 * @param {ExtendableMessageEvent} event
 */
async function storeAll({ source }) {
  await store(BUILD.game);
  source?.postMessage("stored");
  await Promise.allSettled(BUILD.printables.map((name) => store([name])));
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("message", (event) => event.waitUntil(storeAll(event)));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
