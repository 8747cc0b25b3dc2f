import { AWKWARD_NAME, projectFile, writeAwkwardRules } from "./command.js";
import { expect, fixture, fixturePath, test } from "./player.js";

const tabs = (page) => page.getByRole("navigation").getByRole("link");
const rulesMenu = (page) => page.locator(".context .rules");

async function openFile(player, file) {
  await rulesMenu(player.page).click();
  const files = typeof file === "string" ? file : { name: "rules.json", mimeType: "application/json", buffer: file };
  await player.page.getByRole("dialog").locator('input[type="file"]').setInputFiles(files);
}

const TABS = {
  "tempest-2026-11": ["Plan", "Bag", "Odds", "Recipes"],
  mir4: ["Plan", "Bag", "Recipes"],
  "dragon-fusion": ["Plan", "Bag", "Odds", "Recipes"],
  "toms-forge": ["Plan", "Bag", "Odds", "Recipes"],
  "rp-starter": ["Plan", "Bag", "Recipes"],
};
for (const [id, views] of Object.entries(TABS)) {
  test(`under ${id}, every tab works or hides itself`, async ({ player, page }) => {
    await player.open(`#ruleset=${id}`);
    await expect(tabs(page)).toHaveText(views);
    for (const view of views) {
      await player.go(view);
      await expect(page.locator("main .card").first()).toBeVisible();
      await expect(page.locator("progress")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await page.getByLabel("Search").fill("m");
    await page.locator(".item-link").first().click();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Where it comes from" })).toBeVisible();
  });
}

test("the rules at the top switch between editions, which share a bag, and to other games", async ({ player, page }) => {
  await player.openWithBag({ copper: 111 }, "#view=bag");
  await rulesMenu(page).click();
  await player.button(/^Tempest, November/).click();
  await expect(rulesMenu(page)).toContainText("2026-11-20");
  await player.sees({ copper: "111" });
  await player.type({ "wood.green": 40 });
  await page.goBack();
  await expect(page.locator("main")).toContainText(/40.× Green Wood/);

  await rulesMenu(page).click();
  await player.unfold("Other games");
  await player.button(/^MIR4/).click();
  await expect(rulesMenu(page)).toContainText("MIR4");
  await player.sees({ copper: "" });
});

test("Dragon Fusion shows power and pity", async ({ player, page }) => {
  await player.open("#ruleset=dragon-fusion&goal=dragon.t2");
  await player.unfold("All the steps");
  await expect(page.locator(".steps")).toContainText("+12% power");
  await player.go("Odds");
  await player.button("Epic").click();
  await expect(page.locator(".route", { hasText: "Common Egg" })).toContainText(/by try 80.*69 80 80/);
});

test("an unknown figure shows as unknown until the player fills it in", async ({ player, page }) => {
  await player.open("#ruleset=toms-forge&goal=bow.masterwork:2");
  await expect(page.locator('[data-missing="gold"]')).toHaveText("?");
  await expect(page.getByRole("alert")).toContainText(
    "incomplete: nobody has published the amount of Gold and Materials",
  );
  await player.type({ gold: 100 });
  await player.button("Fill in the figures").click();
  await page.getByLabel("Forge · Masterwork · Gold").fill("1,5k");
  await player.button("Use these figures").click();
  await player.lacks({ gold: 2900 });
  await expect(page.getByRole("alert")).toContainText("the amount of Materials.");

  await player.button("Remove the patch").click();
  await expect(page.locator('[data-missing="gold"]')).toHaveText("?");
  await rulesMenu(page).click();
  await player.button("Bring back the patch before this one").click();
  await player.lacks({ gold: 2900 });
});

test("an embed runs under another ruleset and a patch", async ({ player, page }) => {
  const patch = (await fixture("patch-v1.txt")).trim();
  await player.open(`#view=embed&ruleset=toms-forge&goal=bow.masterwork&patch=${patch}`);
  await player.lacks({ gold: 500 });
  await expect(page.getByRole("status").first()).toContainText("Patched rules");
});

test("a ruleset file stays in force, with its names as text, until it is removed", async ({ player, page }, info) => {
  await player.open("#goal=katana.grey");
  await openFile(player, await writeAwkwardRules(info.outputPath("rules.json")));
  await expect(page.getByText("these rules come from your file")).toBeVisible();
  await expect(page.locator(".total").first()).toContainText(AWKWARD_NAME);
  await expect(page.locator(".ladder")).toContainText(AWKWARD_NAME);

  const wrong = JSON.parse(await projectFile("public/rulesets/rp-starter.json"));
  wrong.items[0].kind = "cash";
  wrong.recipes.shop.rows.vehicle.inputs.money = -1;
  await openFile(player, Buffer.from(JSON.stringify(wrong)));
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([
    "items.money.kind: must be one of currency, material, key, gear, other",
    "recipes.shop.rows.vehicle.inputs.money: can't be negative",
  ]);
  await expect(page.locator(".total").first()).toContainText(AWKWARD_NAME);
  await player.button("Remove Tempest").click();
  await expect(page.locator(".total").first()).toContainText("Copper");
});

test("a patch file brings its game", async ({ player, page }) => {
  await player.open();
  await openFile(player, Buffer.from(await fixture("patch-v1.json")));
  await expect(rulesMenu(page)).toContainText("Tom's Forge");
  await rulesMenu(page).click();
  await expect(page.getByRole("dialog")).toContainText("Forge · Masterwork · Gold: ? → 500");
});

test("a material with no grade is not listed among the currencies", async ({ player, page }) => {
  await player.open("#ruleset=toms-forge&view=bag");
  const group = page.locator(".stock .group", { has: player.field("materials") });
  await expect(group.getByRole("heading")).toHaveText("Materials");
});

const sheetFile = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

test("a recipe sheet opens as a game, and a step is played in batches that keep their tool", async ({ player, page }) => {
  await player.open();
  await openFile(player, fixturePath("workshop.csv"));
  await expect(rulesMenu(page)).toContainText("workshop");
  await player.open("#ruleset=workshop&goal=tile:5");
  await player.lacks({ log: 1, clay: 5 });
  await player.type({ log: 1, clay: 5 });
  await player.lacks({ log: 0, clay: 0 });
  for (const made of [/4.×.Board/, /1.×.Form/, /5.×.Tile/]) {
    await player.button(new RegExp(`^Mark as done: ${made.source}`)).click();
    await player.pause();
  }
  await player.sees({ board: "2", form: "1", tile: "5", clay: "" });
  await player.go("Bag");
  await player.unfold("What can I make now?");
  await expect(page.locator(".craftable li").filter({ hasText: "Peg" })).toContainText("× 6");
  await player.go("Recipes");
  await expect(page.locator("main")).toContainText("uses and keeps 1 × Form");
});

test("a sheet's faults and warnings are shown before anything changes", async ({ player, page }) => {
  const choose = (file) => page.getByRole("dialog").locator('input[type="file"]').setInputFiles(file);
  await player.open();
  await rulesMenu(player.page).click();
  await choose(sheetFile("mine.csv", "makes,needs,amount\nBar,Crate,1.5"));
  await expect(page.getByRole("alert")).toContainText("row 2, column C (amount)");
  await choose(sheetFile("mine.csv", "makes,count,needs,amount\nBar,9,Crate,1\nCrate,1,Bar,9"));
  await expect(page.getByRole("alert")).toContainText("Bar counts as raw");
  await player.button("Open it as it is").click();
  await expect(rulesMenu(page)).toContainText("mine");
});

test("a workbook's reader loads only for a workbook", async ({ player, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.open();
  await rulesMenu(player.page).click();
  await player.button(/^Tempest, November/).waitFor();
  expect(asked.filter((address) => address.includes("split_workbook"))).toEqual([]);
  await page.getByRole("dialog").locator('input[type="file"]').setInputFiles(fixturePath("padaria.xlsx"));
  await player.lacks({ farinha: 1500 });
  expect(asked.filter((address) => address.includes("split_workbook"))).toHaveLength(1);
});

test("a ruleset kept with a number that is now refused still opens, with a warning", async ({ player, page }) => {
  const file = (await fixture("ruleset-v1.json")).replace('"seconds": 600', '"seconds": 3.600');
  await player.open();
  await openFile(player, Buffer.from(file));
  await expect(page.getByRole("alert")).toContainText("3.600 could mean 3.6 or 3600");
  await page.evaluate((text) => localStorage.setItem("bigorna.forge.file", text), file);
  const later = await player.newTab("#ruleset=forge&goal=axe.low");
  await later.lacks({ coin: 10 });
  await expect(later.page.getByText("3.600 is read as a decimal point (3.6)")).toBeVisible();
});
