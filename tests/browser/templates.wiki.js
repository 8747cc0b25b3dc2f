import { readFile } from "node:fs/promises";
import { AWKWARD_NAME, bigorna, writeAwkwardRules } from "./command.js";
import { startWiki } from "./mediawiki.js";
import { expect, test } from "./player.js";

const SITE = "https://example.org/bigorna/";
const data = (...words) => bigorna(["export", "data", "--site", SITE, ...words]);
const billed = (request) => JSON.parse(bigorna(["query"], JSON.stringify({ ask: "bill", ...request }))).missing;
let wiki;

async function show(page, title, text) {
  if (text) wiki.save(title, text);
  await page.goto(wiki.page(title));
  return page.locator(".mw-parser-output");
}

function totals(content) {
  return content.locator(".bigorna-cost").evaluateAll((tables) => {
    const entry = ({ dataset }) => [dataset.missing, Number(dataset.value)];
    return tables.map((table) => Object.fromEntries([...table.querySelectorAll("[data-missing]")].map(entry)));
  });
}

function replaceData(text) {
  wiki.save("Module:Bigorna/data", text);
  wiki.catchUp();
}

test.describe.configure({ mode: "serial" });

test.beforeAll(async ({ browser }) => {
  wiki = await startWiki("pt-br");
  await wiki.import(await browser.newPage(), data("--format", "xml", "--lang", "pt"));
});

test.afterAll(() => wiki.stop());

test("a cost from each colour is the engine's", async ({ page }) => {
  const colours = { grey: "cinza", green: "Verde", blue: "azul", purple: "épica", orange: "orange" };
  const items = { "katana.purple": "Katana Épica", "belt.orange": "cinto lendario", "steel.blue": "Blue Steel" };
  const cases = Object.keys(items).flatMap((id) => Object.keys(colours).map((from) => ({ id, from })));
  const text = cases.map(({ id, from }) => `{{Custo|${items[id]}|de=${colours[from]}}}`).join("\n");
  const content = await show(page, "Custos", `${text}\n{{Cost|belt.blue|count=3}}`);
  const expected = cases.map(({ id, from }) => billed({ goals: { [id]: 1 }, from }));
  expect(await totals(content)).toEqual([...expected, billed({ goals: { "belt.blue": 3 } })]);
  await expect(content.locator("caption").nth(2)).toHaveText("Katana Épica, começando do azul");
  await expect(content.getByRole("link").nth(2)).toHaveAttribute("href", `${SITE}#goal=katana.purple:1&from=blue&lang=pt`);
});

test("an infobox knows its page's item, one total fits in a sentence, and a slip is named", async ({ page }) => {
  const text = "{{Infobox Bigorna}}\n\nCusta {{Custo|de=azul|só=Cobre}} de cobre.\n\n{{Custo|Katna}} {{Custo|qtd=1,5}}";
  const content = await show(page, "Katana Épica", text);
  await expect(content.locator(".bigorna-infobox")).toContainText(/Épico.*40.*300 × Aço Roxo.*300\.050\.000 × Cobre/);
  await expect(content).toContainText("Custa 100.050.000 de cobre.");
  await expect(content.locator(".error")).toHaveText([/o nome “Katna”/, /“1,5”/]);
});

test("replacing the one data page brings every table up to date", async ({ page }) => {
  const patch = `${import.meta.dirname}/../fixtures/cheaper-synthesis.json`;
  const goals = { "katana.orange": 1 };
  const [before, after] = [billed({ goals }), billed({ goals, patch: JSON.parse(await readFile(patch)) })];
  expect(after).not.toEqual(before);
  expect(await totals(await show(page, "Lendária", "{{Custo|Katana Lendária}}"))).toEqual([before]);
  replaceData(data("--patch", patch, "--lang", "pt"));
  expect(await totals(await show(page, "Lendária"))).toEqual([after]);
});

test("an unknown amount never looks free, and batches are not multiplied", async ({ page }) => {
  replaceData(data("--ruleset", "toms-forge", "--lang", "en"));
  await expect(await show(page, "Bow", "{{Cost|bow.masterwork}}")).toContainText(/Gold\?.*incomplete/);
  replaceData(data("--ruleset", `${import.meta.dirname}/../fixtures/workshop.csv`, "--lang", "en"));
  await expect(await show(page, "Tile", "{{Cost|Tile|count=5}}")).toContainText("takes batches or tools");
});

test("an item named like markup stays text through XML and Lua", async ({ page }, info) => {
  const name = `${AWKWARD_NAME} </text>"..error()..\\ [[Category:A]]`;
  const rules = await writeAwkwardRules(info.outputPath("rules.json"), name);
  await wiki.import(page, data("--format", "xml", "--ruleset", rules, "--lang", "en"));
  const content = await show(page, "Awkward", "{{Cost|steel.green}}\n{{Infobox Bigorna|steel.green}}");
  await expect(content.getByRole("cell", { name, exact: true })).toHaveCount(1);
  await expect(content.locator("caption")).toHaveText([`Green ${name}, from grey`, `Green ${name}`]);
  await expect(content.locator("a, script")).toHaveCount(2);
});
