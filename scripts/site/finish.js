// Run in the staged site. Adds the default rules, and minifies what loads first.
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync, transformSync } from "esbuild";

/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
function rewrite(file, change) {
  const before = readFileSync(file, "utf8");
  const after = change(before);
  if (after === before) throw new Error(`${file} is not as this script expects`);
  writeFileSync(file, after);
}

/** @returns {Promise<void>} */
async function writeDefaultRules() {
  const engine = await import(pathToFileURL(resolve("app/engine.js")).href);
  engine.initSync({ module: readFileSync("app/engine_bg.wasm") });
  writeFileSync("app/rules.bin", engine.prepare());
}

/**
 * Mends the script that loads a program's later parts.
 * @param {string} folder
 */
function mendLoader(folder) {
  const loader = `${folder}/__wasm_split.js`;
  // Streaming fails on a host that doesn't know wasm's media type.
  rewrite(loader, (code) => code.replaceAll("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),"));
  // Shared code is named after the parts that share it, so that the service worker knows who needs it, in any release.
  for (const [, parts, number] of readFileSync(loader, "utf8").matchAll(/\/\* (.+) \*\/\nconst __chunk_(\d+)/g)) {
    const [numbered, named] = [number, parts.replaceAll(", ", "-")].map((name) => `chunk_${name}.wasm`);
    renameSync(`${folder}/${numbered}`, `${folder}/${named}`);
    rewrite(loader, (code) => code.replace(numbered, named));
  }
}

/**
 * Replaces a module with one file of all that it needs, and removes the files that it took in.
 * @param {string} outfile
 * @param {string} contents
 * @param {string[]} external
 */
function bundle(outfile, contents, external) {
  const { metafile } = buildSync({
    stdin: { contents, resolveDir: dirname(outfile) },
    outfile,
    external,
    allowOverwrite: true,
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    logOverride: { "duplicate-object-key": "silent" },
  });
  Object.keys(metafile.inputs).forEach((file) => file === outfile || rmSync(file, { force: true }));
}

await writeDefaultRules();
["app", "app/worker"].forEach(mendLoader);
bundle("app/page.js", 'export { default, initSync, startPage } from "./page.js";', []);
bundle("app/start.js", 'import "./start.js";', ["./page.js"]);
bundle("app/worker/start.js", 'export { answer } from "./start.js";', []);
rewrite("index.html", (html) =>
  html.replace(/(?<=<style>)[^]*?(?=<\/style>)/g, (css) => transformSync(css, { loader: "css", minify: true }).code),
);
