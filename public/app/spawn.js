// Starts the worker, to which `src/browser/worker.rs` then talks.
const MODULE = new URL(document.body.dataset.worker ?? "", location.href).href;

/** @type {Worker | undefined} */
let ahead;

/** @returns {Worker} */
function spawn() {
  if (origin !== "null") return new Worker(MODULE, { type: "module" });
  // A sandboxed frame has no origin, so it may start only a classic worker from a blob, which imports the module.
  const script = `const loaded = import(${JSON.stringify(MODULE)}).catch(() => postMessage(null));
    onmessage = (job) => loaded.then((worker) => worker?.answer(job));`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/**
 * Where a link's totals will wait for the worker, as a plan or other rules do, it downloads beside the page instead of after it.
 * @param {URLSearchParams} link
 */
export function startWorkerAhead(link) {
  const view = link.get("view") ?? "plan";
  const showsPlan = view === "time" || (link.get("from") === "drops" && ["plan", "embed"].includes(view));
  // The ruleset may be the site's own, and an embed then needs no worker at all.
  const hasOtherRules = link.get("patch") || (link.get("ruleset") && view !== "embed");
  if (!showsPlan && !hasOtherRules) return;
  try {
    ahead = spawn();
    // Before its first job, it speaks only to say that it has failed.
    for (const type of ["error", "message"]) ahead.addEventListener(type, () => (ahead = undefined));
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
