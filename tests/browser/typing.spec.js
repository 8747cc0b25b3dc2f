import { expect, test } from "./player.js";

const BILL = "#goal=katana.purple";

test("typing stock lowers a bill at each key, and keeps the focus and the caret", async ({ player, page }) => {
  await player.open(BILL);
  await player.field("steel.blue").pressSequentially("100");
  await player.lacks({ "steel.grey": 290000, copper: 296050000, darksteel: 86060000, powder: 370500 });
  await page.keyboard.press("Home");
  await page.keyboard.type("21");
  await expect(player.field("steel.blue")).toBeFocused();
  await player.sees({ "steel.blue": "21100" });
  await player.lacks({ "steel.grey": 0 });
  await expect(page.locator(".running")).toBeInViewport();
  await player.type({ "scale.purple": 1 });
  await player.sees({ "steel.blue": "21,100" });
});

test("a tap selects what a field holds, and a second tap places the caret", async ({ player, page }) => {
  await player.openWithBag({ powder: 46, darksteel: 45000 }, BILL);
  await player.field("powder").click();
  await page.keyboard.type("20");
  await player.sees({ powder: "20" });
  await player.field("darksteel").click();
  await player.field("darksteel").click({ delay: 20, position: { x: 130, y: 20 } });
  await page.keyboard.press("Backspace");
  await player.lacks({ darksteel: 87_560_000 - 4500 });
});

test("a currency's field has the k that a phone's keypad lacks", async ({ player, page }) => {
  await player.open(BILL);
  await player.field("copper").click();
  await page.keyboard.type("1,5");
  const thousand = page.locator(".field-keys:visible").getByLabel("Times a thousand");
  await thousand.click();
  await player.lacks({ copper: 300_050_000 - 1500 });
  await thousand.click();
  await player.lacks({ copper: 300_050_000 - 1_500_000 });
  await expect(player.field("copper")).toBeFocused();
});

test("a bad entry keeps its text, names its field and leaves the count as it was", async ({ player, page }) => {
  await player.openWithBag({ powder: 45000 }, BILL);
  await player.field("powder").click();
  await page.keyboard.type("1,5");
  await player.field("copper").focus();
  await expect(page.getByRole("alert")).toContainText("Glittering Powder: not a whole number");
  await player.sees({ powder: "1,5" });
  await player.lacks({ powder: 330000 });
  expect(JSON.parse(await player.stored()).characters[0].bag).toEqual({ powder: 45000 });
});

test("a field stays under the finger while the plan above it changes", async ({ player }) => {
  await player.open();
  const [field, before] = [player.field("scale.blue"), await player.headline.textContent()];
  await field.click();
  const { y } = await field.boundingBox();
  await field.press("1");
  await expect(player.headline).not.toHaveText(before);
  await expect.poll(async () => Math.abs((await field.boundingBox()).y - y)).toBeLessThan(1);
});
