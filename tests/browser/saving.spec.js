import { SAVE_KEY, expect, test } from "./player.js";

test("two tabs that type at the same time keep every edit, and show each other's", async ({ player }) => {
  await player.open("#view=bag");
  const other = await player.newTab("#view=bag");
  const countUp = (tab, name) =>
    tab.field(name).evaluate(async (field) => {
      for (let count = 1; count <= 40; count++) {
        field.value = count;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise(setTimeout);
      }
    });
  await Promise.all([countUp(player, "copper"), countUp(other, "powder")]);
  for (const tab of [player, other]) await tab.sees({ copper: "40", powder: "40" });
  expect(JSON.parse(await player.stored()).characters[0].bag).toEqual({ copper: 40, powder: 40 });
});

test("a newer save from another tab is told of, and downloads as it is", async ({ player, page }) => {
  await player.open();
  const other = await player.newTab();
  await other.page.evaluate((key) => localStorage.setItem(key, '{"format":99}'), SAVE_KEY);
  await expect(page.getByRole("alert")).toContainText("newer release");
  expect(String(await player.download("Download that save"))).toBe('{"format":99}');
});

test("with storage and locks denied the page works, says so, and offers a backup", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "locks", { value: undefined });
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.open("#goal=katana.purple");
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await player.type({ powder: 5000 });
  await player.lacks({ powder: 370000 });
  expect(JSON.parse(await player.download("Download a backup")).characters[0].bag).toEqual({ powder: 5000 });
});

test("with storage full the page says so, and saves everything once there is room", async ({ player, page }) => {
  await player.openWithBag({ copper: 1 }, "#view=bag");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much; the next turn tries half.
      }
    }
  });
  await player.type({ powder: 5000, darksteel: 6 });
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.type({ copper: 2 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(JSON.parse(await player.stored()).characters[0].bag).toEqual({ copper: 2, darksteel: 6, powder: 5000 });
});

for (const isPromised of [true, false]) {
  test(`a browser that ${isPromised ? "keeps" : "may erase"} the bag is told apart`, async ({ player, page }) => {
    await page.addInitScript((answer) => (navigator.storage.persist = async () => (window.asked = answer)), isPromised);
    await player.openWithBag({ copper: 1 }, "#view=bag");
    await page.waitForFunction(() => "asked" in window);
    await expect(page.getByText("Safari does after 7 days")).toHaveCount(isPromised ? 0 : 1);
  });
}
