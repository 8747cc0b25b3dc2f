const link = new URLSearchParams(location.hash.slice(1));
const standIn = /** @type {HTMLElement} */ (document.getElementById("stand-in"));

/** @returns {Record<string, string>} What Bigorna has stored, by its key. */
function stored() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("bigorna.")));
  } catch {
    return {};
  }
}

/** Until the page runs, shows what it will draw, if that is sure to be the default answer. */
function showStandIn() {
  const { "bigorna.lang": lastLang, "bigorna.theme": lastTheme, ...saves } = stored();
  const tags = [link.get("lang"), lastLang, navigator.language, ...navigator.languages, "en"];
  const ids = tags.map((tag) => `first-answer-${tag?.toLowerCase().split(/[-_.]/)[0]}`);
  const answer = /** @type {HTMLTemplateElement} */ (ids.map((id) => document.getElementById(id)).find(Boolean));
  const theme = link.get("theme") ?? lastTheme;
  const isDefault = (/** @type {string[]} */ [key, value]) =>
    ["lang", "theme"].includes(key) || ["view=cost", answer.dataset.goal].includes(`${key}=${value}`);

  if (link.get("view") === "embed") return;
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  document.documentElement.lang = answer.lang;
  // Two goal keys would add up.
  if ([...link].every(isDefault) && link.getAll("goal").length < 2 && Object.keys(saves).length === 0) {
    standIn.append(answer.content);
  } else {
    standIn.append(Object.assign(document.createElement("progress"), { ariaLabel: "Bigorna" }));
  }
}

/** @returns {Promise<void>} */
async function startPage() {
  if (link.get("view") === "workbench") {
    const href = new URL("workbench.css", import.meta.url).href;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  }
  const [page, rules] = await Promise.all([import("./page.js"), fetch(new URL("rules.bin", import.meta.url))]);
  const [, bytes] = await Promise.all([page.default(), rules.arrayBuffer()]);
  page.startPage(new Uint8Array(bytes));
}

/** @param {string} message The id of the sentence that says why. */
function giveUp(message) {
  document.getElementById(message)?.removeAttribute("hidden");
  standIn.classList.add("final");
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
showStandIn();
if (typeof WebAssembly === "undefined") {
  giveUp("no-wasm");
} else {
  await startPage().catch((error) => {
    giveUp("start-failed");
    throw error;
  });
  // Service workers are missing on plain HTTP and refused in some frames; the page works without one.
  if (parent === window) keepOffline().catch(() => {});
}
