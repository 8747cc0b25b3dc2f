import { expect, test } from "./player.js";

test.use({ serviceWorkers: "allow" });

const cachedFolders = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

async function visitOnce(player) {
  await player.open();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return (await cachedFolders(player.page))[0];
}

/** Replaces the release on the host with one whose folder is app-next, and that has the files given. */
function deploy(site, read, folder, isUploaded) {
  site.read = async (file) => {
    if (file.startsWith(folder) || !isUploaded(file)) throw new Error("not found");
    const body = await read(file.replace("app-next", folder));
    return ["index.html", "service-worker.js"].includes(file) ? String(body).replaceAll(folder, "app-next") : body;
  };
}

/** Says how the attempt to install the release on the host ended. */
function lookForRelease(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state))
      await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing.state;
  });
}

test("after one visit everything works with the host gone", async ({ player, page, site }) => {
  await visitOnce(player);
  site.stop();
  await player.open("?offline#goal=belt.grey");
  await player.lacks({ copper: 300 });
  await player.go("Bag");
  await player.button(/^Import a list/).click();
  await page.getByLabel("Paste your items here").fill("cobre 120");
  await player.button("Confirm import").click();
  await player.go("Plan");
  await player.lacks({ copper: 180 });
  await expect(player.headline).toContainText("About");
  await player.button("Log what I got").click();
  await player.button("I did today's plan").click();
  await player.button("Save").click();
  await player.unfold("Progress");
  await expect(page.locator(".progress")).toContainText("Day by day");
  await player.speak("Español");
  await expect(player.headline).toContainText("Cerca de");
});

test("Chromium finds the site installable", async ({ player, page, context }) => {
  await visitOnce(player);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  // Test browsers are always incognito.
  expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
  expect(JSON.parse((await devTools.send("Page.getAppManifest")).data).display).toBe("standalone");
});

test("a new release replaces the cached one whole, and a half-uploaded one is not taken", async ({
  player,
  page,
  site,
}) => {
  const [folder, read] = [await visitOnce(player), site.read];
  const loadedFolders = () =>
    page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-[^/]+/) ?? [])),
    ]);
  await player.type({ powder: 5000 });

  deploy(site, read, folder, (file) => !file.endsWith("page_bg.wasm"));
  expect(await lookForRelease(page)).toBe("redundant");
  expect(await cachedFolders(page)).toEqual([folder]);

  deploy(site, read, folder, () => true);
  const whole = site.read;
  site.read = (file) => (file === "index.html" ? read(file) : whole(file));
  expect(await lookForRelease(page)).toBe("redundant");

  site.read = whole;
  expect(await lookForRelease(page)).toBe("activated");
  expect(await loadedFolders()).toEqual([folder]);
  site.stop();
  await Promise.all([page.waitForEvent("load"), player.button("Reload").click()]);
  await player.sees({ powder: "5,000" });
  expect([await loadedFolders(), await cachedFolders(page)]).toEqual([["app-next"], ["app-next"]]);
});

test("whoever had the worker as one file keeps other rules offline after a release", async ({ player, page, site }) => {
  const folder = await visitOnce(player);
  await page.evaluate(async (file) => (await caches.open((await caches.keys())[0])).add(file), `${folder}/engine_bg.wasm`);
  deploy(site, site.read, folder, () => true);
  expect(await lookForRelease(page)).toBe("activated");
  site.stop();
  await player.open("?offline#ruleset=tempest-2026-11");
  await expect(page.locator(".context .rules")).toContainText("November");
});

test("a workbench that has been opened works offline, with its scenarios, and after a release", async ({
  player,
  page,
  site,
}) => {
  const isKept = () =>
    page.evaluate(async () => {
      const files = await (await caches.open((await caches.keys())[0])).keys();
      return files.filter(({ url }) => /split_(workbench|design|rules)|workbench\.css/.test(url)).length === 4;
    });
  await player.open("#view=workbench");
  await player.button("New scenario").click();
  await player.type({ "katana.blue.most": 14 });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await expect.poll(isKept).toBe(true);

  deploy(site, site.read, (await cachedFolders(page))[0], () => true);
  expect(await lookForRelease(page)).toBe("activated");
  site.stop();
  await page.reload();
  await expect(page.locator(".scenarios .chip")).toHaveText(["Published rules", "Scenario 1"]);
  await expect(page.locator(".findings .fails")).toContainText("Rare Katana in at most 14 days");
});
