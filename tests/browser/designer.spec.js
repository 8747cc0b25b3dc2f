import { expect, fixturePath, test } from "./player.js";

const POWDER = "recipes.synthesis.rows.purple.inputs.powder";
const study = (page) => page.locator(".study");
const scenarios = (page) => page.locator(".scenarios .chip");
const importFile = (page, file) => page.locator('.patch input[type="file"]').setInputFiles(file);
const isClipped = (page) => study(page).locator(".scroller").evaluate((box) => box.scrollWidth > box.clientWidth);

test.use({ viewport: { width: 1280, height: 900 } });

test("targets are typed on the curve, solved, and then hold as checks", async ({ player, page }) => {
  await player.open("#view=workbench");
  await expect(page.locator(".targets li").nth(3)).toContainText("1,223 days · bottleneck: Glittering Powder");
  await player.field("katana.purple.least").pressSequentially("30");
  await player.field("katana.purple.most").pressSequentially("60", { delay: 150 });
  await player.type({ "katana.blue.least": 7, "katana.blue.most": 14 });
  await page.locator(".targets li").nth(3).getByRole("checkbox").check();
  await expect(page.locator(".findings .fails")).toHaveCount(2);
  await expect(page.locator(".band")).toHaveCount(2);

  for (const words of ["stone powder %", "synthesis purple", "cavern key %"]) {
    await page.getByLabel("Search").fill(words);
    await page.locator(".solver").getByRole("button", { name: /^(Let all|Stone)/ }).first().click();
  }
  await page.getByLabel(/^Cavern · Blue · Key.*At most/).fill("10");
  await player.button("Solve").click();
  await expect(page.locator(".solution")).toContainText(/^Even alone.*Rare Katana in 7 to 14 days.*found: 20 days/);
  await page.getByLabel(/^Cavern · Blue · Key.*At most/).clear();
  await player.button("Solve").click();
  await expect(page.locator(".solution")).toContainText("Cavern · Blue · Key (blue) · %: 6 → 15");
  await player.button("Use these figures").click();
  await expect(page.locator(".findings .holds")).toHaveCount(2);

  await page.reload();
  await player.sees({ "katana.purple.most": "60" });
  await player.button("Checks").click();
  await expect(study(page).locator('h3:text-is("Cleared by your edits") + ul')).toContainText("target:katana.purple");
});

test("a search shows its progress, and can be cancelled", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.searches = [];
    Worker.prototype.postMessage = function (message) {
      const isSearch = new TextDecoder().decode(message[0].slice(0, 8)).includes("seek");
      // All but the first step of a search wait.
      if (!isSearch || window.searches.push(() => post.call(this, message)) === 1) post.call(this, message);
    };
  });
  await player.open("#view=workbench");
  await importFile(page, fixturePath("patch-v2.json"));
  await expect(page.locator(".movable li")).toHaveCount(10);
  await player.button("Solve").click();
  await expect(page.locator(".solver")).toContainText("Combinations tried: 40");
  await player.button("Cancel").click();
  await page.evaluate(() => window.searches[1]());
  await player.button("Costs").click();
  await expect(study(page).getByRole("img")).toBeVisible();
  expect(await page.evaluate(() => window.searches.length)).toBe(2);
});

test("scenarios are named, compared, shared with their player, and removed with undo", async ({ player, page }) => {
  await player.open("#view=workbench");
  await page.getByLabel("Table", { exact: true }).selectOption({ label: "Synthesis" });
  await player.type({ [POWDER]: 125, scenario: "<b>Cheap" });
  await player.button("Duplicate").click();
  await player.type({ [POWDER]: 600 });
  await player.button("Player").click();
  await player.type({ hours_per_day: 4 });
  await player.button("Side by side").click();
  await expect(study(page).getByRole("rowheader")).toHaveText(["Published rules", "<b>Cheap", "Scenario 2", /November/]);
  await expect(study(page).getByRole("row", { name: "Cheap" })).toContainText(/−5\d(\.\d)?%/);
  await expect(study(page).locator(".curve polyline")).toHaveCount(4);
  expect(await isClipped(page)).toBe(false);

  await scenarios(page).nth(1).click();
  await player.sees({ [POWDER]: "125" });
  await player.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await player.button("Remove").click();
  await expect(scenarios(page)).toHaveText(["Published rules", "Scenario 2"]);
  await player.button("Undo").click();
  await page.reload();
  await expect(scenarios(page)).toHaveText(["Published rules", "Scenario 2", "<b>Cheap"]);

  await page.evaluate(() => localStorage.clear());
  const reader = await player.newTab(link);
  await expect(study(reader.page)).toContainText("at 4 hours a day");
  await reader.sees({ scenario: "<b>Cheap" });
});

test("before and after fits at 1280 px with every column moving", async ({ player, page }) => {
  await player.open("#view=workbench&patch=legendary-at-70&lang=pt");
  await player.button("Antes e depois").click();
  await page.getByLabel("Tabela", { exact: true }).selectOption({ label: "Combinar" });
  const edits = { "self.blue": 8, copper: 25_000, darksteel: 2000, powder: 12 };
  for (const [input, count] of Object.entries(edits)) await player.type({ [POWDER.replace("powder", input)]: count });
  await expect(study(page).getByRole("columnheader")).toHaveCount(9);
  await expect(page.locator("progress")).toHaveCount(0);
  expect(await isClipped(page)).toBe(false);
});

test("the spreadsheet's code loads only when it is used, and it comes back as the patch", async ({ player, page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await player.open("#view=workbench");
  await page.getByLabel("Table", { exact: true }).selectOption({ label: "Synthesis" });
  await player.type({ [POWDER]: 125 });
  expect(loaded.filter((url) => /split_(writers|workbook)/.test(url))).toEqual([]);
  const buffer = await player.download("Spreadsheet");
  await importFile(page, fixturePath("figures-saved-by-libreoffice.xlsx"));
  await expect(page.locator(".patch")).toContainText("differ from the published ones: 0.");
  await importFile(page, { name: "figures.xlsx", mimeType: "application/zip", buffer });
  await player.sees({ [POWDER]: "125" });
});
