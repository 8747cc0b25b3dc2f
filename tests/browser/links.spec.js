import { expect, fixture, test } from "./player.js";

async function share(player, withBag) {
  await player.button("Share").click();
  await player.page.getByLabel("Include my bag").setChecked(withBag);
  await expect(player.page.getByText(withBag ? /opens as a guest view/ : /against their own bag/)).toBeVisible();
  const link = await player.page.getByRole("textbox", { name: "Link" }).inputValue();
  await player.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  return link;
}

const fixtureLink = async (name) => (await fixture(name)).trim();

test("a share link can be copied, ends on a letter or digit, and reopens the calculation", async ({
  player,
  page,
  context,
}) => {
  await player.openWithBag({ "steel.blue": 1000 }, "#goal=katana.purple:2&from=blue");
  const [bare, full] = [await share(player, false), await share(player, true)];
  expect(`${bare} ${full}`).toMatch(/^\S+[a-z0-9] \S+[a-z0-9]$/i);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.button("Share").click();
  await player.button("Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(bare);

  await page.evaluate(() => localStorage.clear());
  await (await player.newTab(bare)).lacks({ "steel.blue": 6000 });
  await (await player.newTab(full)).lacks({ "steel.blue": 5000 });
});

test("a version 1 link is a guest view that never touches the save, until it is kept", async ({ player, page }) => {
  await player.openWithBag({ copper: 77 });
  const before = await player.stored();
  await player.open(await fixtureLink("link-v1.txt"));
  await expect(page.getByText("Guest view: this is the bag of Lia.")).toBeVisible();
  await player.sees({ level: "34", "steel.grey": "2,300", copper: "1,200,000" });
  await expect(page.locator(".goal-list .chip")).toHaveText(["Rare Katana × 1", "Fine Belt Tier II × 2"]);

  await player.type({ powder: 901 });
  await player.button("Full set").click();
  await player.go("Bag");
  await player.button("Clear the bag").click();
  await player.undo();
  await page.reload();
  await player.sees({ powder: "901", "katana.blue.t4.r8": "1" });
  expect(await player.stored()).toBe(before);

  await player.button("Back to my bag").click();
  await player.sees({ copper: "77" });
  await page.goBack();
  await player.button("Keep this").click();
  await expect(page.getByText("Guest view")).toHaveCount(0);
  await page.reload();
  await player.sees({ powder: "901" });
  expect(JSON.parse(await player.stored()).characters.map(({ name, bag }) => [name, bag.copper])).toEqual([
    ["", 77],
    ["Lia", 1200000],
  ]);
});

test("a link's goals use the reader's bag, and replace their goals only when kept", async ({ player, page }) => {
  await player.open("#goal=belt.grey");
  await player.type({ copper: 100 });
  const visitor = await player.newTab("#goal=katana.grey:2");
  await visitor.lacks({ copper: 500 });
  await visitor.button("Full set").click();
  await visitor.button("Back to my goals").click();
  await visitor.lacks({ copper: 200, "horn.grey": 1 });

  await visitor.open("#goal=katana.grey:2");
  await visitor.button("Keep these goals").click();
  await player.lacks({ copper: 500, "scale.grey": 2 });
  await expect(page).toHaveURL(/#goal=katana.grey:2$/);
});

test("a cut or altered link says that it is damaged, and loads nothing", async ({ player, page }) => {
  const link = await fixtureLink("link-v1.txt");
  for (const damaged of [
    link.slice(0, 80),
    link.slice(0, -20),
    link.replace("t2:2", "t2:3"),
    link.replace("=1H", "=1h"),
  ]) {
    await player.open("#goal=belt.grey");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await player.open(damaged);
    await expect(page.getByRole("alert")).toContainText("damaged");
    await player.lacks({ copper: 300, "horn.grey": 1 });
  }
});

test("a link made under other rules says so", async ({ player, page }) => {
  await player.open(await fixtureLink("link-v1-other-rules.txt"));
  await expect(page.getByRole("alert")).toContainText("made under other rules (2026-01-01)");
  await player.lacks({ "horn.grey": 3 });
});
