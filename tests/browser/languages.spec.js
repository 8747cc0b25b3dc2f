import { expect, test } from "./player.js";

/** The languages that the host is asked for, as it is asked. */
function watchLanguages(site) {
  const [read, asked] = [site.read, []];
  site.read = (file) => (asked.push(...(file.match(/\w+(?=\.txt$)/) ?? [])), read(file));
  return asked;
}

test("a language is fetched once it is chosen, says if a machine made it, and outlasts a reload", async ({
  player,
  page,
  site,
}) => {
  const asked = watchLanguages(site);
  await player.open("#goal=light-armour.blue&from=drops");
  await expect(player.headline).toContainText("About");
  expect(asked).toEqual(["en"]);
  await expect(page.locator("footer")).not.toContainText("machine");

  await player.speak("Español");
  await expect(player.headline).toContainText(/Cerca de .* días/);
  await expect(page.locator(".summary h2")).toHaveText("Armadura Ligera Rara");
  await expect(page.locator("footer")).toContainText("Esta traducción es automática");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect(player.headline).toContainText("días");
  expect(asked).toEqual(["en", "es", "es"]);
});

test("a language that doesn't load leaves the page in its own, and can be tried again", async ({ player, page, site }) => {
  const read = site.read;
  site.read = (file) => (file.endsWith("es.txt") ? Promise.reject(new Error("not found")) : read(file));
  await player.open("#lang=es");
  await player.speak("Español");
  await expect(page.getByText("A part of the page failed to load")).toBeVisible();
  await expect(page.getByLabel("Language")).toHaveValue("en");
  site.read = read;
  await player.speak("Español");
  await expect(page.getByLabel("Idioma")).toHaveValue("es");
});

test("of two languages chosen in a row, the last holds", async ({ player, page, site }) => {
  const read = site.read;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.read = async (file) => (file.endsWith("es.txt") && (await held), read(file));
  await player.open();
  await player.speak("Español");
  await player.speak("Português");
  await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
  await Promise.all([page.waitForEvent("requestfinished", (request) => request.url().endsWith("es.txt")), release()]);
  await player.go("Bolsa");
  await expect(page.getByLabel("Idioma")).toHaveValue("pt");
});

test("a link followed in an open page brings its language", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => (location.hash = "goal=belt.grey&lang=es"));
  await expect(page.locator(".summary h2")).toHaveText("Cinturón Común");
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("a bag is typed and searched in Spanish", async ({ player, page }) => {
    await player.open("#view=bag");
    await player.button(/^Importar lista/).click();
    await page.getByLabel("Pega aquí tus objetos").fill("Acero Morado 12\ncuerno gris 3");
    await player.button("Confirmar importación").click();
    await page.getByLabel("Buscar").fill("acero mora");
    await player.sees({ "steel.purple": "12" });
    await expect(player.field("horn.grey")).toHaveCount(0);
  });
});
