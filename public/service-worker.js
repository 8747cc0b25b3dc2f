// Serves one whole release from a cache. The build fills in the first three constants, and an author's own site the icons.
const FOLDER = "app";
const FILES = ["index.html"];
const RULES_READER = ["app/worker/split_rules.wasm"];
/** @type {string[]} */
const ICONS = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Two sites on one origin share their caches, so each names its own by its path.
const PREFIX = `bigorna ${worker.registration.scope} `;
const CACHE = PREFIX + FOLDER;
const INDEX = new URL("index.html", worker.registration.scope).href;

/** Fails unless every file arrives, which leaves the earlier release in force. */
async function cacheRelease() {
  const cache = await caches.open(CACHE);
  try {
    // Files in the app folder never change, so the copies that the page just loaded will do.
    await cache.addAll(
      [...FILES, ...ICONS].map((file) => new Request(file, { cache: file.startsWith(FOLDER) ? "default" : "reload" })),
    );
    const index = await (await cache.match(INDEX))?.text();
    if (!index?.includes(`${FOLDER}/`)) throw new Error("index.html is from another release");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await Promise.allSettled((await usedBefore()).map((file) => cache.add(file)));
  await worker.skipWaiting();
}

/** @returns {Promise<string[]>} This release's copies of what earlier ones cached only once it was used. */
async function usedBefore() {
  const earlier = await Promise.all((await otherReleases()).map(async (name) => (await caches.open(name)).keys()));
  const files = earlier.flat().map(({ url }) => url.slice(worker.registration.scope.length).replace(/^app-[^/]*/, FOLDER));
  // Where the worker was this one file, whoever had it could open other rules offline.
  const needed = files.flatMap((file) => (file === `${FOLDER}/engine_bg.wasm` ? RULES_READER : file));
  return needed.filter((file) => file.startsWith(FOLDER) && ![...FILES, ...ICONS].includes(file));
}

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function dropOtherReleases() {
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const cached = await caches.match(address === worker.registration.scope ? INDEX : address, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  if (!cached) {
    const response = await fetch(request);
    // The reader of other rules, the workbench and the code for workbooks are kept by whoever has used them.
    if (response.ok && address.startsWith(`${worker.registration.scope}${FOLDER}/`)) {
      const copy = response.clone();
      caches.open(CACHE).then((cache) => cache.put(address, copy)).catch(() => {});
    }
    return response;
  }
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return cached.redirected ? new Response(cached.body, cached) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
