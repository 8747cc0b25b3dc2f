import { AWKWARD_NAME, bigorna, projectFile, writeAwkwardRules } from "./command.js";
import { startWiki } from "./mediawiki.js";
import { expect, test } from "./player.js";
import { serve } from "./server.js";

let site, wiki;
const exported = (...words) => bigorna(["export", ...words, "--site", site.url, "--lang", "en"]);

test.describe.configure({ mode: "serial" });

test.beforeAll(async () => {
  [site, wiki] = [await serve(), await startWiki()];
  const loader = await projectFile("public/embed.js");
  wiki.save("MediaWiki:Gadget-bigorna.js", loader.replace('var SITE = "";', `var SITE = "${site.url}";`));
  wiki.save("MediaWiki:Gadgets-definition", "* bigorna[ResourceLoader|default|targets=desktop,mobile]|bigorna.js");
  wiki.save("Katana", `<div class="bigorna" data-goal="katana.purple">\n${exported("bill", "katana.purple")}\n</div>`);
});

test.afterAll(async () => {
  site.stop();
  await wiki.stop();
});

test("with no scripts, the saved table renders and its link reopens the calculation", async ({ stranger, page }) => {
  const reader = await stranger({ javaScriptEnabled: false });
  await reader.goto(wiki.page("Katana"));
  await expect(reader.locator("table.wikitable").first().getByRole("row").nth(1)).toHaveText("Copper 300,050,000");
  await expect(reader.locator("div.bigorna")).toContainText("Tempest rules of 2026-09-28");
  await page.goto(await reader.getByRole("link", { name: "Open this in Bigorna" }).getAttribute("href"));
  await expect(page.locator('[data-missing="copper"]')).toHaveAttribute("data-value", "300050000");
});

test("the gadget turns the div into a calculator that answers", async ({ page }) => {
  await page.goto(wiki.page("Katana"));
  const frame = page.frameLocator("div.bigorna iframe");
  await expect(page.locator("table.wikitable").first()).toBeHidden();
  await expect(frame.locator('[data-missing="powder"]')).toHaveAttribute("data-value", "375000");
  await frame.locator('input[name="count"]').fill("2");
  await expect(frame.locator('[data-missing="powder"]')).toHaveAttribute("data-value", "750000");
});

test("the odds and the whole recipe book render", async ({ page }) => {
  wiki.save("Tables", `${exported("odds", "scale.purple")}\n\n${exported("recipes")}`);
  await page.goto(wiki.page("Tables"));
  const tables = page.locator("table.wikitable");
  await expect(tables.nth(0).getByRole("row").nth(1)).toHaveText(
    "Purple Cavern (Cavern runs) This family 93 306 612 0.75%",
  );
  for (const position of [1, 2]) await expect(tables.nth(position).getByRole("row")).toHaveCount(1 + 75);
});

const MARKUP = ["'a''b' [[c]] [//d.example e] https://f.example __TOC__ -{g}- &amp; h!!i", "* a", "= a =", "-", ";a:b"];
for (const name of [AWKWARD_NAME, ...MARKUP]) {
  test(`an item named ${name} stays text`, async ({ page }, info) => {
    const rules = await writeAwkwardRules(info.outputPath("rules.json"), name);
    wiki.save("Awkward", exported("bill", "copper", "steel.green", "--ruleset", rules));
    await page.goto(wiki.page("Awkward"));
    const content = page.locator(".mw-parser-output");
    await expect(content.getByRole("cell", { name, exact: true })).toHaveCount(1);
    await expect(content.getByRole("columnheader", { name, exact: true })).toHaveCount(1);
    await expect(content.locator("b")).toHaveText(`${name} and Green ${name}, from grey`);
    await expect(content.locator("a, script")).toHaveCount(1);
  });
}
