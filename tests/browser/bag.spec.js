import { expect, test } from "./player.js";

const listed = (page) => page.locator(".groups input").evaluateAll((fields) => fields.map((field) => field.name));

test("the bag lists every material, key and currency, and takes pieces with tier and refinement", async ({
  player,
  page,
}) => {
  await player.open("#view=bag");
  expect(await listed(page)).toHaveLength(5 + 8 * 4 + 4 * 5);
  await page.getByLabel("Piece", { exact: true }).selectOption("Belt");
  await page.getByRole("group", { name: "Grade" }).getByRole("button", { name: "Epic" }).click();
  await page.getByLabel("Tier").selectOption("IV");
  await page.getByLabel("Refinement").selectOption("+8");
  await player.button("Add to the bag").click();
  await player.sees({ "belt.purple.t4.r8": "1" });
  await player.field("belt.purple.t4.r8").clear();
  await page.keyboard.type("3");
  await player.type({ tp: "2.400" });
  await page.reload();
  await player.sees({ "belt.purple.t4.r8": "3", tp: "2,400" });
});

test("the bag is searched in English or Portuguese without accents, and its order outlasts the tab", async ({
  player,
  page,
}) => {
  await player.openWithBag({ "belt.orange": 1, "steel.grey": 5, "claw.blue": 1, copper: 9 }, "#view=bag");
  await page.getByLabel("Search").fill("ANIMA rox");
  await expect.poll(() => listed(page)).toEqual(["anima-stone.purple"]);
  await page.getByLabel("Search").fill("zzz");
  await expect(page.getByText("Nothing matches.")).toBeVisible();
  await page.getByLabel("Only what I have").check();
  await page.getByLabel("Sort").selectOption("By rarity");
  await player.go("Recipes");
  await player.speak("Português");
  await page.goBack();
  await expect.poll(() => listed(page)).toEqual(["belt.orange", "claw.blue", "steel.grey", "copper"]);
});

test("each character has its own bag, its name stays text, and a bad entry doesn't follow", async ({
  player,
  page,
}) => {
  const who = page.locator(".context .who");
  await player.open("#view=bag");
  await player.type({ copper: 100, darksteel: "abc" });
  await who.click();
  await player.type({ "character-name": "<img src=x>", level: 34 });
  await player.button("New character").click();
  await player.sees({ copper: "", darksteel: "", "character-name": "Character 2", level: "" });
  await player.button("<img src=x>").click();
  await expect(who).toContainText(/<img src=x>.*34/);
  await player.sees({ copper: "100" });

  await who.click();
  await player.button("Delete this one").click();
  await expect(who).toHaveText("Character 2");
  await player.undo();
  await player.sees({ copper: "100" });
});

const NEARLY_A_BELT = {
  "horn.green": 1,
  "platinum.grey": 900,
  "illuminating-shard.green": 30,
  "anima-stone.green": 30,
  copper: 182000,
  darksteel: 91500,
  powder: 180,
};

test("what can be made now counts synthesis, and one key makes one piece of several", async ({ player, page }) => {
  await player.openWithBag(NEARLY_A_BELT, "#view=make", 20);
  const row = (name) => page.locator(".craftable li", { hasText: name });
  await expect(row("Fine Belt")).toContainText(/Fine Earring.*× 1 your pick/);
  await expect(row("Green Platinum")).toContainText("× 90");
  await expect(row("Rare Belt")).toHaveCount(0);
});

test("with nothing ready it says so, and shows the closest as have/need", async ({ player, page }) => {
  const materials = { "steel.grey": 12, "quintessence.grey": 10, "exorcism-charm.grey": 10 };
  await player.openWithBag({ ...materials, "leather.grey": 1, copper: 300, darksteel: 200 }, "#view=make");
  await expect(page.getByText("Nothing is ready with this bag yet.")).toBeVisible();
  await expect(page.locator(".closest li").first()).toHaveText(
    "Common Light Armour or 2 more with the same recipeGrey Steel 12/30",
  );
});

test("what the bag has materials for is closer than what it has only the currency for", async ({ player, page }) => {
  const purse = { copper: 9_000_000, darksteel: 9_000_000, powder: 9000 };
  await player.openWithBag({ ...purse, "quintessence.grey": 2 }, "#view=make");
  await expect(page.locator(".closest > li")).toContainText(Array(3).fill("Grey Quintessence 2/"));
});

test("raising everything shows the result and the shortfall, and applies only when paid for", async ({
  player,
  page,
}) => {
  await player.openWithBag(NEARLY_A_BELT, "#view=make");
  await expect(page.locator(".raised li").first()).toHaveText("9 Blue Platinum");
  await expect(
    page.getByText("You are short of 298,000 × Copper, 73,500 × Darksteel and 375 × Glittering Powder."),
  ).toBeVisible();
  await expect(player.button("Apply to the bag")).toHaveCount(0);
  await page.getByRole("group", { name: "Up to" }).getByRole("button", { name: "Green" }).click();
  await player.button("Apply to the bag").click();
  await player.sees({ "platinum.grey": "", "platinum.green": "90", copper: "2,000" });
});
