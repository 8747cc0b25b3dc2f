import init, { work } from "./engine.js";

const ready = init();
// A failure to load is reported with the first job.
ready.catch(() => {});

/** @param {MessageEvent<[string, string, Uint8Array]>} event The job, the language and the input. */
export async function answer(event) {
  try {
    await ready;
    postMessage(work(...event.data));
  } catch {
    // Anything but text tells the page that this worker is of no more use.
    postMessage(null);
  }
}

onmessage = answer;
