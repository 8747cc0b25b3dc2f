import { AxeBuilder } from "@axe-core/playwright";
import { expect, fixture, fixturePath, test } from "./player.js";

const BAG = { "steel.blue": 180, "steel.grey": 2300, "scale.green": 12, copper: 9e6, darksteel: 4e5, powder: 900 };
const tab = (name) => (player) => player.page.locator(".bench-results .chips").getByRole("button", { name }).click();
const press =
  (...names) =>
  async (player) => {
    for (const name of names) await player.button(name).first().click();
  };

const open = (part) => (player) => player.page.locator(part).click();

async function unfoldAll({ page }) {
  const closed = page.locator(":is(dialog[open], body:not(:has(dialog[open]))) details:not([open]) > summary");
  while (await closed.count()) await closed.first().click();
}

/** Each has an address, and what to do there; every step is checked. */
const SCENES = {
  plan: ["", (player) => player.type({ copper: "x" }), unfoldAll, press(/^Mark as done/)],
  bill: ["#goal=katana.blue.r7,belt.green"],
  goals: ["", press("Change", "All Rare"), press(/^Rare Katana/), press("Save", "Any item or count")],
  log: ["", press("Log what I got"), press("I did today's plan")],
  characters: ["", open(".context .who"), press(/^All my characters/)],
  bag: [
    "#view=bag",
    async (player) => {
      await player.button(/^Import a list/).click();
      await player.page.getByLabel("Paste your items here").fill("copper 120\nstel 4");
      await player.page.locator(".confirm").waitFor();
    },
  ],
  make: ["#view=make"],
  odds: ["#goal=katana.purple,belt.purple&view=odds", unfoldAll],
  recipes: ["#view=recipes", open(".chapter:nth-of-type(1) summary"), ({ page }) => page.getByLabel("Search").fill("steel")],
  entry: ["#view=recipes&item=steel.blue"],
  share: ["", press("Share"), press("Copy as"), press("Embed"), press("Wiki")],
  rules: ["#patch=legendary-at-70", open(".context .rules"), unfoldAll],
  faults: [
    "",
    open(".context .rules"),
    async ({ page }) => {
      await page
        .locator('input[type="file"]')
        .setInputFiles({ name: "x.json", mimeType: "", buffer: Buffer.from("{}") });
      await page.locator(".problems").waitFor();
    },
  ],
  part: ["", open(".steps summary"), press("I did some")],
  unknowns: ["#ruleset=mir4", press(/^Fill in/)],
  pity: ["#ruleset=dragon-fusion&view=odds"],
  loot: ["#ruleset=toms-forge&view=odds", unfoldAll],
  spanish: ["#lang=es"],
  guest: [`#${(await fixture("link-v1.txt")).trim()}`],
  embed: ["#goal=katana.blue&view=embed", (player) => player.page.getByText("What you have").first().click()],
  workbench: [
    "#patch=tuning-guardrail&view=workbench",
    ...["Side by side", "Before and after", "Checks", "Costs", "Sensitivity", "Economy", "Notes", "Player"].map(tab),
    tab("Server log"),
    async ({ page }) => {
      await page.locator('.study input[type="file"]').first().setInputFiles(fixturePath("flows.csv"));
      await page.getByText("By origin").waitFor();
    },
  ],
};

async function violations(page) {
  await expect(page.locator('progress, [aria-busy="true"]')).toHaveCount(0, { timeout: 30_000 });
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

for (const [colorScheme, width] of [
  ["dark", 360],
  ["light", 1280],
]) {
  test.describe(`${colorScheme}, at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });

    for (const [name, [fragment, ...steps]] of Object.entries(SCENES)) {
      test(`axe finds nothing in ${name}`, async ({ player, page }) => {
        test.slow();
        await player.openWithBag(BAG, fragment, 34);
        expect.soft(await violations(page)).toEqual([]);
        for (const step of steps) {
          await step(player);
          expect.soft(await violations(page)).toEqual([]);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      });
    }
  });
}

test.describe("light and in Portuguese, whose words are longer, at 360 px", () => {
  test.use({ colorScheme: "light", locale: "pt-BR", reducedMotion: "reduce" });

  for (const name of ["plan", "bill", "bag", "make", "odds", "recipes", "entry", "guest", "embed", "workbench"]) {
    test(`axe finds nothing in ${name} as it opens`, async ({ player, page }) => {
      test.slow();
      await player.openWithBag(BAG, SCENES[name][0], 34);
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    });
  }
});

/** Tabs forward to the control, as someone with no pointer must. */
async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 300; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

test("the keyboard alone picks a goal, fills the bag, shares and changes view", async ({ player, page }) => {
  const use = async (control, key = "Enter") => (await tabTo(page, control), page.keyboard.press(key));
  const epic = page.locator(".picker").getByRole("button", { name: "Epic" });
  await player.open("#view=cost");
  await use(player.button("Change"));
  await use(player.button("Any item or count"));
  await use(epic, "Space");
  await expect(epic).toBeFocused();
  await use(player.button("See the plan"));
  await use(player.field("powder"), "5");
  await player.lacks({ powder: 374995 });

  await use(player.button("Share"));
  await use(player.button("Embed"));
  await page.keyboard.press("Escape");
  await expect(player.button("Share")).toBeFocused();

  const odds = page.getByRole("navigation").getByRole("link", { name: "Odds" });
  await use(odds);
  await expect(odds).toBeFocused();
  const slider = page.getByRole("slider").first();
  const text = await slider.getAttribute("aria-valuetext");
  await use(slider, "End");
  await expect(slider).not.toHaveAttribute("aria-valuetext", text);
});

test("a control that is drawn anew or goes away doesn't take the focus with it", async ({ player, page }) => {
  const use = async (control) => (await control.focus(), page.keyboard.press("Enter"));
  await player.open("#goal=katana.blue,belt.blue");
  await page.getByLabel("Language").press("ArrowDown");
  await expect(page.getByLabel("Idioma")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expect(page.getByLabel("Language")).toBeFocused();

  await use(player.button("Change"));
  await use(player.button(/^Remove/).last());
  await expect(page.locator("dialog :focus, dialog:focus")).toHaveCount(1);
  await use(player.button("See the plan"));
  await use(page.getByRole("link", { name: /Blue Scale/ }));
  await expect(page.locator("main :focus, main:focus")).toHaveCount(1);
});

test("a changed total is announced politely, with its name", async ({ player, page }) => {
  await player.open("#goal=katana.purple");
  const totals = page.locator('.totals[aria-live="polite"]');
  await totals.evaluate((region) => (region.isTheSame = true));
  await player.type({ powder: 5000 });
  await expect(totals.locator('[aria-atomic="true"]').last()).toMatchAriaSnapshot("- text: Glittering Powder 370,000");
  expect(await totals.evaluate((region) => region.isTheSame)).toBe(true);
});

test("nothing is animated for those who ask for less motion", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("#goal=katana.purple");
  await page.evaluate(() => addEventListener("transitionrun", () => (window.hasMoved = true)));
  await player.type({ powder: 200000 });
  await player.lacks({ powder: 175000 });
  await player.headline.waitFor();
  expect(await page.evaluate(() => [window.hasMoved, document.getAnimations().length])).toEqual([undefined, 0]);
});
