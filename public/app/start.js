/** @returns {Promise<void>} */
async function startPage() {
  try {
    const page = await (/[#&]view=workbench(&|$)/.test(location.hash) ? importWorkbench() : import("./page.js"));
    await page.default();
  } catch (error) {
    document.getElementById("start-failed")?.removeAttribute("hidden");
    throw error;
  }
}

function importWorkbench() {
  const href = new URL("workbench.css", import.meta.url).href;
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  return import("./workbench.js");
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

/** Tells the page around an embed how tall it is, in the message that embedding sites commonly expect. */
function reportHeight() {
  const report = () => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage(JSON.stringify({ src: location.href, context: "iframe.resize", height }), "*");
  };
  new ResizeObserver(report).observe(document.body);
  // A frame with no height yet is not drawn, and so is never observed.
  report();
}

// The page raises this just before it draws an embed.
addEventListener("bigorna-embed", () => setTimeout(reportHeight));
await startPage();
// Service workers are missing on plain HTTP and refused in some frames; the page works without one.
if (parent === window) keepOffline().catch(() => {});
