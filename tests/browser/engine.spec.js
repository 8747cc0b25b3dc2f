import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bigorna, projectFile } from "./command.js";
import { expect, test } from "./player.js";
import { DIST, serve } from "./server.js";

/** The manual's examples, and the benchmark's. */
async function examples() {
  const blocks = [...(await projectFile("docs/api.md")).matchAll(/```json([^`]*)```/g)];
  const manual = blocks.map(([, json]) => JSON.parse(json)).filter((block) => block.ask);
  return [...manual, ...Object.values(JSON.parse(await projectFile("benches/requests.json")))];
}

test("engine.js answers in Node and on another site just as the command line does", async ({ page, site }) => {
  const requests = await examples();
  const expected = JSON.parse(bigorna(["query"], JSON.stringify(requests)));
  const program = `
    import init, { query } from "${pathToFileURL(join(DIST, "engine.js"))}";
    await init();
    console.log(JSON.stringify(query(JSON.parse(process.argv[1]))));`;
  const printed = execFileSync("node", ["--input-type=module", "--eval", program, JSON.stringify(requests)]);
  expect(JSON.parse(printed)).toEqual(expected);

  const other = await serve("");
  await page.goto(`${other.url}manifest.json`);
  const answers = await page.evaluate(
    async ([module, requests]) => {
      const { default: init, query } = await import(module);
      await init();
      return requests.map(query);
    },
    [`${site.url}engine.js`, requests],
  );
  other.stop();
  expect(answers).toEqual(expected);
});

test("the manual's program prints the total", async () => {
  const [, program] = (await projectFile("docs/api.md")).match(/```js\n([^`]*)```/);
  const printed = execFileSync("node", ["--input-type=module", "--eval", program], { cwd: DIST, encoding: "utf8" });
  expect(printed).toContain("300050000");
});

test("every kind of bad request is answered with an error, and none throws", async ({ page, site }) => {
  await page.goto(`${site.url}manifest.json`);
  const codes = await page.evaluate(async (module) => {
    const { default: init, query } = await import(module);
    const early = query({ ask: "bill", goals: {} });
    await init();
    const loop = {};
    loop.goals = loop;
    const requests = [undefined, "bill", loop, { goals: { copper: 1n } }, { ask: "farm", goals: {}, level: NaN }];
    return [early, ...requests.map(query)].map((answer) => answer.error.code);
  }, `${site.url}engine.js`);
  expect(codes).toEqual(Array(6).fill("bad-request"));
});
