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

test("at most 285 KB come before the first live total", async ({ player, page, site }) => {
  await watchStart(page);
  await player.open();
  const bytes = await bytesBeforeFirstTotal(page, site);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(285_000);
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
      const parts = page.locator("header, .summary, [data-missing], .picker, .goals, .teaser, .ladder input");
      const layout = () =>
        parts.evaluateAll((all) => all.map((part) => [part.value, JSON.stringify(part.getBoundingClientRect())]));
      const release = holdWasm(site);
      await watchStart(page);
      await page.goto(site.url, { waitUntil: "commit" });
      await player.lacks({ copper: 300050000, darksteel: 87560000, powder: 375000 });
      await expect(player.field("steel.blue")).toBeDisabled();
      const [before, text] = [await layout(), await page.locator(".summary").innerText()];

      release();
      await page.locator('.time-headline [aria-busy="false"]').waitFor();
      await expect(player.field("steel.blue")).toBeEnabled();
      expect([await layout(), await page.locator(".summary").innerText()]).toEqual([before, text]);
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
  await page.locator('.time-headline [aria-busy="false"]').waitFor();
  expect(await page.evaluate(() => window.marks.shift)).toBe(0);
});

test("a link's totals are drawn before the rest of the view", async ({ player, page }) => {
  await watchStart(page);
  await player.open(fullSet("orange"));
  await expect(page.locator(".step-list li").first()).toBeVisible();
  const { live, whole } = await page.evaluate(() => window.marks);
  expect(live).toBeLessThan(whole);
});

test("someone who has scrolled down the default answer keeps their place", async ({ player, page, site }) => {
  const release = holdWasm(site);
  await page.goto(site.url, { waitUntil: "commit" });
  const field = player.field("steel.blue");
  await field.scrollIntoViewIfNeeded();
  const before = await field.boundingBox();
  release();
  await expect(page.locator(".step-list li").first()).toBeVisible();
  expect(await field.boundingBox()).toEqual(before);
});

test("the default answer is never shown to someone with another goal, bag or rules", async ({ page, site }) => {
  holdWasm(site);
  const isShownAt = async (fragment) => {
    await page.goto(`${site.url}manifest.json`);
    await page.goto(site.url + fragment, { waitUntil: "commit" });
    await page.locator("#stand-in > *").first().waitFor();
    return (await page.locator("[data-missing]").count()) > 0;
  };
  const others = ["goal=belt.grey", "goal=katana.purple:2", "goal=katana.purple:1&goal=katana.purple:1", "from=blue"];
  for (const keys of [...others, "ruleset=mir4", "patch=legendary-at-70", "view=bag", await fixture("link-v1.txt")]) {
    expect(await isShownAt(`#${keys.trim()}`), keys).toBe(false);
  }
  expect(await isShownAt("#goal=katana.purple:1&lang=pt&theme=dark")).toBe(true);
  await expect(page.locator(".summary h2")).toHaveText("Katana Épica");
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
  await player.lacks({ copper: 300050000 });
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

for (const file of ["page_bg.wasm", "page.js", "rules.bin"]) {
  test(`without ${file} the page says that it didn't load`, async ({ page, site }) => {
    refuse(site, new RegExp(file));
    await page.goto(site.url);
    await expect(page.getByText("The calculator didn't load")).toBeVisible();
  });
}

test("without the other views the page says so, the Cost view works, and they can be tried again", async ({
  player,
  page,
  site,
}) => {
  const restore = refuse(site, /split_views/);
  await player.open();
  await expect(page.locator(".teaser")).toContainText(FAILED);
  await player.type({ powder: 5000 });
  await player.lacks({ powder: 370000 });
  await player.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText(FAILED);
  await page.keyboard.press("Escape");
  await player.go("Bag");
  await expect(page.getByRole("alert")).toContainText(FAILED);
  restore();
  await player.button("Try again").click();
  await player.sees({ powder: "5,000" });
});

for (const file of ["engine_bg.wasm", "worker.js"]) {
  test(`without ${file} the page says so, and the Cost view works`, async ({ player, page, site }) => {
    const restore = refuse(site, new RegExp(file));
    await player.open();
    await expect(page.locator(".teaser")).toContainText(FAILED);
    await player.type({ powder: 5000 });
    await player.lacks({ powder: 370000 });
    await player.button("Copy as a table…").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(FAILED);
    await expect(page.getByLabel("Text to paste")).toHaveValue("");
    restore();
    await page.getByRole("dialog").getByRole("button", { name: "Try again" }).click();
    await expect(page.getByLabel("Text to paste")).toHaveValue(/370,000|375,000/);
    await expect(page.locator(".teaser")).toContainText(/\d days/);
  });
}

test("without the workbench's code the page says so", async ({ page, site }) => {
  refuse(site, /split_workbench/);
  await page.goto(`${site.url}#view=workbench`);
  await expect(page.getByRole("alert")).toContainText(FAILED);
});

test("a host that doesn't know wasm's media type will do", async ({ player, page, site }) => {
  delete site.types[".wasm"];
  await player.open("#view=time");
  await expect(page.locator(".time-headline")).toContainText(/\d days/);
});

test("memory doesn't grow over 10,000 edits", async ({ player, page }) => {
  test.setTimeout(600_000);
  await player.open(fullSet("orange"));
  await page.evaluate(edit, 1000);
  const before = await memory(page);
  await page.evaluate(edit, 10_000);
  const after = await memory(page);
  // Wasm's memory is a high-water mark in pages of 64 KiB, which the worker's timing can raise by one.
  expect(after.wasm).toBeLessThanOrEqual(before.wasm + 2 * 65_536);
  expect(after.listeners).toBe(before.listeners);
  // The time estimate's nodes come and go.
  expect(after.nodes).toBeLessThan(before.nodes + 100);
  // The browser keeps compiled code there too, so it is never quite the same.
  expect(after.heap).toBeLessThan(before.heap + 200_000);
});
