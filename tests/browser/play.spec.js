// The model against real play: a server's ledger, and the quality of loot.
import { expect, fixture, fixturePath, test } from "./player.js";

const csv = (text) => ({ name: "log.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
const openLog = (page, file, position = 0) => page.locator('.study input[type="file"]').nth(position).setInputFiles(file);

test("a ledger is read in the page, and its files go nowhere", async ({ player, page }) => {
  const sent = [];
  page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
  await player.open("#view=workbench&ruleset=rp-starter");
  await player.button("Server log").click();
  await openLog(page, fixturePath("flows.csv"));
  await openLog(page, fixturePath("balances.csv"), 1);
  await expect(page.locator(".ledger")).toContainText(/Created11,000.*c39,30019,30010,000/);
  await expect(page.locator(".bars")).toHaveCount(3);
  await page.getByLabel("Day of a change").fill("2026-11-03");
  await player.button("Checks").click();
  await player.button("Server log").click();
  await expect(page.locator(".ledger")).toContainText("Before and after");
  expect((await player.download("CSV")).toString()).toContain("c3,9300,19300,10000");
  expect(sent).toEqual([]);
});

test("a log's faults are named, and mended by an option without choosing it again", async ({ player, page }) => {
  await player.open("#view=workbench&ruleset=rp-starter");
  await player.button("Server log").click();
  await openLog(page, csv(`date;account;amount;reason\n${"02/11/2026;<b>Zé</b>;1.200,00;job\n".repeat(40_000)}`));
  await expect(page.locator(".study")).toContainText("log.csv: line 2: nothing shows whether “02/11/2026”");
  await player.unfold("My log looks different");
  await page.getByLabel("Dates").selectOption({ label: "Day first" });
  await expect(page.locator(".ledger")).toContainText("Created48,000,000");
  await player.button("Use these figures").click();
  await expect(page.locator(".edits")).toContainText("1,000 → 1,200");
  await expect(page.locator(".ledger")).toContainText("within it");

  await openLog(page, csv((await fixture("flows.csv")).replace("250", "<i>")));
  await expect(page.locator(".study")).toContainText("line 3: the amount, “<i>”");
});

test("a hunt names the best monster, and its assumed figures are edited in place", async ({ player, page }) => {
  await player.open("#ruleset=toms-forge&view=odds");
  const hunt = page.locator(".hunt");
  await expect(hunt.locator(".answer")).toContainText(/Level 50 monster.* 53 kills.* 175/);
  await expect(hunt).toContainText("our assumption");
  await expect(hunt.locator(".rolls li")).toHaveCount(8);
  await expect(hunt.locator(".rolls .enough").first()).toContainText("cut-off: Strength 8");
  await hunt.getByLabel("Piece").selectOption({ label: "Common Longsword" });
  await hunt.getByLabel("What counts").selectOption({ label: "Strength" });
  await player.type({ least: 7 });
  await expect(hunt.getByRole("row", { name: "Level 30 monster" })).toContainText("1,165");
  await player.type({ least: 13 });
  await expect(hunt.locator(".answer")).toContainText("Nothing drops");

  await player.unfold("Change these figures");
  await player.type({ "sources.monster.drops.pieces.common.percent": "2.5" });
  await player.button("Use these figures").click();
  await expect(hunt.locator(".answer")).toContainText(/Level 50 monster.* 106 kills/);
});

test("a piece's name takes the manual's order, and agrees in gender", async ({ player, page }) => {
  await player.open("#ruleset=toms-forge&view=odds&lang=pt");
  await player.unfold("O nome completo");
  const form = page.locator("details:has(.piece-name)");
  await form.getByLabel("Peça").selectOption({ label: "Espada Longa Perfeita" });
  await form.getByLabel("Propriedade").selectOption({ label: "Afiado" });
  await form.getByLabel("Prefixo").selectOption({ label: "de Veneno" });
  await player.type({ plus: 2 });
  await expect(page.locator(".piece-name")).toHaveText("Espada Longa Perfeita Afiada de Veneno +2");
});
