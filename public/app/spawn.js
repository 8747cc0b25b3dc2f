// Starts the worker, to which `src/browser/worker.rs` then talks.
const MODULE = new URL("worker/start.js", import.meta.url).href;

/** @type {Worker | undefined} */
let ahead;

/** @returns {Worker} */
function spawn() {
  if (origin !== "null") return new Worker(MODULE, { type: "module" });
  // A sandboxed frame has no origin, so it may start only a classic worker from a blob, which imports the module.
  const script = `const loaded = import(${JSON.stringify(MODULE)});
    onmessage = (job) => loaded.then((worker) => worker.answer(job), () => postMessage(null));`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/**
 * Where a link's totals will wait for the worker, it downloads beside the page instead of after it.
 * @param {URLSearchParams} link
 */
export function startWorkerAhead(link) {
  if (link.get("from") !== "drops") return;
  try {
    ahead = spawn();
    ahead.addEventListener("error", () => (ahead = undefined));
  } catch {
    // The page tries again, and says if it can't.
  }
}

/** @returns {Worker} */
export function takeWorker() {
  const worker = ahead ?? spawn();
  ahead = undefined;
  return worker;
}
