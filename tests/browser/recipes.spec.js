import { expect, test } from "./player.js";

const height = (page) => page.evaluate(() => document.documentElement.scrollHeight);

test("the book fits a phone, and its chapters hold all 75 recipe ids", async ({ player, page }) => {
  await player.open("#view=recipes");
  expect(await height(page)).toBeLessThan(1000);
  for (const chapter of await page.locator(".chapter summary").all()) await chapter.click();
  const ids = (await page.locator(".book small").allTextContents()).filter((text) => text.startsWith("#")).sort();
  expect(ids).toEqual(
    [0, 1, 2, 3, 4].flatMap((colour) => Array.from({ length: 15 }, (_, piece) => `#${1000 + 100 * colour + piece}`)),
  );
});

test("a search leads to an entry with every way to get and use it, and is there after Back", async ({
  player,
  page,
}) => {
  await player.open("#view=recipes");
  await page.getByLabel("Search").fill("aco azu");
  await page.getByRole("link", { name: "Blue Steel" }).click();
  await expect(page).toHaveURL(/#view=recipes&item=steel.blue$/);
  await expect(page.locator(".origins .way", { hasText: "Purple Stone" })).toContainText("9.9% chance of 5–9");
  await expect(page.locator(".origins .way", { hasText: "Synthesis" })).toContainText("10 Green Steel");
  await page.goBack();
  await expect(page.getByLabel("Search")).toHaveValue("aco azu");
  await page.goForward();

  await page.locator(".uses").getByRole("link", { name: "Rare Scabbard" }).click();
  await expect(page.locator(".uses")).toContainText(/Upgrade[^]*Refin/);
  await player.button("Add to goals").click();
  await player.lacks({ "claw.blue": 1 });
});

test("an item that is bought is missing whole", async ({ player, page }) => {
  await player.open("#goal=katana.blue&view=recipes&item=steel.blue");
  await page.getByLabel("In my plan").selectOption("Buy it or find it ready");
  await player.go("Plan");
  await player.lacks({ "steel.blue": 300 });
});

test("a sheet of 1,200 items is searched, and no tab lists it whole", async ({ player, page }) => {
  const rows = Array.from({ length: 1199 }, (_, part) => `Part ${part + 1},Part ${part >> 1},2`);
  const buffer = Buffer.from(["makes,needs,amount", ...rows].join("\n"));
  await player.open("#view=recipes");
  await player.unfold("Another game's recipes");
  await page.getByLabel("Open a recipe sheet").setInputFiles({ name: "parts.csv", mimeType: "text/csv", buffer });
  await expect(page.locator(".context .rules")).toContainText("parts");
  for (const tab of ["Bag", "Recipes"]) {
    await player.go(tab);
    await page.getByLabel("Search").waitFor();
    expect(await page.locator("main :is(a, input)").count()).toBeLessThan(150);
  }
  await page.getByLabel("Search").fill("1199");
  await page.getByRole("link", { name: "Part 1199" }).click();
  await player.button("Add to goals").click();
  await expect(page.locator(".summary h2")).toContainText("Part 1199");
});
