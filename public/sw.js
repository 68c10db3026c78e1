// Serves one whole build from one cache. The build fills in BUILD and FILES.
const BUILD = "";
/** @type {Record<string, string>} Each file's SHA-256. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `enchantry:${worker.registration.scope}:`;
const cacheName = family + BUILD;

/**
 * Fails on a file from another build, so that a half-deployed site is never installed.
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function fetchVerified(file) {
  const address = file === "index.html" ? "./" : file;
  const response = await fetch(address, { cache: "no-cache" });
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  if (hash.join("") !== FILES[file]) throw new Error(`${file} is not from this build`);
  return [address, response];
}

async function install() {
  const files = await Promise.all(Object.keys(FILES).map(fetchVerified));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
