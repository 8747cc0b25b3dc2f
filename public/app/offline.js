/** @param {string} type @param {EventTarget} target */
const next = (type, target) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/**
 * What a first visit loads, such as the workbench, is kept once it has been through the service worker.
 * @param {Promise<unknown>} controlled
 */
function keepFirstFiles(controlled) {
  const keep = (/** @type {string} */ address) => controlled.then(() => fetch(address)).catch(() => {});
  new BroadcastChannel("bigorna-files").onmessage = ({ data }) => keep(data);
  controlled.then(() => performance.getEntriesByType("resource").forEach(({ name }) => keep(name)));
}

/** Caches this release for use offline, and tells the page when a newer one has replaced it. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  const controlled = workers.controller ? Promise.resolve() : next("controllerchange", workers);
  if (!workers.controller) keepFirstFiles(controlled);
  controlled.then(() => workers.addEventListener("controllerchange", () => dispatchEvent(new Event("bigorna-release"))));
  // Until the page is whole, it needs all of the connection.
  await next("bigorna-whole", window);
  const registration = await workers.register("service-worker.js");
  // The page may stay open for months, and browsers look for updates only when it loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
