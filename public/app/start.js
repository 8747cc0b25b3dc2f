/** @returns {Promise<void>} */
async function startPage() {
  try {
    const page = await import("./page.js");
    await page.default();
  } catch (error) {
    document.getElementById("start-failed")?.removeAttribute("hidden");
    throw error;
  }
}

/** Caches this release for use offline, and tells the page when a newer one has replaced it. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  let isCached = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isCached) dispatchEvent(new Event("bigorna-release"));
    isCached = true;
  });
  const registration = await workers.register("service-worker.js");
  // The page may stay open for months, and browsers look for updates only when it loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Service workers are missing on plain HTTP and refused in some frames; the page works without one.
void startPage().finally(() => keepOffline().catch(() => {}));
