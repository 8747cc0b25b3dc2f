import { expect, fixture, test } from "./player.js";

const headline = (page) => page.locator('.time-headline [aria-busy="false"]');
const section = (page, title) => page.locator(".card", { has: page.getByRole("heading", { name: title }) });

test("the Cost view gives the headline, says why its totals differ, and leads to the plan", async ({
  player,
  page,
}) => {
  await player.open("#goal=katana.blue");
  await expect(headline(page)).toHaveText(
    "About 23 days at 2 hours a day; 9 in 10 finish by 77 days.You are waiting for the Blue Scale.",
  );
  await expect(page.locator(".teaser")).toContainText("less than the bill from grey. It spends 55,694 Copper");
  await page.getByRole("link", { name: "See the plan" }).click();
  await expect(section(page, "Where to spend the time")).toContainText("Blue Dungeon 67 dungeon runs");
  await expect(section(page, "When each thing").getByRole("listitem").first()).toHaveText("Blue Scale 23 days");
  await expect(section(page, "What the plan spends")).toContainText("Copper 55,694the bill, from grey: 20.01 M");
  await expect(section(page, "What is left over")).toContainText("Platinum");
});

test("a goal that takes years says so, and advice can be followed in one tap", async ({ player, page }) => {
  await player.open("#goal=katana.purple&view=time");
  await expect(headline(page)).toContainText(/About 3.[34] years/);
  await expect(headline(page)).toContainText("This goal takes years. You are waiting for the Glittering Powder.");
  await expect(section(page, "What would save most")).toContainText("Play 3 hours a day 33% sooner");
  await player.button("Do it").last().click();
  await expect(headline(page)).toContainText("About 2.2 years");
  await player.sees({ hours_per_day: "3" });
});

test("assumptions are edited in place, saved with the character, and reset with an undo", async ({ player, page }) => {
  await player.open("#goal=katana.blue&view=time");
  await page.locator("summary", { hasText: "Dungeon" }).click();
  await player.type({ "cap.caverns": 1, hours_per_day: "1,5" });
  await expect(headline(page)).toContainText("About 46 days at 1.5 hours a day");
  await player.type({ hours_per_day: "25" });
  await expect(page.getByRole("alert")).toHaveText("Hours a day: over the limit of 24");
  await page.reload();
  await expect(headline(page)).toContainText("About 46 days at 1.5 hours a day");
  await player.button("Back to the defaults").click();
  await expect(headline(page)).toContainText("About 23 days at 2 hours a day");
  expect(JSON.parse(await player.stored()).format).toBe(1);
  await player.button("Undo").click();
  await expect(headline(page)).toContainText("About 46 days");
});

test("a save with assumptions opens whole", async ({ player }) => {
  const save = await fixture("save-v2.json");
  await player.openWithSave(save, "#view=time");
  await player.sees({ hours_per_day: "1.5", "seconds.stone.purple": "3.75", "income.tp": "12.5" });
  await player.type({ level: 35 });
  expect(JSON.parse(await player.stored()).characters[0].habits).toEqual(JSON.parse(save).characters[0].habits);
});

test("an unreachable goal names what has no source, and the switch or level for it", async ({ player, page }) => {
  await player.openWithBag({ tp: 9600 }, "#goal=scale.purple&view=time", 34);
  await expect(headline(page)).toContainText("No source in use gives enough Purple Scale.");
  await expect(section(page, "What would give it")).toContainText("Reach level 40");
  await page.locator("summary", { hasText: "Key Chest" }).click();
  await page.getByRole("checkbox", { name: "Key Chest" }).check();
  await expect(headline(page)).toContainText("63.4% chance of ever finishing");
});

test("an answer to earlier goals is never on show", async ({ player, page }) => {
  await player.open("#goal=katana.blue");
  await expect(headline(page)).toContainText("23 days");
  const shown = await player.field("count").evaluate(async (field) => {
    field.value = "2";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    return document.querySelector(".time-headline").innerText;
  });
  expect(shown).toBe("");
  await expect(headline(page)).toContainText("About 56 days");
});

test("a key that changes a count hides the time until it is worked out again; one that doesn't leaves it", async ({
  player,
  page,
}) => {
  await player.open();
  await expect(headline(page)).toContainText(/\d days/);
  const isHiddenBy = (text) =>
    player.field("steel.blue").evaluate(async (field, text) => {
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(setTimeout);
      return document.querySelector(".time-headline > div").ariaBusy;
    }, text);
  expect(await isHiddenBy("0")).toBe("false");
  expect(await isHiddenBy("7")).toBe("true");
  await expect(headline(page)).toContainText(/\d days/);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
});
