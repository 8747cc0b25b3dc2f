import init, { work } from "./engine.js";

const ready = init();
// A failure to load is reported with the first job.
ready.catch(() => {});

/** @param {MessageEvent<Parameters<typeof work>>} event */
export async function answer(event) {
  try {
    await ready;
    postMessage(work(...event.data));
  } catch {
    // Anything but bytes tells the page that this worker is of no more use.
    postMessage(null);
  }
}

onmessage = answer;
