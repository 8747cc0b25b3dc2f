// Run in the staged site. Adds the default rules, and minifies what loads first.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync, transformSync } from "esbuild";

/**
 * @param {string} file
 * @param {(text: string) => string} change
 * @param {BufferEncoding} encoding
 */
function rewrite(file, change, encoding = "utf8") {
  const before = readFileSync(file, encoding);
  const after = change(before);
  if (after === before) throw new Error(`${file} is not as this script expects`);
  writeFileSync(file, after, encoding);
}

/** @returns {Promise<void>} */
async function writeDefaultRules() {
  const engine = await import(pathToFileURL(resolve("app/engine.js")).href);
  engine.initSync({ module: readFileSync("app/engine_bg.wasm") });
  writeFileSync("app/rules.bin", engine.prepare());
}

/** The hashes that end the imports' names don't compress. Numbers of the same length keep the wasm valid. */
function numberImports() {
  const hashed = /(?<=__wb\w+_)[0-9a-f]{16}/g;
  const hashes = [...new Set(readFileSync("app/page.js", "utf8").match(hashed))];
  const numbered = (/** @type {string} */ hash) =>
    hashes.includes(hash) ? String(hashes.indexOf(hash)).padStart(hash.length, "0") : hash;
  for (const file of ["app/page.js", "app/page_bg.wasm"]) {
    rewrite(file, (code) => code.replace(hashed, numbered), "latin1");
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
    stdin: { contents, resolveDir: "app" },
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
numberImports();
// Streaming fails on a host that doesn't know wasm's media type.
rewrite("app/__wasm_split.js", (code) =>
  code.replaceAll("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),"),
);
bundle("app/page.js", 'export { default, initSync, startPage } from "./page.js";', []);
bundle("app/start.js", 'import "./start.js";', ["./page.js"]);
rewrite("index.html", (html) =>
  html.replace(/(?<=<style>)[^]*?(?=<\/style>)/g, (css) => transformSync(css, { loader: "css", minify: true }).code),
);
