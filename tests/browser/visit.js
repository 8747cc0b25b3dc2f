// Measures of a visit, for the tests and the benchmark.
import { gzipSync } from "node:zlib";

const PIECES = ["katana", "scabbard", "light-armour", "earring", "amulet", "bracelet", "belt"];
export const fullSet = (grade, from = "grey") => `#goal=${PIECES.map((piece) => `${piece}.${grade}`)}&from=${from}`;

/** Notes in `marks` when each stage of the start was reached, and how far the layout shifted. */
export function watchStart(page) {
  return page.addInitScript(() => {
    const marks = (window.marks = { shift: 0 });
    new MutationObserver(() => {
      if (document.querySelector("body > main [data-missing]")) marks.live ??= performance.now();
      if (document.querySelector("body > main .ladder input")) marks.whole ??= performance.now();
      document.querySelector(".summary h2:not([elementtiming])")?.setAttribute("elementtiming", "answer");
      if (document.querySelector('body > main .headline[aria-busy="false"]')) marks.time ??= performance.now();
    }).observe(document, { childList: true, subtree: true, attributeFilter: ["aria-busy"] });
    new PerformanceObserver((paints) => (marks.painted ??= paints.getEntries()[0].startTime)).observe({
      type: "element",
    });
    new PerformanceObserver((shifts) => shifts.getEntries().forEach((entry) => (marks.shift += entry.value))).observe({
      type: "layout-shift",
    });
  });
}

/** The gzipped size of everything that the page asked for before its first live total, and any worker that it waited for. */
export async function bytesBeforeFirstTotal(page, site) {
  const live = await page.evaluate(() => performance.timeOrigin + window.marks.live);
  const askedBefore = (time) =>
    performance
      .getEntriesByType("resource")
      .filter((entry) => performance.timeOrigin + entry.startTime < time)
      .map((entry) => entry.name);
  const addresses = (await Promise.all([page, ...page.workers()].map((side) => side.evaluate(askedBefore, live)))).flat();
  const files = new Set(["index.html", ...addresses.map((address) => address.slice(site.url.length))]);
  const sizes = await Promise.all([...files].map(async (file) => gzipSync(await site.read(file)).length));
  return sizes.reduce((sum, size) => sum + size);
}

/** Runs in the page: types into the bag, and now and then changes the colour of the bill. */
export async function edit(times) {
  for (let count = 1; count <= times; count++) {
    const field = document.querySelector('input[name="steel.blue"]');
    field.value = count % 400;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (count % 100 === 0) document.querySelectorAll(".counting .chip")[1 + ((count / 100) % 2)].click();
    await (count % 50 ? Promise.resolve() : new Promise(setTimeout));
  }
}

/** Bytes and objects in use, after garbage is collected. */
export async function memory(page) {
  await page.locator('.headline[aria-busy="false"]').waitFor();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
  const wasm = await page.evaluate(async () => {
    const module = await import(document.querySelector('link[rel="modulepreload"]').href);
    return module.initSync().memory.buffer.byteLength;
  });
  return { wasm, heap: (await devTools.send("Runtime.getHeapUsage")).usedSize, nodes, listeners: jsEventListeners };
}
