import init, { addLanguages, load, work } from "./worker.js";

let ready = init();
// After a failure to load, the first job tries again.
ready.catch(() => {});

// A first visit's files are kept for use offline by the page, which can't see those that are fetched here.
const channel = new BroadcastChannel("bigorna-files");
new PerformanceObserver((files) => files.getEntries().forEach(({ name }) => channel.postMessage(name))).observe({
  type: "resource",
  buffered: true,
});

/** @typedef {[question: Uint8Array, ruleset: string, patch: string, checked: Uint8Array, languages: Uint8Array]} Job */

/** @param {Job} job */
async function run([question, ruleset, patch, checked, languages]) {
  try {
    await (ready = ready.catch(() => init()));
    addLanguages(languages);
    const code = await load(question);
    postMessage(code ? work(code, question, ruleset, patch, checked) : new Uint8Array());
  } catch {
    // Anything but bytes tells the page that this worker is of no more use.
    postMessage(null);
  }
}

let lastJob = Promise.resolve();

/**
 * The page takes the answers in the order that it asked.
 * @param {MessageEvent<Job>} event
 */
export function answer({ data }) {
  lastJob = lastJob.then(() => run(data));
}

onmessage = answer;
