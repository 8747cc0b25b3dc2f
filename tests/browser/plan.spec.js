import { expect, test } from "./player.js";
import { fullSet } from "./visit.js";

const EPIC_KATANA = {
  "steel.grey": 300000,
  "blackheart-stone.grey": 100000,
  "moonshadow-stone.grey": 100000,
  "scale.purple": 1,
  copper: 300050000,
  darksteel: 87560000,
  powder: 375000,
};

async function expectAboveTheTabs(page, parts) {
  const { y: tabs } = await page.getByRole("navigation").boundingBox();
  for (const part of await parts.all()) {
    const { y, height } = await part.boundingBox();
    expect(y + height, await part.textContent()).toBeLessThanOrEqual(tabs);
  }
}

for (const locale of ["en-GB", "pt-BR"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("a phone's first screen has the goal, the date and all that is missing", async ({ player, page }) => {
      await player.open();
      await expect(player.headline).toContainText(/\d\d d(ay|ia)s/);
      const ids = await page.locator("[data-missing]").evaluateAll((all) => all.map((total) => total.dataset.missing));
      expect([...new Set(ids.map((id) => id.split(".")[0]))].sort()).toEqual(
        Object.keys(EPIC_KATANA)
          .map((id) => id.split(".")[0])
          .sort(),
      );
      await expectAboveTheTabs(page, page.locator(".summary h2, .headline, [data-missing]"));
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(2600);
    });

    test("so has that of a whole set, which is no taller with its folds closed", async ({ player, page }) => {
      await player.open(fullSet("blue", "drops"));
      await player.headline.waitFor();
      await expectAboveTheTabs(page, page.locator("[data-missing]"));
      await page.locator(".ladder > summary").click();
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(2600);
    });

    test("no tab scrolls sideways on a phone, even with the largest totals", async ({ player, page }) => {
      const bag = { copper: 1e12, "steel.grey": 1e12, "sword-and-shield.orange.t4.r12": 1e12 };
      await player.openWithBag(bag, "#goal=sword-and-shield.orange.t4:1000000");
      for (const tab of await page.getByRole("navigation").getByRole("link").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-current", "page");
        await expect(page.locator("main > progress")).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    });
  });
}

test("a link's bill has every exact total on the first screen, and another colour is one tap", async ({
  player,
  page,
}) => {
  await player.open("#goal=katana.purple");
  await player.lacks(EPIC_KATANA);
  for (const [id, value] of Object.entries(EPIC_KATANA)) {
    await expect(page.locator(`[data-missing="${id}"]`)).toHaveText(value.toLocaleString("en"));
  }
  await expect(player.headline).toContainText("years");
  await expectAboveTheTabs(page, page.locator("[data-missing]"));
  await page.locator(".counting").getByRole("button", { name: "Blue" }).click();
  await player.lacks({ "steel.blue": 3000, copper: 100050000 });
});

test("what is typed brings the date nearer, and is there at once on the next visit", async ({ player, page, site }) => {
  await player.open();
  const before = await player.headline.textContent();
  await player.field("scale.blue").pressSequentially("1");
  await expect(player.headline).not.toHaveText(before);
  await expect(player.field("scale.blue")).toBeFocused();
  const after = await player.headline.textContent();

  const read = site.read;
  site.read = (file) => (file.endsWith("worker_bg.wasm") ? new Promise(() => {}) : read(file));
  await page.reload();
  await expect(player.headline).toHaveText(after);
  await player.type({ powder: 7 });
  await expect(page.locator(".headline")).toHaveAttribute("aria-busy", "true");
  expect(JSON.parse(await player.stored()).characters[0].bag).toEqual({ "scale.blue": 1, powder: 7 });
});

test("Today's step is ticked once by a double tap, and undone after a reload", async ({ player, page }) => {
  const materials = { "platinum.grey": 60, "illuminating-shard.grey": 20, "anima-stone.grey": 20 };
  await player.openWithBag({ ...materials, "horn.grey": 2, copper: 600, darksteel: 400 }, "#goal=belt.grey&from=drops");
  await player.button("Mark as done: 1 × Common Belt").dblclick();
  await expect(player.headline).toContainText("You already have it all");
  await expect(page.locator(".steps-done li")).toHaveText(["1 × Common Belt"]);
  await page.reload();
  await player.sees({ copper: "300" });
  await player.undo();
  await player.sees({ copper: "600" });
  await player.button(/^Redo: /).click();
  await player.sees({ copper: "300" });
});

test("a part of a step is applied only if the bag pays for it", async ({ player, page }) => {
  await player.openWithBag({ "steel.grey": 125, copper: 30000, darksteel: 20000, powder: 100 }, "#goal=steel.green:20");
  await player.unfold("All the steps");
  await page.locator(".steps").getByRole("button", { name: "I did some" }).click();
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
});

test("goals are picked in a dialog, each with its own time", async ({ player, page }) => {
  await player.open();
  await player.button("Change").click();
  await player.button("Any item or count").click();
  await player.button("Accessory").click();
  await player.button("Belt").click();
  await page.getByRole("group", { name: "Grade" }).getByRole("button", { name: "Fine" }).click();
  await page.getByLabel("Tier", { exact: true }).selectOption("II");
  await player.field("count").click();
  await page.keyboard.type("12");
  await player.button("Add a goal").click();
  await expect(page.locator(".order .chip")).toHaveText([/^Fine Belt Tier II 1.\d years × 12$/, /years/]);
  await player.button("See the plan").click();
  await page.reload();
  await player.lacks({ "horn.green": 24 });
  expect(page.url()).toBe(player.site.url);
});

test("advice is followed in one tap, and assumptions are edited in place", async ({ player, page }) => {
  await player.open("#goal=katana.purple&view=time");
  await expect(player.headline).toContainText(/About 3.\d years.*You are waiting for the Glittering Powder/);
  await page.locator(".advice summary").click();
  await page.locator(".advice li", { hasText: "Play 3 hours a day" }).getByRole("button").click();
  await expect(player.headline).toContainText(/About 2.\d years/);
  await player.sees({ hours_per_day: "3" });
  await player.type({ hours_per_day: "1:30" });
  await expect(player.headline).toContainText("at 1.5 hours a day");
  await player.unfold("Assumptions");
  await player.pause();
  await player.button("Back to the defaults").click();
  await expect(player.headline).toContainText("at 2 hours a day");
});

test("a goal out of reach names what has no source, and Today what would give it", async ({ player, page }) => {
  await player.open("#ruleset=dragon-fusion&goal=dragon.t2&from=drops");
  await player.type({ "dragon.t1": 1 });
  await expect(player.headline).toContainText("No source in use gives enough Fragments.");
  await expect(page.locator(".today")).toContainText(/daily income/);
  await player.unfold("Assumptions");
  await player.type({ "income.fragments": "2,5" });
  await expect(player.headline).toContainText("About 8 days");
});

test("the starting colours and the grades stand side by side", async ({ player, page }) => {
  await player.open("#goal=katana.purple");
  await player.unfold("Compare colours and grades");
  await expect(page.locator(".compare tbody tr")).toHaveText([
    /^Grey.*500,000.*300,050,000/,
    /^Green.*50,000.*200,050,000/,
    /^Blue.*5,000.*100,050,000/,
    /^Common50 300 200 0/,
    /^Fine.*302,000/,
    /^Rare.*20,010,000/,
    /^Epic.*300,050,000/,
    /^Legendary.*600,120,000/,
  ]);
});

test("a bill remarks on stock that could be raised, and warns of a low level", async ({ player, page }) => {
  await player.open("#goal=katana.purple&from=blue");
  await player.type({ "steel.green": 25, level: 39 });
  await expect(page.getByText("adds 40,000 × Copper, 10,000 × Darksteel and 50 × Glittering Powder")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("You are level 39. The dates assume that you reach level 40");
  await player.type({ level: 40 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a trade-in replaces the key when switched on", async ({ player, page }) => {
  await player.openWithBag({ "katana.blue.t4.r8": 1 }, "#goal=katana.purple");
  await player.lacks({ "scale.purple": 1 });
  await player.unfold("Assumptions");
  await page.getByLabel("Let old gear replace the key").check();
  await expect(page.locator('[data-missing="scale.purple"]')).toHaveCount(0);
  await expect(page.getByText("Trade-in: planned, not in the game yet.")).toBeVisible();
});

test("a refined goal's bill shows what it burns at the luck picked", async ({ player, page }) => {
  await player.open("#goal=katana.blue.r7&from=blue");
  await player.lacks({ "scale.blue": 12 });
  await expect(page.locator(".refining")).toContainText("fresh pieces: 12");
  await expect(page.locator(".summary")).toContainText("Not certain");
  await player.button("Unlucky").click();
  await page.reload();
  await player.lacks({ "scale.blue": 38 });
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("names agree, numbers take dots, and the language can be switched for good", async ({ player, page }) => {
    await player.open("#goal=twin-pistols.purple,belt.purple");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await expect(page.locator(".summary h2")).toHaveText("Duas Pistolas Épicas e mais 1");
    await expect(page.getByLabel("Platina Roxa", { exact: true })).toHaveAttribute("name", "platinum.purple");
    await player.type({ copper: 100000 });
    await expect(page.locator('[data-missing="copper"]')).toHaveText("600.000.000");

    await player.speak("English");
    await expect(page.locator('[data-missing="copper"]')).toHaveText("600,000,000");
    await player.sees({ copper: "100,000" });
    await player.open("?again");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await player.open("#lang=pt");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
  });
});
