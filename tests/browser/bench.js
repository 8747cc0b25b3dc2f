// Prints the site's weight and its times in Chromium.
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { DIST, serve } from "./server.js";
import { bytesBeforeFirstTotal, edit, fullSet, memory, watchStart } from "./visit.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = { rate: 4 };
const BURST = ["1", "2", "Backspace", "Backspace"];

const site = await serve();
const browser = await chromium.launch(config.use.launchOptions);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each has a cache of its own. */
async function phone(options) {
  const page = await browser.newPage({ ...config.use, locale: "pt-BR", ...options });
  return [page, await page.context().newCDPSession(page)];
}

async function weigh() {
  const folder = (await readdir(DIST)).find((name) => name.startsWith("app-"));
  const files = await readdir(join(DIST, folder), { recursive: true });
  const parts = {
    "a language": /pt\.txt/,
    "the other views": /views|(?<!workbench)\.css/,
    "the worker, for a plan": /worker.(start|worker_bg)/,
    "the worker's advice and files": /worker.*(advice|files)/,
    "its reader of rulesets, with the other games": /worker(?!.*(advice|files)).*rules/,
    "the workbench, with its part of the worker": /^(?!.*views).*workbench|split_design/,
    "the reader of workbooks": /^(?!.*views).*workbook/,
    "the writers of workbooks and ZIPs": /^(?!.*views).*writers/,
    "the module for programs": /engine/,
  };
  for (const [name, pattern] of Object.entries(parts)) {
    const bodies = await Promise.all(
      files.filter((file) => pattern.test(file)).map((file) => site.read(join(folder, file))),
    );
    console.log(`${name}: ${Math.round(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000)} KB gzip`);
  }
}

async function visit(page, fragment) {
  await page.goto(site.url + fragment, { waitUntil: "commit" });
  await page.waitForFunction(() => window.marks.time && window.marks.whole, null, { polling: 1000 });
  return page.evaluate(() => window.marks);
}

async function slowPhone(options) {
  const [page, devTools] = await phone(options);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", SLOWDOWN);
  await watchStart(page);
  return page;
}

async function firstVisit(fragment) {
  const page = await slowPhone();
  const marks = { ...(await visit(page, fragment)), bytes: await bytesBeforeFirstTotal(page, site) };
  await page.close();
  return marks;
}

async function timeFirstVisits(name, fragment) {
  const visits = [];
  while (visits.length < 5) visits.push(await firstVisit(fragment));
  report(name, visits);
}

/** The player has a bag, and the service worker has the release. */
async function timeReturnVisits() {
  const [page, visits] = [await slowPhone({ serviceWorkers: "allow" }), []];
  await visit(page, "");
  await page.locator('input[name="steel.blue"]').fill("40");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await sleep(3000);
  while (visits.length < 5) {
    await page.goto("about:blank");
    visits.push({ ...(await visit(page, "")), bytes: 0 });
  }
  await page.close();
  report("a return visit", visits);
}

function report(name, visits) {
  const of = (mark) => median(visits.map((visit) => visit[mark]));
  const seconds = (mark) => `${(of(mark) / 1000).toFixed(2)} s`;
  console.log(`${name}: ${of("bytes")} bytes gzip; painted in ${seconds("painted")}, live in ${seconds("live")},`);
  console.log(`  whole in ${seconds("whole")}, with its time in ${seconds("time")}; layout shift ${of("shift")}`);
}

/** Effects run as soon as the field's own listener returns, so the new totals are there by the last listener. */
function watchInput() {
  window.spans = [];
  let start, shown;
  const totals = () => [...document.querySelectorAll("[data-missing]")].map((total) => total.dataset.value).join();
  addEventListener("input", () => ((shown = totals()), (start = performance.now())), { capture: true });
  addEventListener("input", () => window.spans.push([performance.now() - start, totals() !== shown]));
}

/** Runs in the page: a little of every material in every colour below the last. */
function fillBag() {
  document.querySelectorAll('.rungs input:not([name$=".orange"], [name="steel.blue"])').forEach((field, position) => {
    field.value = 3 + (position % 20);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  window.spans = [];
}

/** Six bursts of keys at a thumb's pace. All script includes what waits for the pauses between them. */
async function typeOnce(fragment, field) {
  const [page, devTools] = await phone();
  const rest = async () => {
    await page.locator('.headline[aria-busy="false"]').waitFor();
    await sleep(500);
  };
  await page.addInitScript(watchInput);
  await page.goto(site.url + fragment);
  await rest();
  await page.evaluate(fillBag);
  await page.locator(`input[name="${field}"]`).press("End");
  await rest();
  await devTools.send("Performance.enable");
  await devTools.send("Emulation.setCPUThrottlingRate", SLOWDOWN);
  const spent = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find((metric) => metric.name === "ScriptDuration").value;
  const before = await spent();
  for (let bursts = 0; bursts < 6; bursts++) {
    for (const key of BURST) {
      await page.keyboard.press(key);
      await sleep(150);
    }
    await sleep(500);
    await rest();
  }
  const inAll = ((await spent()) - before) * 1000;
  const spans = await page.evaluate(() => window.spans);
  if (!spans.every(([, hasNewTotals]) => hasNewTotals)) throw new Error("a keystroke left the totals as they were");
  await page.close();
  const times = spans.map(([span]) => span);
  return [median(times), median(times.filter((_, key) => key % BURST.length === 0)), inAll / times.length];
}

async function timeKeystrokes(name, fragment, field) {
  const visits = [];
  while (visits.length < 9) visits.push(await typeOnce(fragment, field));
  const [toTotals, ofFirst, inAll] = [0, 1, 2].map((part) => {
    const times = visits.map((visit) => visit[part]);
    return `${median(times).toFixed(1)} ms (${Math.min(...times).toFixed(1)} to ${Math.max(...times).toFixed(1)})`;
  });
  console.log(`a keystroke, ${name}: ${toTotals} to new totals,`);
  console.log(`  ${ofFirst} for a burst's first key, ${inAll} of script in all`);
}

async function watchMemory() {
  const [page] = await phone();
  await page.goto(site.url + fullSet("orange"));
  await page.locator('input[name="steel.blue"]').waitFor();
  for (const edits of [1000, 10_000]) {
    await page.evaluate(edit, edits);
    console.log(`memory after ${edits} more edits:`, await memory(page));
  }
  await page.close();
}

site.isCompressed = true;
await weigh();
await timeFirstVisits("a first visit", "");
await timeFirstVisits("a link to a Legendary set's bill", fullSet("orange"));
await timeFirstVisits("a link to a Legendary set's plan", fullSet("orange", "drops"));
await timeFirstVisits("a link to a Rare weapon's plan", "#goal=twin-pistols.blue&from=drops");
await timeReturnVisits();
await timeKeystrokes("in the bag, for a Legendary set", fullSet("orange"), "steel.blue");
await timeKeystrokes("in the bag, for a Rare set at +7", fullSet("blue.r7"), "steel.blue");
await watchMemory();

/** Runs in the page. Its clock is coarse, so quick requests are timed many at a time. */
async function medianMilliseconds([module, request]) {
  const engine = await import(module);
  await engine.default();
  // The first rounds would time the compiler.
  const rounds = Array.from({ length: 8 }, () => {
    const start = performance.now();
    let calls = 0;
    for (; performance.now() - start < 100; calls++) engine.query(request);
    return (performance.now() - start) / calls;
  });
  return rounds.slice(3).sort((a, b) => a - b)[2];
}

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
await page.getByRole("button", { name: /^(Before and after|Antes e depois)$/ }).click();
console.log("workbench, an edit to its costs and to its times, in ms:", await page.evaluate(editMilliseconds));

const aims = join(import.meta.dirname, "../fixtures/patch-v2.json");
await page.locator('.patch input[type="file"]').setInputFiles(aims);
await page.locator(".bench-results .chip").first().click();
await page.locator(".movable li").first().waitFor();
const solving = [];
for (let round = 0; round < 5; round++) {
  const start = performance.now();
  await page.locator(".solver .button.primary").first().click();
  await page.locator(".solution").waitFor();
  solving.push(Math.round(performance.now() - start));
}
console.log("workbench, two targets solved with ten figures, in ms:", solving.sort((a, b) => a - b)[2]);
await browser.close();
site.stop();
