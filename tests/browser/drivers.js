// The system's own Firefox and WebKit, which Playwright can't drive, behind one small interface.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const SIZE = { width: 500, height: 900 };

/** Over WebDriver BiDi. */
async function firefox() {
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: SIZE });
  const page = await browser.newPage();
  let frame = page.mainFrame();
  return {
    go: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, ...values) => frame.evaluate(script, ...values),
    click: (selector) => frame.click(selector),
    type: (selector, text) => frame.type(selector, text),
    upload: async (selector, path) => (await frame.$(selector)).uploadFile(path),
    enter: async (selector) => (frame = await (await frame.$(selector)).contentFrame()),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Over classic WebDriver. It needs a display. */
async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call("GET", "/status")).toPass();
  const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  const post = (path, body = {}) => call("POST", session + path, body);
  const find = (selector) => post("/element", { using: "css selector", value: selector });
  const use = async (selector, action, body) => post(`/element/${Object.values(await find(selector))[0]}/${action}`, body);
  await post("/window/rect", SIZE);
  return {
    go: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    run: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (selector) => use(selector, "click"),
    type: (selector, text) => use(selector, "value", { text }),
    upload: (selector, text) => use(selector, "value", { text }),
    enter: async (selector) => post("/frame", { id: await find(selector) }),
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    quit: () => call("DELETE", session).finally(() => driver.kill()),
  };
}

export const DRIVERS = { firefox, webkit };
