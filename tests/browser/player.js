import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };
export const SAVE_KEY = "bigorna.tempest.save";

export const fixturePath = (name) => join(import.meta.dirname, "../fixtures", name);
export const fixture = (name) => readFile(fixturePath(name), "utf8");

/** What a player does with one tab. */
export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  async open(fragment = "") {
    await this.page.goto(fragment.startsWith("http") ? fragment : this.site.url + fragment);
    await expect(this.page.locator("body > main")).toBeVisible();
    await expect(this.page.locator(":is(main, .plan-tab) > progress")).toHaveCount(0);
  }

  async newTab(fragment) {
    const other = new Player(await this.page.context().newPage(), this.site);
    await other.open(fragment);
    return other;
  }

  field(name) {
    return this.page.locator(`input[name="${name}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  go(view) {
    return this.page.getByRole("navigation").getByRole("link", { name: view }).click();
  }

  speak(language) {
    return this.page.locator(".lang select").selectOption(language);
  }

  async type(counts) {
    for (const [name, text] of Object.entries(counts)) await this.field(name).fill(String(text));
  }

  async sees(counts) {
    for (const [name, text] of Object.entries(counts)) await expect(this.field(name)).toHaveValue(text);
  }

  async lacks(totals) {
    for (const [id, value] of Object.entries(totals)) {
      await expect(this.page.locator(`[data-missing="${id}"]`)).toHaveAttribute("data-value", String(value));
    }
  }

  /** The date, once it is that of what is on show. */
  get headline() {
    return this.page.locator('.headline[aria-busy="false"]');
  }

  unfold(title) {
    return this.page.locator("summary", { hasText: title }).click();
  }

  /** Waits for any save that is under way. */
  stored() {
    return this.page.evaluate((key) => navigator.locks.request("bigorna.save", () => localStorage.getItem(key)), SAVE_KEY);
  }

  /** Opens the page over a save that is already in storage. */
  async openWithSave(text, fragment) {
    await this.page.goto(`${this.site.url}manifest.json`);
    await this.page.evaluate(([key, value]) => localStorage.setItem(key, value), [SAVE_KEY, text]);
    await this.open(fragment);
  }

  openWithBag(bag, fragment, level = null) {
    const characters = [{ id: 0, name: "", level, bag, plan: null }];
    return this.openWithSave(JSON.stringify({ format: 1, ruleset: "tempest", characters }), fragment);
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).first().click()]);
    return readFile(await download.path());
  }

  /** Moves the clock on, since the page takes two quick presses for one. */
  pause() {
    return this.page.evaluate(() => {
      const now = Date.now;
      Date.now = () => now() + 1000;
    });
  }

  async undo() {
    await this.pause();
    await this.button(/^Undo: /)
      .first()
      .click();
    await this.pause();
  }
}

/** Every test also fails on an uncaught error, and a player's on a request that leaves the site. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  // Gives a page in a browser profile of its own.
  stranger: [
    async ({ browser, context }, use) => {
      const [errors, contexts] = [[], []];
      const watch = (watched) => watched.on("weberror", (error) => errors.push(error.error().stack));
      watch(context);
      await use(async (options) => {
        contexts.push(watch(await browser.newContext(options)));
        return contexts.at(-1).newPage();
      });
      await Promise.all(contexts.map((other) => other.close()));
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  player: async ({ page, context, site }, use) => {
    const strays = [];
    const isOwn = (address) => address.replace(/^blob:/, "").startsWith(new URL(site.url).origin);
    context.on("request", (request) => isOwn(request.url()) || strays.push(request.url()));
    await use(new Player(page, site));
    expect(strays).toEqual([]);
  },
});
