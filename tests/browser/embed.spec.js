import { expect, test } from "./player.js";
import { serve } from "./server.js";

const COPPER = '[data-missing="copper"]';

/** Opens a page with this body on another origin. */
async function host(page, body) {
  const other = await serve();
  other.read = async () => `<!doctype html><html lang="en"><body style="margin:0">${body}`;
  await page.goto(other.url);
  other.stop();
}

const framed = (address, sandbox = 'sandbox="allow-scripts"') =>
  `<iframe src="${address}" ${sandbox} style="width:320px;height:700px;border:0"></iframe>`;

test("the embed answers in a bare sandbox, 320 px wide, in the language and theme asked for", async ({
  page,
  site,
}) => {
  await host(page, framed(`${site.url}#goal=katana.blue:2&from=green&view=embed&lang=pt&theme=dark`));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(COPPER)).toHaveAttribute("data-value", "20020000");
  await expect(frame.locator("html")).toHaveCSS("color-scheme", "dark");
  await frame.getByRole("button", { name: "Épica" }).click();
  await frame.getByText("O que você tem").first().click();
  await frame.locator('input[name="copper"]').fill("100000");
  await expect(frame.locator(COPPER)).toHaveAttribute("data-value", "400000000");
  expect(await frame.locator("html").evaluate((root) => root.scrollWidth)).toBe(320);
  expect(await page.evaluate(() => history.length)).toBe(2);

  await frame.getByRole("link", { name: "Abrir no Bigorna" }).click();
  await page.goto(await frame.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(page.getByText("Modo visitante")).toBeVisible();
  await expect(page.locator(COPPER)).toHaveAttribute("data-value", "400000000");
});

test("the worker starts in a bare sandbox", async ({ page, site }) => {
  await host(page, framed(`${site.url}#goal=belt.green&from=drops&view=embed`));
  await expect(page.frameLocator("iframe").locator(".headline")).toContainText(/About [\d.]+ days/);
});

test("the embed neither reads nor writes a saved bag, even where it could", async ({ player, page, site }) => {
  await player.openWithBag({ copper: 10_000 }, "#goal=katana.grey");
  const saved = await page.evaluate(() => JSON.stringify(localStorage));
  await page.goto(`${site.url}#goal=katana.grey&view=embed`);
  await player.lacks({ copper: 300 });
  await page.getByText("What you have").first().click();
  await player.type({ copper: 100, count: 2 });
  await player.lacks({ copper: 500 });
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(saved);
});

test("an embed with a wrong goal shows the cause and no total", async ({ player, page }) => {
  await player.open("#goal=katna.blue&view=embed");
  await expect(page.getByRole("alert")).toContainText('did you mean "katana.blue"?');
  await expect(page.locator(COPPER)).toHaveCount(0);
});

test("the loader makes each div a titled, lazy frame that follows its own content", async ({ page, site }) => {
  const box = (attributes) => `<div class="bigorna" ${attributes}><table><tr><td>static</table></div>`;
  const boxes = box('data-goal="belt.grey"') + box('data-goal="katana.green:3" data-lang="pt" data-from="green"');
  await page.route("**/wiki.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `<html lang="en">${boxes}<script src="embed.js"></script>` }),
  );
  await page.goto(`${site.url}wiki.html`);
  const [first, second] = [page.locator("iframe").first(), page.locator("iframe").last()];
  await expect(first.contentFrame().locator(COPPER)).toHaveAttribute("data-value", "300");
  await expect(second.contentFrame().locator(COPPER)).toHaveText("6.000");
  await expect(second).toHaveAttribute("title", "Calculadora de craft: katana.green:3");
  await expect(second).toHaveAttribute("loading", "lazy");
  await expect(page.getByText("static").filter({ visible: true })).toHaveCount(0);

  const height = async (frame) => (await frame.boundingBox()).height;
  // The controls come after the totals, and a frame is told of them later still.
  for (const frame of [first, second]) {
    await expect(frame.contentFrame().getByRole("link")).toBeVisible();
    const content = frame.contentFrame().locator("html");
    await expect.poll(() => content.evaluate((root) => root.scrollHeight <= innerHeight)).toBe(true);
  }
  const before = [await height(first), await height(second)];
  await page.evaluate(() => postMessage(JSON.stringify({ context: "iframe.resize", height: 2000 }), "*"));
  await first.contentFrame().getByText("What you have").first().click();
  await expect.poll(() => height(first)).toBeGreaterThan(before[0] + 200);
  expect(await height(second)).toBe(before[1]);

  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    first.contentFrame().getByRole("link").click(),
  ]);
  await expect(tab.getByRole("navigation")).toBeVisible();
  await expect(tab.locator(COPPER)).toHaveAttribute("data-value", "300");
});

test("the table stays if the calculator never answers", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.route("**/wiki.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<div class="bigorna" data-goal="belt.grey">static</div><script src="embed.js"></script>',
    }),
  );
  await page.goto(`${site.url}wiki.html`);
  await expect(page.frameLocator("iframe").locator("#start-failed")).not.toHaveAttribute("hidden");
  await expect(page.getByText("static")).toBeVisible();
});

test("the table stays if its div has a wrong goal, or none", async ({ page, site }) => {
  const boxes = '<div class="bigorna" data-goal="katna.blue">static</div><div class="bigorna">static</div>';
  await page.route("**/wiki.html", (route) =>
    route.fulfill({ contentType: "text/html", body: `${boxes}<script src="embed.js"></script>` }),
  );
  await page.goto(`${site.url}wiki.html`);
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("katna.blue");
  await expect(page.getByText("static").filter({ visible: true })).toHaveCount(2);
});

test("the embed dialog previews the calculation and gives each snippet", async ({ player, page, site }) => {
  await player.openWithBag({ copper: 7 }, "#goal=katana.blue&from=blue");
  await player.button("Share").click();
  await player.button("Embed").click();
  await player.button("Dark").click();
  await expect(page.frameLocator("dialog iframe").locator(COPPER)).toHaveAttribute("data-value", "10000");
  const snippet = page.getByRole("textbox", { name: "Text to paste" });
  const box = '<div class="bigorna" data-goal="katana.blue:1" data-from="blue" data-lang="en" data-theme="dark">';
  await expect(snippet).toHaveValue(new RegExp(`^${box}\n'''Rare Katana[^]*\\| 10,000\n[^]*</div>$`));
  await player.button("Wiki admin").click();
  await expect(snippet).toHaveValue(`mw.loader.load("${site.url}embed.js");`);
  await player.button("Site").click();
  await expect(snippet).toHaveValue(new RegExp(`^${box}[^]*<table>[^]*<script src="${site.url}embed.js" defer>`));
  await player.button("Frame only").click();
  await expect(snippet).toHaveValue(/^<iframe /);
  const frame = await snippet.inputValue();
  await page.route("**/wiki.html", (route) => route.fulfill({ contentType: "text/html", body: frame }));
  await page.goto(`${site.url}wiki.html`);
  await expect(page.frameLocator("iframe").locator(COPPER)).toHaveAttribute("data-value", "10000");
});
