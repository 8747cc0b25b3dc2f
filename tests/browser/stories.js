// The main stories, in Portuguese, for the browsers of drivers.js.
import { writeFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { DRIVERS } from "./drivers.js";
import { fixturePath } from "./player.js";
import { serve } from "./server.js";

const POWDER = 'input[name="powder"]';
const DATE = '.headline[aria-busy="false"] .when';

/** Runs in each page and frame. Classic WebDriver has no way to hear of an error, so the host is told. */
function reportErrors() {
  const report = (error) => fetch(`fault/${encodeURIComponent(error)}`);
  // WebKit's notice that a resize was put off to the next frame comes as this event, but nothing was thrown.
  addEventListener("error", (event) => event.message.startsWith("ResizeObserver loop") || report(event.message));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}

function collectErrors(site) {
  const [read, faults] = [site.read, []];
  site.read = async (file) => {
    if (file.startsWith("fault/")) faults.push(decodeURIComponent(file));
    if (file === "errors.js") return `(${reportErrors})()`;
    const body = await read(file);
    return file === "index.html" ? String(body).replace("<script", '<script src="errors.js"></script><script') : body;
  };
  return faults;
}

class Visitor {
  constructor(driver, site) {
    Object.assign(this, { driver, site });
  }

  /** The value of a field, or the text of anything else. */
  read(selector) {
    return this.driver.run((wanted) => {
      const element = document.querySelector(wanted);
      return element && (element.matches("input, textarea") ? element.value : element.textContent);
    }, selector);
  }

  sees(selector, pattern = /^/) {
    return expect.poll(async () => (await this.read(selector)) ?? undefined, { timeout: 30_000 }).toMatch(pattern);
  }

  lacks(id, total) {
    return this.sees(`[data-missing="${id}"]`, new RegExp(`^${total}$`));
  }

  /** Brings it out from under the bars at the top and the bottom. */
  async reach(selector) {
    await this.sees(selector);
    await this.driver.run((wanted) => document.querySelector(wanted).scrollIntoView({ block: "center" }), selector);
  }

  async type(selector, text) {
    await this.reach(selector);
    await this.driver.type(selector, text);
  }

  /** Presses the control whose label starts so. */
  async press(label) {
    const mark = (start) => {
      document.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
      const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button:enabled, summary");
      const control = [...controls].find((own) => (own.ariaLabel ?? own.textContent).trim().startsWith(start));
      return control?.toggleAttribute("data-pressed") ?? false;
    };
    await expect.poll(() => this.driver.run(mark, label), { message: label }).toBe(true);
    await this.reach("[data-pressed]");
    await this.driver.click("[data-pressed]");
  }

  async open(keys) {
    await this.driver.go(`${this.site.url}#${keys}${keys && "&"}lang=pt`);
    await this.sees("body > main");
  }
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  visitor: async ({}, use, info) => {
    const [site, driver] = [await serve(), await DRIVERS[info.project.name]()];
    const faults = collectErrors(site);
    await use(new Visitor(driver, site));
    try {
      await writeFile(info.outputPath("last.png"), await driver.screenshot());
    } finally {
      site.stop();
      await driver.quit();
    }
    expect(faults).toEqual([]);
  },
});

test.slow();

test("a link's plan comes from the worker, and its odds and recipes open", async ({ visitor }) => {
  await visitor.open("goal=belt.blue,katana.green");
  await visitor.sees(DATE, /Cerca de [\d,]+ dias/);
  await visitor.press("Chances");
  await visitor.sees("main table", /Com azar/);
  await visitor.press("Receitas");
  await visitor.sees(".chapter");
  await visitor.press("Plano");
  await visitor.sees(".today", /Gruta/);
});

test("what is typed changes the totals and outlasts a reload", async ({ visitor }) => {
  await visitor.open("goal=katana.purple");
  await visitor.type(POWDER, "5000");
  await visitor.lacks("powder", "370.000");
  await visitor.driver.reload();
  await visitor.sees(POWDER, /^5.000$/);
  await visitor.lacks("powder", "370.000");
});

test("after one visit a new plan comes with the host gone", async ({ visitor }) => {
  await visitor.open("");
  const state = () => visitor.driver.run(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 30_000 }).toBe("activated");
  visitor.site.stop();
  await visitor.driver.go(`${visitor.site.url}?offline#goal=belt.green&from=drops&lang=pt`);
  await visitor.sees(".summary h2", /Cinto/);
  await visitor.sees(DATE, /Cerca de/);
  await visitor.sees(".today", /Gruta/);
});

test("a shared link opens the sender's bag as a guest's", async ({ visitor }) => {
  await visitor.open("goal=katana.purple");
  await visitor.type(POWDER, "5000");
  await visitor.press("Compartilhar");
  await visitor.sees("dialog [readonly]", /pack=/);
  const link = await visitor.read("dialog [readonly]");
  await visitor.driver.go(link.replace("#", "?shared#lang=pt&"));
  await visitor.sees(".notices", /Modo visitante/);
  await visitor.lacks("powder", "370.000");
});

test("a file and typed lines are imported", async ({ visitor }) => {
  await visitor.open("view=bag");
  await visitor.press("Importar");
  await visitor.type("dialog textarea", "cobre 120");
  await visitor.press("Confirmar");
  await visitor.sees('input[name="copper"]', /^120$/);
  await visitor.press("Importar");
  await visitor.sees('dialog input[type="file"]');
  await visitor.driver.upload('dialog input[type="file"]', fixturePath("save-v1.json"));
  await visitor.sees("dialog", /Lia/);
});

test("the embed plans in a bare sandbox, under the policy that the manual gives", async ({ visitor }) => {
  const host = await serve();
  const address = `${visitor.site.url}#goal=belt.green&from=drops&view=embed&lang=pt`;
  host.read = async () => `<iframe src="${address}" sandbox="allow-scripts" width="320" height="700"></iframe>`;
  await visitor.driver.go(host.url);
  host.stop();
  await visitor.driver.enter("iframe");
  await visitor.sees(DATE, /Cerca de [\d,]+ dias/);
  await visitor.sees(".open-in-full");
});
