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
  for (const [tab, subject] of Object.entries({ Plan: "plan", Cost: "bill", Odds: "odds", Refinement: "refining" })) {
    await inDialog(page, tab).click();
    for (const [label, format] of Object.entries(formats)) {
      await inDialog(page, label).click();
      const options = ["--from", "green", "--format", format, "--site", site.url, "--lang", "pt"];
      const exported = bigorna(["export", subject, "katana.blue", "belt.green:2", ...options]);
      await expect(text(page)).toHaveValue(format === "text" ? exported.split("\n\n")[0] : exported);
    }
  }
});

test("a table counts the bag only when asked, and its link then carries the bag", async ({ player, page }) => {
  await player.openWithBag({ copper: 100 }, "#goal=katana.grey");
  await player.unfold("All the steps");
  await player.button("Copy as a table…").click();
  await inDialog(page, "CSV").click();
  await expect(text(page)).toHaveValue(/^[^\ufeff]*Copper,300/);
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

test("an entry and a search are copied, and a long text for Discord comes a message at a time", async ({
  player,
  page,
  site,
}) => {
  const exported = (...words) => bigorna(["export", ...words, "--site", site.url, "--lang", "en"]);
  await player.open("#view=recipes&item=steel.blue");
  await player.button("Copy as a table…").click();
  await expect(text(page)).toHaveValue(exported("item", "steel.blue"));
  await player.open("#view=recipes");
  await page.getByLabel("Search").fill("epic");
  await player.button("Copy as a table…").click();
  await expect(text(page)).toHaveValue(exported("recipes", "--search", "epic"));

  await inDialog(page, "Recipes").click();
  await inDialog(page, "Discord").click();
  const messages = exported("recipes", "--format", "text").split("\n\n");
  await expect(text(page)).toHaveValue(messages[0]);
  await player.button("The next message").click();
  await expect(text(page)).toHaveValue(messages[1]);
  await expect(page.getByText(`Message 2 of ${messages.length}`)).toBeVisible();
});

test("the page gives a wiki's data and its import file", async ({ player, page, site }) => {
  const data = (format) => bigorna(["export", "data", "--format", format, "--site", site.url, "--lang", "en"]);
  await player.open();
  await player.button("Share").click();
  await inDialog(page, "Wiki").click();
  await expect(text(page)).toHaveValue(data("lua"));
  expect((await player.download("Download the import file")).toString()).toBe(data("xml"));
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("Share opens the system's sheet, and leaves the dialog to whoever closes that", async ({ player, page }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.share = async (data) => {
        if (window.shared.push(data) === 1) throw new DOMException("closed", "AbortError");
      };
    });
    await player.openWithBag({ copper: 100 }, "#goal=katana.grey&from=drops");
    await player.headline.waitFor();
    await player.button("Share").click();
    await inDialog(page, "Embed").click();
    await inDialog(page, "Link").click();
    await player.button("Send…").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    const shared = await page.evaluate(() => window.shared);
    expect(shared).toHaveLength(2);
    expect(shared[0].text).toMatch(/^Common Katana · Tempest\nAbout .*\nStill missing:\n• Copper: 200\n/);
    await (await player.newTab(shared[0].url)).lacks({ copper: 200 });
  });
});
