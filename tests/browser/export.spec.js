import { AWKWARD_NAME, bigorna, writeAwkwardRules } from "./command.js";
import { expect, test } from "./player.js";

const text = (page) => page.getByRole("textbox", { name: "Text to paste" });
const inDialog = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });

test("the page copies what the command line exports", async ({ player, page, site }) => {
  await player.open("#goal=katana.blue,belt.green:2&from=green");
  await player.button("Share").click();
  await player.button("Copy as").click();
  await inDialog(page, "Português").click();
  const formats = { Wikitext: "wikitext", Markdown: "markdown", HTML: "html", Discord: "text" };
  for (const [tab, subject] of Object.entries({ Plan: "plan", Cost: "bill", Odds: "odds", Recipes: "recipes" })) {
    await inDialog(page, tab).click();
    for (const [label, format] of Object.entries(formats)) {
      await inDialog(page, label).click();
      const options = ["--from", "green", "--format", format, "--site", site.url, "--lang", "pt"];
      await expect(text(page)).toHaveValue(bigorna(["export", subject, "katana.blue", "belt.green:2", ...options]));
    }
  }
});

test("a table counts the bag only when asked, and its link then carries the bag", async ({ player, page }) => {
  await player.openWithBag({ copper: 100 }, "#goal=katana.grey");
  await player.unfold("All the steps");
  await player.button("Copy as a table…").click();
  await inDialog(page, "CSV").click();
  await expect(text(page)).toHaveValue(/Copper,300/);
  await page.getByRole("checkbox", { name: "Include my bag" }).check();
  await expect(text(page)).toHaveValue(/Copper,200,100/);
  const file = (await player.download("Download")).toString();
  expect(file).toMatch(/^\ufeff/);
  const reader = await player.newTab(file.match(/http[^,\r]+/)[0]);
  await expect(reader.page.getByText("Guest view")).toBeVisible();
  await reader.lacks({ copper: 200 });
});

test("the Odds tab copies the key on show", async ({ player, page }) => {
  await player.open("#view=odds&item=horn.blue");
  await player.type({ count: 4 });
  await player.button("Copy as a table…").click();
  await expect(text(page)).toHaveValue(/^'''4 × Blue Horn'''[^]*#goal=horn.blue:4&view=odds/);
});

test("an item named like markup stays text in HTML", async ({ page }, info) => {
  const rules = await writeAwkwardRules(info.outputPath("rules.json"));
  await page.setContent(bigorna(["export", "bill", "copper", "--format", "html", "--ruleset", rules, "--lang", "en"]));
  await expect(page.getByRole("cell").first()).toHaveText(AWKWARD_NAME);
  await expect(page.locator("script")).toHaveCount(0);
});
