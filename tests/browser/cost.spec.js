import { expect, test } from "./player.js";

const EPIC_KATANA = {
  "steel.grey": 300000,
  "blackheart-stone.grey": 100000,
  "moonshadow-stone.grey": 100000,
  "scale.purple": 1,
  copper: 300050000,
  darksteel: 87560000,
  powder: 375000,
};

test("the first screen of a phone already answers for an Epic Katana", async ({ player, page }) => {
  await player.open();
  await expect(page.getByRole("heading", { name: "Epic Katana", exact: true })).toBeInViewport();
  await player.lacks(EPIC_KATANA);
  for (const [id, value] of Object.entries(EPIC_KATANA)) {
    await expect(page.locator(`[data-missing="${id}"]`)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(`[data-missing="${id}"]`)).toHaveText(value.toLocaleString("en"));
  }
  await expect(page.getByText("Synthesis to purple: projected")).toBeVisible();
});

test("typing stock lowers the totals at each key, and keeps the focus and the caret", async ({ player, page }) => {
  await player.open();
  await player.field("steel.blue").pressSequentially("100");
  await player.lacks({ "steel.grey": 290000, copper: 296050000, darksteel: 86060000, powder: 370500 });
  await page.keyboard.press("Home");
  await page.keyboard.type("21");
  await expect(player.field("steel.blue")).toBeFocused();
  await player.sees({ "steel.blue": "21100" });
  await player.lacks({ "steel.grey": 0 });
  await expect(page.locator(".running")).toBeInViewport();
  await player.type({ "scale.purple": 1 });
  await player.sees({ "steel.blue": "21,100" });
  await player.lacks({ "scale.purple": 0 });
});

test("counts are read as people paste them", async ({ player }) => {
  await player.open();
  for (const [text, count] of [
    ["2.000", 2000],
    ["3,000", 3000],
    ["4 000", 4000],
    ["7,00", 7],
    ["1,5k", 1500],
    ["", 0],
  ]) {
    await player.type({ "steel.grey": text });
    await player.lacks({ "steel.grey": 300000 - count });
  }
});

test("deleting a digit of a formatted count never turns its thousands into decimals", async ({ player, page }) => {
  await player.openWithBag({ powder: 45000 });
  await player.field("powder").click();
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await player.lacks({ powder: 370500 });

  await player.field("darksteel").pressSequentially("45,000");
  await page.keyboard.press("Backspace");
  await player.lacks({ darksteel: 87_560_000 - 4500 });
});

test("a control stays under the finger while the answer above it grows", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => scrollTo(0, 200));
  const top = async () => (await page.locator(".picker").boundingBox()).y;
  const before = await top();
  await page.getByLabel("Refinement").selectOption("+7");
  await expect(page.locator(".refining")).toBeVisible();
  await expect.poll(async () => Math.abs((await top()) - before)).toBeLessThan(1);
});

test("a bad entry keeps its text, names its field and leaves the last good totals", async ({ player, page }) => {
  await player.open();
  await player.type({ powder: 5000 });
  for (const [text, cause] of [
    ["1,5", "not a whole number"],
    ["-3", "can't be negative"],
    ["lots", "not a number"],
    ["9".repeat(30), "over the limit"],
  ]) {
    await player.type({ powder: text });
    await player.field("copper").focus();
    await expect(page.getByRole("alert")).toContainText(`Glittering Powder: ${cause}`);
    await player.sees({ powder: text });
    await player.lacks({ powder: 370000 });
  }
  await player.type({ powder: 1, count: "1000001" });
  await expect(page.getByRole("alert")).toHaveText("Count: over the limit of 1,000,000");
  await player.lacks({ powder: 374999 });
});

test("piece, grade, tier and count go into the link, and Back and Forward retrace them", async ({ player, page }) => {
  await player.open();
  await player.button("Accessory").click();
  await player.button("Belt").click();
  await page.getByRole("group", { name: "Grade" }).getByRole("button", { name: "Fine" }).click();
  await page.getByLabel("Tier", { exact: true }).selectOption("II");
  await player.field("count").clear();
  await player.field("count").pressSequentially("12");
  await expect(page).toHaveURL(/#goal=belt.green.t2:12$/);
  await player.lacks({ "horn.green": 24 });

  await page.goBack();
  await player.sees({ count: "1" });
  await page.goBack();
  await player.lacks({ "horn.green": 1, copper: 302000 });
  await expect(page.getByLabel("Tier", { exact: true })).toHaveValue("I");
  await page.goForward();
  await page.reload();
  await player.lacks({ "horn.green": 2 });
});

test("a count that was just typed is in the history, however soon the view is left", async ({ player, page }) => {
  await player.open("#goal=belt.grey");
  await player.field("count").evaluate((field) => {
    field.value = "7";
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    document.querySelector('nav a[href*="view=bag"]').click();
  });
  await expect(page).toHaveURL(/view=bag$/);
  await page.goBack();
  await expect(page).toHaveURL(/#goal=belt.grey:7$/);
  await page.goBack();
  await player.lacks({ "horn.grey": 1 });
});

test("a count that is retyped as it was and then changed leaves the first one in the history", async ({
  player,
  page,
}) => {
  await player.open("#goal=belt.grey:10");
  await page.clock.install();
  await player.field("count").evaluate((field) => {
    for (field.value of ["1", "10"]) field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  });
  await page.clock.runFor(500);
  await player.type({ count: 100 });
  await expect(page).toHaveURL(/#goal=belt.grey:100$/);
  await page.goBack();
  await player.lacks({ "horn.grey": 10 });
});

test("what is off the screen ends up as a fresh page would show it", async ({ player, page }) => {
  const parts = (page) => page.locator(".running, .ladder .group, .step-list");
  await player.open("#goal=katana.blue");
  await expect(page.locator(".step-list")).not.toBeInViewport();
  const before = await parts(page).allTextContents();
  await player.type({ count: 3, "steel.grey": 700, copper: 5000 });
  await expect(page).toHaveURL(/#goal=katana.blue:3$/);
  const fresh = await parts((await player.newTab(page.url())).page).allTextContents();
  expect(fresh.at(-1)).not.toEqual(before.at(-1));
  await expect.poll(() => parts(page).allTextContents()).toEqual(fresh);
});

test("a full set is one tap, pairs the off-hand with the weapon, and changes grade together", async ({
  player,
  page,
}) => {
  await player.open("#goal=twin-pistols.grey");
  await player.button("Full set").click();
  await player.button("Full set").click();
  const pieces = ["twin-pistols", "holster", "light-armour", "earring", "amulet", "bracelet", "belt"];
  expect(new URL(page.url()).hash).toBe(`#goal=${pieces.map((piece) => `${piece}.grey:1`).join(",")}`);
  await player.lacks({ "steel.grey": 90, "platinum.grey": 120, "horn.grey": 4, copper: 2100 });

  await page.getByRole("group", { name: "Grade" }).getByRole("button", { name: "Fine" }).click();
  await player.button("Make all like the selected one").click();
  await player.button("Remove Fine Belt").click();
  await player.lacks({ "horn.green": 3, "claw.green": 1 });
});

test("goals can all be removed and added again", async ({ player, page }) => {
  await player.open();
  await player.button("Remove Epic Katana").click();
  await page.reload();
  await expect(page.getByText("Pick a piece to see what it takes.")).toBeVisible();
  await player.button("Add a goal").click();
  await player.button("Add a goal").click();
  await player.lacks({ "scale.purple": 1, "claw.purple": 1 });
});

test("a typed link adds up repeated goals, passes 32 bits, and sets the colour", async ({ player }) => {
  await player.open("#goal=katana.orange:5,katana.orange:2,katana.orange&ruleset=tempest");
  await player.lacks({ "scale.orange": 8, copper: 4800960000 });
  await player.open("#goal=katana.purple%3A1&from=blue");
  await player.lacks({ "steel.blue": 3000, copper: 100050000 });
});

test("a bad link or an overflowing goal gets a message, and the last good totals stay", async ({ player, page }) => {
  await player.open("#goal=belt.grey");
  const cases = {
    "#goal=katna.blue": 'goal: "katna.blue" is unknown; did you mean "katana.blue"?',
    "#goal=katana.blue:-1": "goal: Rare Katana: can't be negative",
    "#goal=katana.blue&from=<b>x</b>": 'from: "<b>x</b>" is unknown',
    "#gaol=katana.blue": 'did you mean "goal"?',
    "#goal=katana.blue:600k,katana.blue:600k": "Rare Katana: over the limit of 1,000,000",
    "#goal=katana.orange.t4:1M,belt.orange.t4:1M": "Copper: the total passes",
  };
  for (const [fragment, message] of Object.entries(cases)) {
    await player.open(fragment);
    await expect(page.getByRole("alert")).toContainText(message);
    await player.lacks({ copper: 300, "horn.grey": 1 });
  }
});

test("the starting colours and the grades stand side by side", async ({ player, page }) => {
  await player.open();
  const rows = (title) =>
    page.locator("section", { has: page.getByRole("heading", { name: title }) }).locator("tbody tr");
  await expect(rows("The colour you start from")).toHaveText([
    /^Grey.*500,000.*300,050,000/,
    /^Green.*50,000.*200,050,000/,
    /^Blue.*5,000.*100,050,000/,
  ]);
  await expect(rows("Each grade")).toHaveText([
    /^Common50 300 200 0/,
    /^Fine.*302,000/,
    /^Rare.*20,010,000/,
    /^Epic.*300,050,000/,
    /^Legendary.*600,120,000/,
  ]);
  await rows("The colour you start from").getByRole("button", { name: "Blue" }).click();
  await player.lacks({ "steel.blue": 3000 });
});

test("raising low stock is remarked on, and a low level is warned of", async ({ player, page }) => {
  await player.open("#goal=katana.purple&from=blue");
  await player.type({ "steel.green": 25, level: 39 });
  await expect(page.getByText("adds 40,000 × Copper, 10,000 × Darksteel and 50 × Glittering Powder")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("You are level 39, and this needs level 40");
  await player.type({ level: 40 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a trade-in replaces the key when switched on, and a possible fusion is mentioned", async ({ player, page }) => {
  await player.openWithBag({ "katana.blue.t4.r8": 1, "katana.blue.t4.r9": 1 });
  await expect(page.getByText("Upgrade fuses 2 × Rare Katana Tier IV +8")).toBeVisible();
  await player.lacks({ "scale.purple": 1 });
  await page.getByText("Trade-in", { exact: true }).click();
  await page.getByLabel("Let old gear replace the key").check();
  await expect(page.locator('[data-missing="scale.purple"]')).toHaveCount(0);
  await expect(page.getByText("Trade-in: planned, not in the game yet.")).toBeVisible();
  await expect(page).toHaveURL(/trade_in=1/);
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("names agree, numbers take dots, and the language can be switched for good", async ({ player, page }) => {
    await player.open("#goal=twin-pistols.purple,belt.purple");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await expect(page.locator(".goal-list .chip")).toHaveText([/Duas Pistolas Épicas/, /Cinto Épico/]);
    await expect(page.getByLabel("Platina Roxa", { exact: true })).toHaveAttribute("name", "platinum.purple");
    await player.type({ copper: 100000 });
    await expect(page.locator('[data-missing="copper"]')).toHaveText("600.000.000");

    await player.button(/^PT.EN/).click();
    await expect(page.locator('[data-missing="copper"]')).toHaveText("600,000,000");
    await player.sees({ copper: "100,000" });
    await player.type({ copper: 0 });
    await player.lacks({ copper: 600100000 });
    await player.open("?again");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await player.open("#lang=pt");
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
  });

  test("no view scrolls sideways on a phone, even with the largest totals", async ({ player, page }) => {
    const bag = { copper: 1e12, "steel.grey": 1e12, "sword-and-shield.orange.t4.r12": 1e12 };
    await player.openWithBag(bag, "#goal=sword-and-shield.orange.t4:1000000");
    for (const tab of await page.getByRole("navigation").getByRole("link").all()) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-current", "page");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});
