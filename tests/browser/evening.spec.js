import { expect, fixture, test } from "./player.js";

const slot = (page, name) => page.locator(".slots").getByRole("button", { name });
const order = (page) => page.locator(".order .chip");

test("the sheet sets what is worn and what is wanted, and a whole grade in one tap", async ({ player, page }) => {
  await player.open();
  await player.button("Change").click();
  await slot(page, "Rare Katana").click();
  const [wanted, worn] = ["Wanted", "Worn now"].map((name) => page.getByRole("group", { name }));
  await worn.getByRole("button", { name: "Rare" }).click();
  await worn.getByLabel("Refinement").selectOption("+2");
  await wanted.getByLabel("Refinement").selectOption("+3");
  await player.button("Save").click();
  await expect(slot(page, "Rare Katana +3")).toContainText("wears Rare Katana +2");
  await player.lacks({ copper: 800, darksteel: 1200 });

  await player.button("All Rare").click();
  await expect(order(page)).toHaveCount(7);
  await expect(slot(page, "Rare Belt")).toContainText(/\d+ days\s· \w+\s\d+/);
});

test("goals are put in order by dragging, by a button, and by the page's offer", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 1100 });
  await player.open("#goal=katana.green,belt.blue,scabbard.purple&from=drops");
  await player.button("Change").click();
  const [from, to] = await Promise.all([2, 0].map((line) => page.locator(".grip").nth(line).boundingBox()));
  await page.mouse.move(from.x + 20, from.y + 20);
  await page.mouse.down();
  await page.mouse.move(to.x + 20, to.y + 20, { steps: 4 });
  await page.mouse.up();
  await expect(order(page)).toContainText(["Epic Scabbard", "Fine Katana", "Rare Belt"]);
  await player.button("Do Rare Belt sooner").click();
  await expect(order(page)).toContainText(["Epic Scabbard", "Rare Belt", "Fine Katana"]);
  await player.button("Use that order").click();
  await expect(order(page).last()).toContainText("Epic Scabbard");
});

test("a sign adjusts a count on Enter or on leaving it, and Enter moves on", async ({ player, page }) => {
  await player.openWithBag({ "steel.grey": 300, "steel.green": 50 }, "#view=bag");
  await player.field("steel.grey").click();
  await page.keyboard.type("+120");
  expect(JSON.parse(await player.stored()).characters[0].bag["steel.grey"]).toBe(300);
  await page.keyboard.press("Enter");
  await expect(player.field("steel.green")).toBeFocused();
  await page.keyboard.type("-30");
  await player.go("Plan");
  await player.sees({ "steel.grey": "420", "steel.green": "20" });
});

test("an evening is logged in a few taps, with estimates until they are corrected", async ({ player, page }) => {
  await player.open();
  await player.button("Log what I got").click();
  await player.button("I did today's plan").click();
  await player.button("One more: Blue Scale").click();
  await player.field("log.copper").click();
  await page.locator(".field-keys:visible").getByLabel("Plus").click();
  await page.keyboard.type("5");
  await player.button("Save").click();
  await player.sees({ "scale.blue": "1", copper: "5" });
  const mark = (name) => page.locator(".field", { has: player.field(name) }).getByLabel("An estimate");
  await expect(mark("steel.blue")).toBeVisible();
  await expect(mark("copper")).toHaveCount(0);
  await player.undo();
  await player.sees({ "scale.blue": "", copper: "" });
});

test("progress has its charts, the luck so far and a rate to use", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 28, 21));
  await player.openWithSave(await fixture("save-v4.json"));
  await player.unfold("Progress");
  const progress = page.locator(".progress");
  await expect(progress.getByRole("img", { name: /^from / })).toHaveCount(2);
  await expect(progress).toContainText("6 Cavern runs with no Blue Scale: 9 in 10 players wait this long.");
  await progress.getByRole("button", { name: "Do it" }).click();
  await expect(progress.getByText("Use my rate")).toHaveCount(0);
  await player.unfold("Day by day");
  await expect(page.locator(".diary time")).toHaveText(["Dec 28", "Dec 27", "Dec 24", "Dec 23"]);
});

test("every character and a pasted link stand in one table, which exports", async ({ player, page }) => {
  await player.openWithBag({ "horn.green": 5 });
  await page.locator(".context .who").click();
  await player.button(/^All my characters/).click();
  const link = (await fixture("link-v1.txt")).trim().replace(/^#?/, "#");
  await page.getByLabel("Other players' links").fill(`look: ${player.site.url}${link}`);
  await expect(page.locator(".party tbody tr").last()).toContainText(/^Lia.*Green Horn from My character/);
  await player.unfold("Copy as");
  await player.button("CSV").click();
  expect(String(await player.download("Download"))).toContain("Who,When,Goals");
});
