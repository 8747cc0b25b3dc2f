import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/bigorna");

/** A name that is markup in wikitext, in HTML and in a spreadsheet. */
export const AWKWARD_NAME = "]] {{x}} ~~~~ <script> |- =1+1";

export const projectFile = (path) => readFile(join(ROOT, path), "utf8");

/** What the `bigorna` program prints. */
export function bigorna(words, input = "") {
  const { stdout, stderr, error } = spawnSync(PROGRAM, words, { input, encoding: "utf8", maxBuffer: 2 ** 24 });
  if (error || stderr) throw error ?? new Error(stderr);
  return stdout.trimEnd();
}

/** Writes Tempest with its copper and its steel under the awkward name. */
export async function writeAwkwardRules(path, name = AWKWARD_NAME) {
  const rules = JSON.parse(await projectFile("public/rulesets/tempest.json"));
  for (const item of rules.items.filter(({ id }) => id === "copper" || id === "steel")) item.name.en = name;
  await writeFile(path, JSON.stringify(rules));
  return path;
}
