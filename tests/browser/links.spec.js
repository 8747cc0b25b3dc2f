import { expect, fixture, test } from "./player.js";

test("a share link is copied, and shows a stranger the sender's plan", async ({ player, page, context }) => {
  await player.openWithBag({ "scale.blue": 1 }, "?fbclid=abc");
  await player.type({ hours_per_day: "0,5" });
  await expect(player.headline).toContainText("0.5 hours");
  const summary = await page.locator(".summary").innerText();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.button("Share").click();
  await player.button("Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toContain("fbclid");

  await page.goto(`${player.site.url}manifest.json`);
  await page.evaluate(() => localStorage.clear());
  await player.open(link);
  await player.headline.waitFor();
  expect(await page.locator(".summary").innerText()).toBe(summary);
});

test("a version 1 link is a guest view, through a reload and Back, until it is kept", async ({ player, page }) => {
  await player.openWithBag({ copper: 77 });
  const before = await player.stored();
  await player.open((await fixture("link-v1.txt")).trim());
  await expect(page.getByText("Guest view: this is the bag of Lia.")).toBeVisible();
  await player.sees({ level: "34", "steel.grey": "2,300", copper: "1,200,000" });
  await player.type({ powder: 901 });
  await page.reload();
  await player.sees({ powder: "901" });
  expect(await player.stored()).toBe(before);

  await player.button("Back to my bag").click();
  await player.sees({ copper: "77" });
  await page.goBack();
  await player.button("Keep this").click();
  await expect(page.getByText("Guest view")).toHaveCount(0);
  expect(JSON.parse(await player.stored()).characters.map(({ bag }) => bag.powder)).toEqual([undefined, 901]);
});

test("Back and Forward retrace the tabs, and close a dialog", async ({ player, page }) => {
  const current = page.locator('nav [aria-current="page"]');
  await player.open();
  await player.go("Bag");
  await player.go("Recipes");
  await player.button("Share").click();
  await page.goBack();
  await expect(current).toHaveText("Bag");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goBack();
  await expect(current).toHaveText("Plan");
  await page.goForward();
  await expect(current).toHaveText("Bag");
});
