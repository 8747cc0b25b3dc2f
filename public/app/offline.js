/** Caches this release for use offline, and tells the page when a newer one has replaced it. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  let isCached = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isCached) dispatchEvent(new Event("bigorna-release"));
    // What this first visit loaded, such as the workbench, is kept once it has been through the service worker.
    else performance.getEntriesByType("resource").forEach(({ name }) => fetch(name).catch(() => {}));
    isCached = true;
  });
  const registration = await workers.register("service-worker.js");
  // The page may stay open for months, and browsers look for updates only when it loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
