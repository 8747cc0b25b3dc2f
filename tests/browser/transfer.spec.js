import { expect, fixture, test } from "./player.js";

async function startImport(player, content) {
  await player.pause();
  await player.button(/^Import a list/).click();
  await offer(player, content);
}

function offer({ page }, content) {
  if (typeof content === "string") return page.getByLabel("Paste your items here").fill(content);
  return page.getByLabel("Choose a file").setInputFiles({ name: "bag.csv", mimeType: "text/csv", buffer: content });
}

test("pasted lines are previewed with their problems, and change nothing until agreed", async ({ player, page }) => {
  await player.openWithBag({ copper: 5, "steel.green": 1 }, "#view=bag");
  const before = await player.stored();
  await startImport(player, "item;qtd\nGarra Azul;1,5\nGarra;4\nPlatnia Azul;1\nAço Verde;1.500\n<b>x</b>;2");
  await expect(page.locator(".problems li")).toHaveText([
    /^line 2.*not a whole number/,
    /^line 3.*which colour/,
    /^line 4.*did you mean "Platina Azul"/,
    /^line 6: "<b>x<\/b>"/,
  ]);
  await expect(page.locator(".changes tbody tr")).toHaveText(["Green Steel11,500"]);
  const rightEdges = (cells) => page.locator(cells).evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().right));
  expect(await rightEdges(".changes thead th")).toEqual(await rightEdges(".changes tbody :is(th, td)"));
  expect(await player.stored()).toBe(before);

  await player.button("Import only the good lines").click();
  await player.sees({ "steel.green": "1,500", copper: "5" });
  await player.undo();
  expect(JSON.parse(await player.stored())).toEqual(JSON.parse(before));
});

test("an import can update, add to or replace the bag", async ({ player, page }) => {
  await player.openWithBag({ copper: 5, powder: 2, tp: 7 }, "#view=bag");
  const modes = [
    ["Update these items, keep the rest", "10", "2"],
    ["Add to what I have", "20", "2"],
    ["Replace the whole bag", "10", ""],
  ];
  for (const [label, copper, powder] of modes) {
    await startImport(player, "cobre 10\ntp 0");
    await page.getByLabel("What to do with your bag").selectOption(label);
    await player.button("Confirm import").click();
    await player.sees({ copper, powder, tp: "" });
  }
  await startImport(player, "copper 1000000000000");
  await page.getByLabel("What to do with your bag").selectOption("Add to what I have");
  await expect(page.getByRole("alert")).toContainText("Copper: over the limit");
  await expect(player.button("Confirm import")).toHaveCount(0);
});

test("UTF-16 and Excel's plain CSV are read; unmarked UTF-16, huge files and bad backups are refused with the cause", async ({
  player,
  page,
}) => {
  await player.open("#view=bag");
  await player.button(/^Import a list/).click();
  const refusals = [
    [Buffer.from("Aço Azul;180", "utf16le"), 'save it as "CSV UTF-8"'],
    [Buffer.alloc(3 << 20, "a"), "over the limit of 2 MB"],
    [Buffer.from('{"format": 99}'), "from a newer release"],
    [Buffer.from('{"format": 1, "characters": 7}'), "damaged"],
  ];
  for (const [file, message] of refusals) {
    await offer(player, file);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(player.button(/Confirm|good lines|Restore/)).toHaveCount(0);
  }
  await offer(player, Buffer.from("\ufeffMinha bolsa\t\r\nAço Azul\t1.800\r\n", "utf16le"));
  await player.button("Confirm import").click();
  await player.sees({ "steel.blue": "1,800" });
  await startImport(player, Buffer.from("Aço Azul;7", "latin1"));
  await player.button("Confirm import").click();
  await player.sees({ "steel.blue": "7" });
});

test("each export imports back unchanged", async ({ player }) => {
  const bag = { copper: 999999999999, "steel.grey": 2000, "mage-mantle.orange.t3.r11": 2 };
  await player.openWithBag(bag, "#view=bag");
  for (const format of ["Bag as CSV", "Bag as JSON"]) {
    const file = await player.download(format);
    await player.pause();
    await player.button("Clear the bag").click();
    await startImport(player, file);
    await player.button("Confirm import").click();
    expect(JSON.parse(await player.stored()).characters[0].bag).toEqual(bag);
  }
});

test("a backup, as a file or as text, restores every character on a new device", async ({ player, page }) => {
  const save = await fixture("save-v1.json");
  await player.openWithSave(save, "#view=bag");
  await player.unfold("Backup as text");
  const backups = [await player.download("Download a backup"), await page.getByLabel("Backup as text").inputValue()];
  for (const backup of backups) {
    await page.goto(`${player.site.url}manifest.json`);
    await page.evaluate(() => localStorage.clear());
    await player.open("#view=bag");
    await startImport(player, backup);
    await player.button("Restore").click();
    expect(JSON.parse(await player.stored())).toEqual(JSON.parse(save));
  }
  await startImport(player, backups[0]);
  await expect(page.getByRole("dialog")).toContainText("you have all of it already");
});

test("if the worker can't load, importing says so and works on the next try", async ({ player, page, site }) => {
  const read = site.read;
  site.read = (file) => (file.endsWith("worker_bg.wasm") ? Promise.reject(new Error("down")) : read(file));
  await player.open("#view=bag");
  await startImport(player, "copper 5");
  await expect(page.getByRole("alert")).toContainText("failed to load");
  site.read = read;
  await offer(player, "copper 6");
  await player.button("Confirm import").click();
  await player.sees({ copper: "6" });
});
