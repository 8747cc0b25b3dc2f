import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { Player, expect, fixturePath, test } from "./player.js";
import { serve } from "./server.js";

const ICON = { name: "Stool.PNG", mimeType: "image/png" };

async function openSheet(player) {
  await player.open();
  await player.page.locator(".context .rules").click();
  await player.page.getByRole("dialog").locator('input[type="file"]').setInputFiles(fixturePath("workshop.csv"));
  await player.lacks({ log: 2 });
  await player.button("Share").click();
}

test("a reference page needs no script, and leads to other pages and into the calculator", async ({
  stranger,
  player,
  site,
}) => {
  const page = await stranger({ javaScriptEnabled: false });
  await page.goto(site.url);
  await page.getByRole("link", { name: "Páginas de consulta" }).click();
  await page.getByRole("row", { name: "Katana" }).getByRole("link", { name: "Épica" }).click();
  await expect(page).toHaveTitle(/^Katana Épica: custo/);
  await new Player(page, site).lacks({ copper: 300050000, "scale.purple": 1 });
  await page.getByRole("link", { name: /novembro/ }).click();
  await page.getByRole("link", { name: "English" }).click();
  await player.open(await page.getByRole("link", { name: "Plan it with my bag" }).evaluate((link) => link.href));
  await expect(player.page.locator(".summary h2")).toHaveText("Epic Katana");
  await expect(player.page.locator(".context .rules")).toContainText("2026-11-20");
  await player.go("Recipes");
  await player.page.getByRole("link", { name: "Reference pages" }).click();
  await expect(player.page).toHaveTitle(/^Items in Tempest, November/);
});

for (const colorScheme of ["dark", "light"]) {
  test(`reference pages fit a phone, and pass axe in the ${colorScheme} theme`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    for (const path of ["katana.purple", "copper", "guide/index", "guide/keys", "guide/refining", "guide/synthesis"]) {
      await page.goto(`${site.url}ref/tempest/pt/${path}.html`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
      expect((await new AxeBuilder({ page }).analyze()).violations, path).toEqual([]);
    }
  });
}

test("the offline cache leaves out the reference pages and the picture", async ({ site }) => {
  expect((await site.read("service-worker.js")).toString()).not.toMatch(/ref\/|preview/);
  const [, picture] = (await site.read("index.html")).toString().match(/og:image" content="(.*?)"/);
  expect((await site.read(picture.replace(/^.*(?=icons)/, ""))).length).toBeGreaterThan(0);
});

test("a sheet travels in a link and in an embed", async ({ stranger, player, page, site }) => {
  await openSheet(player);
  const reader = new Player(await stranger(), site);
  await reader.open(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await reader.lacks({ log: 2 });

  await player.button("Embed").click();
  await player.button("Site").click();
  const snippet = page.getByRole("textbox", { name: "Text to paste" });
  await expect(snippet).toHaveValue(/<script/);
  const body = await snippet.inputValue();
  await reader.page.route("**/wiki.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await reader.page.goto(`${site.url}wiki.html`);
  await expect(reader.page.frameLocator("iframe").locator('[data-missing="log"]')).toHaveText("2");
});

test("a downloaded site opens with its author's game and icon, offline too", async ({ stranger, player, page, site }) => {
  await openSheet(player);
  await player.unfold("A site for your game");
  const buffer = await readFile(`${import.meta.dirname}/../../public/icons/anvil-192.png`);
  await player.field("icons").setInputFiles({ ...ICON, name: "Stol.png", buffer });
  await player.button("Download my site").click();
  await expect(page.getByRole("alert")).toContainText("Stol.png: no single item");
  await player.field("icons").setInputFiles({ ...ICON, buffer });
  const files = unzipSync(await player.download("Download my site"));
  site.stop();

  const own = await serve();
  own.read = async (file) => files[file] && Buffer.from(files[file]);
  const [visitor, faults] = [new Player(await stranger({ serviceWorkers: "allow" }), own), []];
  visitor.page.context().on("response", (response) => (response.ok() && response.url().startsWith(own.url)) || faults.push(response.url()));
  await visitor.open();
  await visitor.lacks({ log: 2 });
  await expect(visitor.page.locator(".notices .notice")).toHaveCount(0);
  await expect(visitor.page.locator(".portrait use")).toHaveAttribute("href", "#own-stool");
  await expect.poll(() => visitor.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  const listed = Buffer.from(files[Object.keys(files).find((name) => name.endsWith("files.txt"))]).toString();
  expect(listed.trim().split("\n").filter((name) => !files[name])).toEqual([]);
  await visitor.page.locator(".context .rules").click();
  await expect(visitor.page.locator(".games li")).toHaveText([/^workshop/]);
  own.stop();

  await visitor.page.reload();
  await visitor.type({ log: 1 });
  await visitor.lacks({ log: 1 });
  const icon = await visitor.page.locator("#own-stool image").getAttribute("href");
  expect(await visitor.page.evaluate(async (icon) => (await (await fetch(icon)).blob()).size, icon)).toBe(buffer.length);
  expect(faults).toEqual([]);
});
