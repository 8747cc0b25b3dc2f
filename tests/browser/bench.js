// Prints the site's weight, and the time of each benchmark request in Chromium.
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { DIST, serve } from "./server.js";

const folder = (await readdir(DIST)).find((name) => name.startsWith("app-"));
const parts = {
  "before the first total": [
    "index.html",
    ...["start.js", "page.js", "page_bg.wasm"].map((file) => join(folder, file)),
  ],
  "the worker, loaded afterwards": ["worker.js", "engine.js", "engine_bg.wasm"].map((file) => join(folder, file)),
  "the workbench": ["workbench.js", "workbench.css", "workbench_bg.wasm"].map((file) => join(folder, file)),
};
for (const [name, files] of Object.entries(parts)) {
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await readFile(join(DIST, file))).length));
  console.log(`${name}: ${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} KB gzip`);
}

/** Runs in the page. Its clock is coarse, so quick requests are timed many at a time. */
async function medianMilliseconds([module, request]) {
  const engine = await import(module);
  await engine.default();
  const rounds = Array.from({ length: 5 }, () => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 100; calls++) engine.query(request);
    return (performance.now() - start) / calls;
  });
  return rounds.sort((a, b) => a - b)[2];
}

const site = await serve();
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(site.url);
const requests = JSON.parse(await readFile(new URL("../../benches/requests.json", import.meta.url), "utf8"));
for (const [name, request] of Object.entries(requests)) {
  const milliseconds = await page.evaluate(medianMilliseconds, [`${site.url}engine.js`, request]);
  console.log(`${name}: ${milliseconds.toPrecision(3)} ms`);
}

/** Runs in the workbench: the medians from a keystroke to new costs, and to new times. */
async function editMilliseconds() {
  const field = document.querySelector('input[name="recipes.craft.rows.purple.inputs.main"]');
  const until = async (isDone) => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (!isDone(document.querySelector(".study")));
  };
  const rounds = [];
  for (const value of [301, 302, 303, 304, 305]) {
    const start = performance.now();
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await until((study) => study.querySelector("progress"));
    const costs = performance.now() - start;
    await until((study) => !study.querySelector("progress"));
    rounds.push([costs, performance.now() - start]);
  }
  return [0, 1].map((part) => Math.round(rounds.map((round) => round[part]).sort((a, b) => a - b)[2]));
}

await page.goto(`${site.url}#view=workbench`);
await page.locator(".study").waitFor();
console.log("workbench, an edit to its costs and to its times, in ms:", await page.evaluate(editMilliseconds));
await browser.close();
site.stop();
