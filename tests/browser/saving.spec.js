import { SAVE_KEY, expect, fixture, test } from "./player.js";

test("a version 1 save opens whole", async ({ player, page }) => {
  const save = await fixture("save-v1.json");
  await player.openWithSave(save);
  await expect(page).toHaveURL(/#goal=katana.blue:1,belt.green.t2:2&from=green&trade_in=1&luck=p90$/);
  await player.sees({ level: "34", "steel.grey": "2,300", "katana.blue": "" });
  await player.type({ powder: 1 });
  await player.type({ powder: 900 });
  expect(JSON.parse(await player.stored())).toEqual(JSON.parse(save));
});

const UNOPENABLE = {
  "cut short": ['{"format":1,"ruleset":"tempest","charac', "can't be read"],
  "with a negative count": [
    '{"format":1,"ruleset":"tempest","characters":[{"id":0,"name":"","bag":{"copper":1,"powder":-2}}]}',
    "can't be read",
  ],
  "from a newer release": ['{"format":99,"everything":"different"}', "newer release"],
};
for (const [kind, [save, message]] of Object.entries(UNOPENABLE)) {
  test(`a save ${kind} is kept and offered for download, never overwritten`, async ({ player, page }) => {
    await player.openWithSave(save);
    await expect(page.getByRole("alert")).toContainText(message);
    await player.type({ powder: 5000 });
    await player.lacks({ powder: 370000 });
    expect(await player.stored()).toBe(save);
    expect(String(await player.download("Download that save"))).toBe(save);

    await player.button("Set it aside and save anew").click();
    await player.open("?again#view=bag");
    await player.sees({ powder: "5,000" });
    expect(String(await player.download("Save set aside (1)"))).toBe(save);
  });
}

test("a newer save written by another tab is not overwritten either", async ({ player, page }) => {
  await player.open();
  await player.type({ copper: 1 });
  const other = await player.newTab();
  await other.page.evaluate((key) => localStorage.setItem(key, '{"format":99}'), SAVE_KEY);
  await expect(page.getByRole("alert")).toContainText("newer release");
  await player.type({ copper: 2 });
  expect(await player.stored()).toBe('{"format":99}');
});

test("two tabs see each other's edits, and undo in one spares the other's", async ({ player }) => {
  await player.open("#view=bag");
  const other = await player.newTab("#view=bag");
  await player.type({ copper: 1 });
  await other.sees({ copper: "1" });
  await other.type({ powder: 2 });
  await player.sees({ powder: "2" });
  await player.button("Clear the bag").click();
  await other.sees({ copper: "" });
  await other.type({ tp: 3 });
  await player.sees({ tp: "3" });
  await player.undo();
  await other.sees({ copper: "1", powder: "2", tp: "3" });
});

test("a tab that missed another's edit still keeps it", async ({ player, page }) => {
  await player.openWithBag({ copper: 1 });
  // A page gets no storage event for its own writes, so this is an edit that it has not heard of.
  await page.evaluate(
    (key) => localStorage.setItem(key, localStorage.getItem(key).replace('"copper":1', '"tp":3')),
    SAVE_KEY,
  );
  await player.type({ powder: 2 });
  expect(JSON.parse(await player.stored()).characters[0].bag).toEqual({ tp: 3, powder: 2 });
});

test("two tabs stay on their own characters", async ({ player, page }) => {
  await player.openWithSave(await fixture("save-v1.json"), "#view=bag");
  const other = await player.newTab("#view=bag");
  await other.page.getByLabel("Playing as").selectOption("Zé");
  await other.type({ copper: 5 });
  await page.reload();
  await player.sees({ "character-name": "Lia", copper: "1,200,000" });
});

test("with storage denied the page works, says that it isn't saving, and offers a backup", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.open();
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await player.type({ powder: 5000, count: 2 });
  await player.lacks({ powder: 745000 });
  expect(JSON.parse(await player.download("Download a backup")).characters[0].bag).toEqual({ powder: 5000 });
  await expect(page).toHaveURL(/katana.purple:2/);
  await page.reload();
  await player.lacks({ "scale.purple": 2 });
});

test("storage that is allowed after a denial gets the edits made meanwhile", async ({ player, page }) => {
  await page.addInitScript(() => {
    const storage = localStorage;
    Object.defineProperty(window, "localStorage", {
      get() {
        if (window.isAllowed) return storage;
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await player.open();
  await player.type({ powder: 5000 });
  await page.evaluate(() => (window.isAllowed = true));
  await player.type({ copper: 7 });
  expect(JSON.parse(await player.stored()).characters[0].bag).toEqual({ copper: 7, powder: 5000 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("with storage full the page says so, and saves everything once there is room", async ({ player, page }) => {
  await player.openWithBag({ copper: 1 });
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
  await player.lacks({ powder: 370000 });
  await page.evaluate(() => localStorage.removeItem("filler"));
  await player.type({ copper: 2 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(JSON.parse(await player.stored()).characters[0].bag).toEqual({ copper: 2, darksteel: 6, powder: 5000 });
});

test("going back shows earlier goals without saving them over the latest, until one is edited", async ({
  player,
  page,
}) => {
  const savedGoals = async () => JSON.parse(await player.stored()).characters[0].plan.goals;
  await player.open("#goal=belt.grey");
  await player.button("Full set").click();
  const set = await savedGoals();
  await page.goBack();
  await expect(page.getByText("These are earlier goals.")).toBeVisible();
  await player.lacks({ copper: 300 });
  await player.type({ copper: 1 });
  expect(await savedGoals()).toBe(set);
  await player.type({ count: 2 });
  await expect(page.getByText("These are earlier goals.")).toHaveCount(0);
  expect(await savedGoals()).toBe("belt.grey:2");
});
