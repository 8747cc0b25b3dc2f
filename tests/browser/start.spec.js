import { bytesBeforeFirstTotal, edit, fullSet, memory, watchStart } from "./visit.js";
import { SAVE_KEY, expect, fixture, test } from "./player.js";

const FAILED = /A part of the page failed to load/;

/** Keeps the page's wasm back until the function that it gives is called. */
function holdWasm(site) {
  const read = site.read;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.read = async (file) => (file.endsWith("page_bg.wasm") && (await held), read(file));
  return release;
}

/** Refuses these files until the function that it gives is called. */
function refuse(site, files) {
  const read = site.read;
  site.read = (file) => (files.test(file) ? Promise.reject(new Error("not found")) : read(file));
  return () => (site.read = read);
}

test("at most 330 KB come before the first live total", async ({ player, page, site }) => {
  await watchStart(page);
  await player.open();
  const bytes = await bytesBeforeFirstTotal(page, site);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(330_000);
});

test("a link's plan takes at most 660 KB in all, and no code for files, other games or the workbench", async ({
  player,
  page,
  site,
}) => {
  const [read, asked] = [site.read, []];
  site.read = (file) => (asked.push(file), read(file));
  await watchStart(page);
  await player.open(fullSet("blue", "drops"));
  await player.headline.waitFor();
  expect(asked.filter((file) => /(split|chunk)_(?!.*(views|advice))|engine/.test(file))).toEqual([]);
  const bytes = await bytesBeforeFirstTotal(page, site);
  expect(bytes).toBeGreaterThan(400_000);
  expect(bytes).toBeLessThanOrEqual(660_000);
});

test("a link's plan has its worker on the way before the page runs, and uses that one", async ({ player, page, site }) => {
  const [release, started] = [holdWasm(site), []];
  page.on("worker", (worker) => started.push(worker));
  await page.goto(site.url + fullSet("blue", "drops"), { waitUntil: "commit" });
  await expect.poll(() => started.length).toBe(1);
  release();
  await expect(player.headline).toContainText(/\d days/);
  expect(started).toHaveLength(1);
});

test("a worker that failed before the page ran is started again", async ({ player, page, site }) => {
  const [release, restore] = [holdWasm(site), refuse(site, /worker.start/)];
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parts) {
        super(...parts);
        this.addEventListener("error", () => (window.hasWorkerFailed = true));
      }
    };
  });
  await page.goto(site.url + fullSet("blue", "drops"), { waitUntil: "commit" });
  await page.waitForFunction(() => window.hasWorkerFailed);
  restore();
  release();
  await expect(player.headline).toContainText(/\d days/);
});

for (const [locale, width] of [
  ["pt-BR", 360],
  ["en-GB", 360],
  ["en-GB", 768],
  ["pt-BR", 1280],
]) {
  test.describe(`in ${locale} at ${width} px`, () => {
    test.use({ locale, viewport: { width, height: 900 } });

    test("the default answer is there before the wasm, and nothing moves afterwards", async ({
      player,
      page,
      site,
    }) => {
      const parts = page.locator("header, .summary, .headline, [data-missing]");
      const layout = () =>
        parts.evaluateAll((all) => all.map((part) => JSON.stringify(part.getBoundingClientRect())));
      const release = holdWasm(site);
      await watchStart(page);
      await page.goto(site.url, { waitUntil: "commit" });
      await player.lacks({ "scale.blue": 1 });
      await expect(page.locator(".edit-goals")).toBeDisabled();
      const [before, text] = [await layout(), await page.locator(".missing").innerText()];

      release();
      await expect(player.field("steel.blue")).toBeEnabled();
      expect([await layout(), await page.locator(".missing").innerText()]).toEqual([before, text]);
      expect(await page.evaluate(() => window.marks.shift)).toBe(0);
    });
  });
}

test("nothing moves when a link's own answer arrives", async ({ player, page, site }) => {
  const release = holdWasm(site);
  await watchStart(page);
  await page.goto(site.url + fullSet("orange"), { waitUntil: "commit" });
  await expect(page.getByRole("progressbar")).toBeVisible();
  release();
  await expect(player.field("steel.blue")).toBeEnabled();
  await player.headline.waitFor();
  expect(await page.evaluate(() => window.marks.shift)).toBe(0);
});

test("a link's totals are drawn before the rest of the view", async ({ player, page }) => {
  await watchStart(page);
  await player.open(fullSet("orange"));
  const { live, whole } = await page.evaluate(() => window.marks);
  expect(live).toBeLessThan(whole);
});

test("the default answer is never shown to someone with another goal, bag or rules", async ({ page, site }) => {
  holdWasm(site);
  const isShownAt = async (fragment) => {
    await page.goto(`${site.url}manifest.json`);
    await page.goto(site.url + fragment, { waitUntil: "commit" });
    await page.locator("#stand-in > *").first().waitFor();
    return (await page.locator("[data-missing]").count()) > 0;
  };
  const others = ["goal=belt.grey", "goal=katana.blue", "from=blue"];
  for (const keys of [...others, "ruleset=mir4", "patch=legendary-at-70", "view=bag", await fixture("link-v1.txt")]) {
    expect(await isShownAt(`#${keys.trim()}`), keys).toBe(false);
  }
  expect(await isShownAt("#lang=pt&theme=dark")).toBe(true);
  await expect(page.locator(".summary h2")).toHaveText("Katana Rara");
  await page.evaluate(() => (location.hash = "goal=belt.grey"));
  await expect(page.locator("[data-missing]")).toHaveCount(0);

  for (const key of [SAVE_KEY, "bigorna.tempest.patch", "bigorna.tempest.file", "bigorna.ruleset"]) {
    await page.evaluate((key) => (localStorage.clear(), localStorage.setItem(key, "x")), key);
    expect(await isShownAt(""), key).toBe(false);
  }
});

test("a browser without WebAssembly gets the default answer and a sentence", async ({ player, page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByText("The calculator needs WebAssembly")).toBeVisible();
  await player.lacks({ "scale.blue": 1 });
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

for (const file of ["page_bg.wasm", "page.js", "rules.bin", "en.txt"]) {
  test(`without ${file} the page says that it didn't load`, async ({ page, site }) => {
    refuse(site, new RegExp(file));
    await page.goto(site.url);
    await expect(page.getByText("The calculator didn't load")).toBeVisible();
  });
}

test("a failure to start is told in the visitor's language alone", async ({ page, site }) => {
  refuse(site, /page_bg/);
  await page.goto(`${site.url}#lang=es`);
  await expect(page.locator("#start-failed")).toHaveText(/^La calculadora no se cargó[^.]*\.[^.]*\.$/);
});

test("without the later code the page says so, keeps its totals, and can try again", async ({ player, page, site }) => {
  const restore = refuse(site, /split_views/);
  await player.open("#goal=katana.purple");
  await expect(page.getByRole("alert")).toContainText(FAILED);
  await player.lacks({ powder: 375000 });
  await player.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText(FAILED);
  await page.keyboard.press("Escape");
  restore();
  await player.button("Try again").click();
  await player.type({ powder: 5000 });
  await player.lacks({ powder: 370000 });
});

for (const file of ["worker_bg.wasm", "worker/start.js"]) {
  test(`without ${file} the page says so, and the bill stands in for the plan`, async ({ player, site }) => {
    const restore = refuse(site, new RegExp(file));
    await player.open();
    await player.type({ powder: 5000 });
    await expect(player.headline).toContainText(FAILED);
    await player.lacks({ powder: 17500 });
    restore();
    await player.button("Try again").click();
    await expect(player.headline).toContainText(/\d days/);
  });
}

test("without the reader of other rules the page says so, and a reload brings them", async ({ player, page, site }) => {
  const restore = refuse(site, /split_rules/);
  await player.open("#ruleset=tempest-2026-11");
  await expect(page.getByRole("alert")).toContainText(FAILED);
  restore();
  await player.button("Reload").click();
  await expect(page.locator(".context .rules")).toContainText("November");
});

test("without the workbench's code the page says so", async ({ page, site }) => {
  refuse(site, /split_workbench/);
  await page.goto(`${site.url}#view=workbench`);
  await expect(page.getByRole("alert")).toContainText(FAILED);
});

test("a host that doesn't know wasm's media type will do", async ({ player, site }) => {
  delete site.types[".wasm"];
  await player.open("#goal=belt.blue");
  await expect(player.headline).toContainText(/\d days/);
  await player.sees({ copper: "" });
});

test("memory doesn't grow over 10,000 edits", async ({ player, page }) => {
  test.setTimeout(600_000);
  await player.open(fullSet("orange"));
  await expect(player.field("steel.blue")).toBeEnabled();
  await page.evaluate(edit, 1000);
  const before = await memory(page);
  await page.evaluate(edit, 10_000);
  const after = await memory(page);
  // Wasm's memory is a high-water mark in pages of 64 KiB, which the worker's timing can raise by one.
  expect(after.wasm).toBeLessThanOrEqual(before.wasm + 2 * 65_536);
  expect(after.listeners).toBe(before.listeners);
  // The plan's nodes come and go.
  expect(after.nodes).toBeLessThan(before.nodes + 100);
  // The browser keeps compiled code there too, so it is never quite the same.
  expect(after.heap).toBeLessThan(before.heap + 200_000);
});
