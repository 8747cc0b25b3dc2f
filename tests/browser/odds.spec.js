import { expect, test } from "./player.js";

const route = (page, name) => page.locator(".routes .route", { has: page.getByRole("heading", { name }) });
const figures = (row) => async () =>
  (await row.locator("td").allTextContents()).map((text) => Number(text.replace(/^≈\s|,/g, "").split(" ")[0]));
const within3Percent = (numbers) => numbers.map((number) => expect.closeTo(number, -Math.log10(number * 0.06)));

test("the missing key leads to the routes side by side", async ({ player, page }) => {
  await player.open("#goal=katana.purple");
  await page.getByRole("link", { name: /Purple Scale/ }).click();
  await expect(page).toHaveURL(/#goal=katana.purple:1&view=odds&item=scale.purple$/);
  await expect(route(page, "Purple Cavern").locator("tbody tr")).toHaveText([
    "This family93 306 612",
    "Any family23 76 152",
  ]);
  await expect(route(page, "Purple World Boss").locator("tbody tr").first()).toHaveText("This family277 920 1,840");
  await expect(route(page, "Key Chest").locator("td").first()).toHaveText("56 6,720 TP");
  await expect(route(page, "Key Gamble").locator("td").first()).toHaveText("28 140 keys");
  await expect(page.getByText("Half of players have it in 93 Cavern runs; 9 in 10 by 306.")).toBeVisible();
});

test("runs and TP are answered with a chance, and the chart follows keys and touch", async ({ player, page }) => {
  await player.openWithBag({ tp: 2400 }, "#view=odds&item=scale.blue");
  const answer = page.locator(".answer");
  await player.type({ tries: 20 });
  await expect(answer).toHaveText("With 20 Cavern runs, your chance is 26.1%.");
  await page.getByRole("slider").press("ArrowRight");
  await player.sees({ tries: "21" });
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /21 Cavern runs.*27.2%/);
  await page.locator(".plot").click();
  await player.sees({ tries: "160" });

  await player.button("Key Chest").click();
  await player.sees({ tries: "160" });
  await player.type({ budget: 2400 });
  await expect(answer).toHaveText("With 20 chests, your chance is 45.6%.");
  await player.button("Any family").click();
  await expect(answer).toHaveText("With 20 chests, your chance is 92.2%.");
  await player.type({ budget: 119 });
  await expect(answer).toHaveText("With 0 chests there is no chance.");
  await player.type({ tries: "1kkk" });
  await expect(answer).toContainText(">99.9%");
});

test("a route that can't give the key gets a sentence, and the largest count an answer", async ({ player, page }) => {
  await player.open("#view=odds&item=horn.orange");
  await expect(route(page, "Key Chest")).toContainText("Key Chest never gives Orange Horn.");
  await player.type({ count: "5.000" });
  await expect(route(page, "World Boss").locator("td").first()).toHaveText("6,666,222");
  await player.unfold("Gambling upward");
  await expect(page.locator(".cascade")).toContainText("go up to 100 of an item");
  await player.type({ count: 10001 });
  await expect(page.getByRole("alert")).toContainText("over the limit of 10,000");
  await player.button("Grey").click();
  await expect(route(page, "Key Gamble")).toContainText("never gives Grey Horn.");
  await expect(page.locator("main")).not.toContainText("NaN");
});

test("gambling twelve green Scales shows what is won and lost", async ({ player, page }) => {
  await player.openWithBag({ "scale.green": 12 }, "#goal=katana.blue,katana.green:3&view=odds&item=scale.blue");
  await player.unfold("Should I gamble?");
  const stake = page.locator(".stake");
  await expect(stake).toContainText("That is 2 gambles. Win or lose, you give up 10 × Green Scale, and keep 2.");
  await expect(stake).toContainText(
    "19% for at least one key of the next colour, 4.94% for at least one Blue Scale, and 81% of getting nothing",
  );
  await expect(stake.getByRole("alert")).toContainText("your goals need 3 × Green Scale");
  await player.type({ staked: 4 });
  await expect(stake).toContainText("A gamble takes 5 like keys.");
});

test("a set's keys and the cascade are estimated in the worker, with progress meanwhile", async ({
  player,
  page,
  site,
}) => {
  const read = site.read;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.read = (file) => (file.endsWith("worker_bg.wasm") ? held.then(() => read(file)) : read(file));
  await player.open("#goal=katana.purple,scabbard.purple&view=odds");
  const together = route(page, "Purple Cavern").locator("tr", { hasText: "All together" });
  await expect(together.getByRole("progressbar")).toBeVisible();
  await player.type({ count: 2 });
  await player.type({ count: 1 });
  release();

  // Both of two keys at 0.75% are held with chance 1 − 2 × 0.9925^n + 0.985^n.
  await expect.poll(figures(together)).toEqual(within3Percent([163, 395, 704]));
  await expect(together).toContainText("≈");
  await player.unfold("Gambling upward");
  await page.getByLabel("Keys from").selectOption("Key Chest");
  await expect.poll(figures(page.locator(".cascade tbody tr").first())).toEqual(within3Percent([55, 178, 355]));
});

test("a refined set says how likely its pieces are to suffice, and the Odds tab what its counts assume", async ({
  player,
  page,
}) => {
  await player.open("#goal=katana.blue.r7,scabbard.blue.r7");
  await player.lacks({ "scale.blue": 12, "claw.blue": 12 });
  await expect(page.locator(".summary")).toContainText("suffice for all at once is 27.5%");
  await player.go("Odds");
  await expect(page.getByText("Your refined goals need an uncertain number of keys.")).toBeVisible();
});

test("the Odds tab follows a new link, and says when the goals can't be billed", async ({ player, page }) => {
  await player.open("#goal=katana.blue:2&view=odds");
  await player.open("#goal=belt.green:3&view=odds");
  await expect(page.getByRole("heading", { name: "Green Horn" })).toBeVisible();
  await player.sees({ count: "3" });
  await player.open("#goal=katana.orange.t4.r12&view=odds");
  await expect(page.getByRole("alert")).toContainText("the total passes");
});

test("the three ways to the next grade count what the bag holds", async ({ player, page }) => {
  await player.open("#goal=katana.purple&view=odds&luck=mean&from=purple");
  const keys = page.locator(".ways .keys b");
  await player.unfold("Ways to the next grade");
  await expect(keys).toHaveText(["1 × Purple Scale", "896 × Blue Scale", "1,784 × Blue Scale"]);
  await expect(page.locator(".ways h3").nth(1)).toContainText("not in the game yet");

  await player.openWithBag(
    { "katana.blue.t4.r9": 1, "katana.blue.t4.r8": 1, copper: 6000 },
    "#goal=katana.purple&view=odds&from=purple",
  );
  await player.unfold("Ways to the next grade");
  await expect(keys).toHaveText(["1 × Purple Scale", "no key", "no key"]);
  await expect(page.locator(".ways .amounts").last()).toHaveText("250,000 Copper0 Darksteel0 Glittering Powder");
});
