import { expect, test } from "./player.js";

const POWDER = "recipes.synthesis.rows.purple.inputs.powder";
const study = (page) => page.locator(".study");
const row = (page, name) => study(page).getByRole("row", { name }).first();
const table = (page, label) => page.getByLabel("Table", { exact: true }).selectOption({ label });

test.use({ viewport: { width: 1280, height: 900 } });

test("a player's page never loads the workbench, and leads to it", async ({ player, page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await player.open();
  await player.go("Bag");
  await player.sees({ copper: "" });
  expect(loaded.filter((url) => /[_/]workbench|_design/.test(url))).toEqual([]);
  expect(String(await player.site.read("service-worker.js"))).not.toMatch(/_workbench|workbench\.css/);
  await page.getByRole("link", { name: "Workbench" }).click();
  await expect(page.getByRole("heading", { name: "The figures" })).toBeVisible();
});

test("an edit is a patch: compared, saved, used by the calculator, and undone", async ({ player, page }) => {
  await player.open("#goal=katana.purple&view=workbench");
  await player.button("Before and after").click();
  await table(page, "Synthesis");
  await player.type({ [POWDER]: 125, "recipes.synthesis.rows.green.inputs.copper": "1k" });
  await expect(row(page, /^Epic Weapon/)).toContainText("375k → 287.5k (−23.3%)");
  await expect(row(page, /^Epic Weapon/)).toContainText(/2,446 → 1,194/);
  await expect(study(page).getByRole("row").nth(1)).toContainText(/^Legendary Weapon.*−56.2%/);
  await player.button("Notes").click();
  await player.button("Português").click();
  await expect(study(page)).toContainText("Os novatos conseguem mais cedo: Arma Épica");
  expect(String(await player.download("Download"))).toContain("| Combinar · Roxo · Pó Cintilante | 300 → 125 |");

  await player.button(/^Undo Synthesis · Green/).click();
  await player.sees({ "recipes.synthesis.rows.green.inputs.copper": "2,000" });
  const exported = await player.download("Patch file");
  expect(JSON.parse(exported).changes).toEqual([{ path: POWDER, from: 300, to: 125 }]);
  const later = await player.newTab("#view=recipes&item=steel.purple");
  await expect(later.page.locator(".origins")).toContainText("125 Glittering Powder");
  await expect(later.page.getByText("Patched rules")).toBeVisible();

  await player.button("Undo all").click();
  await player.sees({ [POWDER]: "300" });
  await page.locator('input[type="file"]').setInputFiles({ name: "p.json", mimeType: "text/plain", buffer: exported });
  await player.sees({ [POWDER]: "125" });
  await page.getByRole("link", { name: "Calculator" }).click();
  await player.lacks({ powder: 287_500 });
});

test("a wrong edit gets a message at its field, and the last good rules stay", async ({ player, page }) => {
  await player.open("#view=workbench");
  await table(page, "Stone");
  const [chance, count] = ["percent", "count"].map((field) => `sources.stone.drops.powder.${field}`);
  await player.type({ [chance]: "4,5%", [count]: "x" });
  await player.field(chance).clear();
  await player.field(chance).pressSequentially("450");
  await expect(page.getByRole("alert")).toHaveText(["must be from 0 to 100", "not a number"]);
  await expect(page.locator(".edits li")).toHaveText(["Stone · Glittering Powder · %: 3 → 4.5"]);

  await player.type({ [chance]: "", [count]: "1-2", "sources.stone.rows.green.roll.grey": 70 });
  await expect(page.getByRole("alert")).toHaveText("the chances add up to 90%, not 100%");
  await player.type({ "sources.stone.rows.green.roll.green": 30 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.locator(".edits li")).toHaveCount(3);
  await player.button(/^Undo .*80 → 70/).click();
  await expect(page.locator(".edits li")).toHaveText(["Stone · Glittering Powder · Amount: 1 → 1–2"]);
});

test("the checks and the curve show powder taking over from the key", async ({ player, page }) => {
  await player.open("#view=workbench");
  await player.button("Checks").click();
  await expect(study(page)).toContainText(/waits for Glittering Powder: 2,49.* gathers, against 133 Cavern runs/);
  await player.button("Costs").click();
  await expect(row(page, /^Rare/)).toContainText("Blue Scale");
  await expect(row(page, /^Epic/)).toContainText(/300.05\sM ×15.*2,446 ×144.*Glittering Powder/);
  await expect(study(page).getByRole("img")).toBeVisible();
});

test("the checks start with what the edits have caused and cleared", async ({ player, page }) => {
  const listed = (title) => study(page).locator(`h3:text-is("${title}") + ul li`);
  await player.open("#view=workbench");
  await player.button("Checks").click();
  await expect(study(page)).toContainText("Failing: 4");
  await expect(study(page).locator("h3")).toHaveCount(0);

  await table(page, "Synthesis");
  const purple = "recipes.synthesis.rows.purple.inputs";
  await player.type({ [POWDER]: 125, [`${purple}.copper`]: 100_000, [`${purple}.darksteel`]: 25_000 });
  await expect(listed("Cleared by your edits")).toHaveText([/^Holds.* third-synthesis$/]);
  await expect(listed("Caused by your edits")).toHaveCount(0);

  await table(page, "Stone");
  await player.type({ "sources.stone.rows.green.time.seconds": 2, "sources.stone.drops.platinum.percent": 20 });
  await expect(listed("Caused by your edits").first()).toHaveText(/^Fails.* main-drops-more$/);
  await expect(listed("Cleared by your edits").filter({ hasText: "never-best:stone.green" })).toHaveText(/^Gone/);
  await expect(listed("The rest").filter({ hasText: /main-drops-more|third-synthesis/ })).toHaveCount(0);
});

test("a failing check isn't cleared by putting its piece out of reach", async ({ player, page }) => {
  await player.open("#view=workbench");
  await player.button("Checks").click();
  await expect(study(page)).toContainText("key-regulates:orange");
  await player.type({ "recipes.craft.rows.orange.inputs.copper": "?" });
  await expect(study(page)).toContainText("Failing: 3");
  await expect(study(page)).not.toContainText("key-regulates:orange");
});

test("sensitivity shows what moves a goal's time", async ({ player, page }) => {
  await player.open("#goal=katana.purple&view=workbench");
  await player.button("Sensitivity").click();
  await expect(page.locator(".tornado li").first()).toContainText("+11%");
});

test("a link's goal goes to the workbench and back, and choices outlast a study and a language", async ({
  player,
  page,
}) => {
  const chosen = (label) => page.getByLabel(label, { exact: true }).locator("option:checked");
  await player.open("#goal=belt.blue&from=green");
  await page.getByRole("link", { name: "Workbench" }).click();
  await table(page, "Synthesis");
  await player.button("Sensitivity").click();
  await expect(chosen("Goal")).toHaveText("Rare Belt");
  await page.getByLabel("Time in").selectOption({ label: "Days" });
  await player.button("Checks").click();
  await player.speak("Português");
  await player.button("Sensibilidade").click();
  await expect(chosen("Tempo em")).toHaveText("Dias");
  await expect(chosen("Tabela")).toHaveText("Combinar");
  await page.getByRole("link", { name: "Calculadora" }).click();
  await expect(page.locator(".summary")).toContainText(/^Cinto Raro.*se você juntar só verde/);
});

test("the economy sheet tells creation from removal and transfer", async ({ player, page }) => {
  await player.open("#view=workbench&ruleset=rp-starter");
  await player.button("Economy").click();
  const csv = String(await player.download("CSV"));
  for (const line of ["Job,creates,hour,1000", "Job,removes,hour,250", "transfers,try,3800,1", "removes,try,200,0"]) {
    expect(csv).toContain(line);
  }
  expect(csv).toContain("Vehicle,8,4,8,4");

  await page.goto(`${player.site.url}#view=workbench`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Tempest");
  await player.button("Economy").click();
  await player.type({ players: 500 });
  await expect(study(page).getByRole("row", { name: "Purple Cavern 2 0 0 0 30 0" })).toBeVisible();
});

for (const id of ["mir4", "dragon-fusion", "toms-forge"]) {
  test(`every table and every study opens under ${id}`, async ({ player, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await player.open(`#view=workbench&ruleset=${id}`);
    for (const label of await page.getByLabel("Table", { exact: true }).locator("option").allTextContents()) {
      await table(page, label);
      await expect(page.locator(".editor input").first()).toBeVisible();
    }
    for (const tab of await page.locator(".bench-results > .option button").all()) {
      await tab.click();
      await expect(page.locator("progress")).toHaveCount(0);
      await expect(study(page)).not.toContainText("No estimate");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
}
