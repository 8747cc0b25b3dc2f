import { expect, test } from "./player.js";

const listed = (page) => page.locator(".groups input").evaluateAll((fields) => fields.map((field) => field.name));

test("the bag lists every material, key and currency, and takes pieces with tier and refinement", async ({
  player,
  page,
}) => {
  await player.open("#view=bag");
  expect(await listed(page)).toHaveLength(5 + 8 * 4 + 4 * 5);
  await page.getByLabel("Piece", { exact: true }).selectOption("Katana");
  await page.getByLabel("Grade").selectOption("Rare");
  await page.getByLabel("Tier").selectOption("IV");
  await page.getByLabel("Refinement").selectOption("+8");
  await player.button("Add to the bag").click();
  await player.sees({ "katana.blue.t4.r8": "1" });
  await player.field("katana.blue.t4.r8").clear();
  await page.keyboard.type("3");
  await player.type({ tp: "2.400", level: 34 });
  await page.reload();
  await player.sees({ "katana.blue.t4.r8": "3", tp: "2,400", level: "34" });
});

test("the bag is searched in either language without accents, and sorted by rarity", async ({ player, page }) => {
  await player.openWithBag({ "belt.orange": 1, "steel.grey": 5, "claw.blue": 1, copper: 9 }, "#view=bag");
  await page.getByLabel("Search").fill("ANIMA rox");
  await expect.poll(() => listed(page)).toEqual(["anima-stone.purple"]);
  await page.getByLabel("Search").fill("zzz");
  await expect(page.getByText("Nothing matches.")).toBeVisible();
  await page.getByLabel("Search").clear();
  await page.getByLabel("Only what I have").check();
  await page.getByLabel("Sort").selectOption("By rarity");
  await expect.poll(() => listed(page)).toEqual(["belt.orange", "claw.blue", "steel.grey", "copper"]);
});

test("each list's filter outlasts another view and a change of language", async ({ player, page }) => {
  await player.openWithBag({ "steel.grey": 5, "claw.blue": 1 }, "#view=bag");
  await page.getByLabel("Only what I have").check();
  await page.getByLabel("Sort").selectOption("By rarity");
  await player.go("Make now");
  await page.getByRole("checkbox").uncheck();
  await player.go("Recipes");
  await player.button("Synthesis").click();
  await page.getByRole("link", { name: "Blue Steel" }).click();
  await player.button(/^PT\/EN/).click();

  await page.goBack();
  await expect(page.locator(".made a")).toHaveCount(24);
  await page.goBack();
  await expect(page.getByRole("checkbox")).not.toBeChecked();
  await page.goBack();
  await expect.poll(() => listed(page)).toEqual(["claw.blue", "steel.grey"]);
  await expect(page.locator(".stock select option:checked").first()).toHaveText("Por grau");
});

test("each character has its own bag and goals, and a name stays text", async ({ player, page }) => {
  await player.open("#goal=belt.grey");
  await player.type({ copper: 100 });
  await player.go("Bag");
  await player.type({ "character-name": "<img src=x>" });
  await player.button("New character").click();
  await player.sees({ copper: "", "character-name": "Character 2" });
  await player.type({ copper: 50000 });
  await player.open("?again");
  await player.lacks({ copper: 300000000 });
  await page.getByLabel("Playing as").selectOption("<img src=x>");
  await player.lacks({ copper: 200, "horn.grey": 1 });
});

test("clearing and deleting can be undone, without losing what was typed since", async ({ player, page }) => {
  await player.openWithBag({ copper: 7, powder: 8 }, "#view=bag", 34);
  await player.button("Clear the bag").click();
  await player.sees({ copper: "", powder: "" });
  await player.type({ powder: 9, "character-name": "Lia" });
  await player.undo();
  await player.sees({ copper: "7", powder: "9" });

  await player.button("Delete this one").click();
  await player.sees({ copper: "", "character-name": "", level: "" });
  await player.undo();
  await page.reload();
  await player.sees({ copper: "7", "character-name": "Lia", level: "34" });
});

test("undoing the delete of the only character brings it back beside its replacement", async ({ player }) => {
  await player.openWithBag({ copper: 777 }, "#view=bag");
  await player.button("Delete this one").click();
  await player.type({ copper: 5 });
  await player.undo();
  expect(JSON.parse(await player.stored()).characters.map(({ bag }) => bag.copper)).toEqual([777, 5]);
});

test("a double click deletes one character, and a bad entry doesn't follow to the next", async ({ player }) => {
  await player.open("#view=bag");
  await player.type({ darksteel: "abc" });
  await player.button("New character").click();
  await player.sees({ darksteel: "" });
  await player.button("New character").click();
  await player.button("Delete this one").dblclick();
  expect(JSON.parse(await player.stored()).characters).toHaveLength(2);
});

test("a step is applied only if the bag pays for it, wholly or in part, and can be undone", async ({
  player,
  page,
}) => {
  await player.openWithBag({ "steel.grey": 125, copper: 30000, darksteel: 20000, powder: 100 }, "#goal=steel.green:20");
  await player.button(/^Mark as done/).click();
  await expect(page.getByText("(have/need): Grey Steel 125/200; Copper 30,000/40,000")).toBeVisible();
  await player.sees({ "steel.grey": "125" });

  await player.button("Part…").click();
  await player.sees({ times: "12" });
  for (const [times, message] of [
    ["13", "Grey Steel 125/130"],
    ["1,5", "not a whole number"],
  ]) {
    await player.type({ times });
    await player.button("Apply to the bag").click();
    await expect(page.getByRole("dialog").getByRole("alert").first()).toContainText(message);
  }
  await player.type({ times: 12 });
  await player.button("Apply to the bag").click();
  await player.sees({ "steel.grey": "5", "steel.green": "12", copper: "6,000", darksteel: "8,000", powder: "76" });
  await player.lacks({ "steel.grey": 75, copper: 10000 });

  await player.type({ "steel.grey": 80, copper: 16000 });
  await player.button("Mark as done: 8 × Green Steel").click();
  await expect(page.getByText("You already have it all.")).toBeVisible();
  await expect(page.locator(".steps-done li")).toHaveText(["12 × Green Steel", "8 × Green Steel"]);
  await player.type({ copper: 500 });
  await player.undo();
  await player.sees({ "steel.grey": "80", "steel.green": "12", copper: "16,500" });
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

test("what can be made now counts synthesis, and the filter shows the rest", async ({ player, page }) => {
  await player.openWithBag(NEARLY_A_BELT, "#view=make", 20);
  const row = (name) => page.locator(".craftable li", { hasText: name });
  await expect(row("Fine Belt")).toContainText("× 1");
  await expect(row("Green Platinum")).toContainText("× 90");
  await expect(row("Rare Belt")).toHaveCount(0);
  await page.getByLabel("Show only what I can make").uncheck();
  await expect(page.locator(".craftable li")).toHaveCount(75 + 24);
  await expect(row("Rare Belt")).toContainText("needs level 30 × 0");
});

test("with nothing ready it says so, and shows the closest as have/need", async ({ player, page }) => {
  await player.openWithBag(
    {
      "leather.grey": 1,
      "steel.grey": 12,
      "quintessence.grey": 10,
      "exorcism-charm.grey": 10,
      copper: 300,
      darksteel: 200,
    },
    "#view=make",
  );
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
  await player.go("Bag");
  await player.sees({ "platinum.grey": "", "platinum.green": "90", copper: "2,000" });
});

test("the recipe book has all 75 recipe ids, and each item a linkable entry", async ({ player, page }) => {
  await player.open("#view=recipes");
  const ids = (await page.locator(".book small").allTextContents()).filter((text) => text.startsWith("#")).sort();
  expect(ids).toEqual(
    [0, 1, 2, 3, 4].flatMap((colour) => Array.from({ length: 15 }, (_, piece) => `#${1000 + 100 * colour + piece}`)),
  );
  await player.button("Synthesis").click();
  await expect(page.locator(".made a")).toHaveCount(24);
  await page.getByRole("link", { name: "Blue Steel" }).click();
  await expect(page).toHaveURL(/#view=recipes&item=steel.blue$/);

  await page.reload();
  await expect(page.locator(".origins .way", { hasText: "Purple Stone" })).toContainText("9.9% chance of 5–9");
  await expect(page.locator(".origins .way", { hasText: "Synthesis" })).toContainText("10 Green Steel");
  await expect(page.locator(".uses").getByRole("link")).toHaveCount(11 + 1);
  await page.locator(".uses").getByRole("link", { name: "Rare Katana" }).click();
  await expect(page.locator(".origins")).toContainText("Craft #1201");
  await player.button("Add to goals").click();
  await player.lacks({ "scale.blue": 1, "scale.purple": 1 });
});
