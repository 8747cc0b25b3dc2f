// Run in the staged site. Adds the default rules and the default answer, and minifies what loads first.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync, transformSync } from "esbuild";

const LANGUAGES = ["pt", "en"];
const PARTS_LOADER = "app/__wasm_split.js";

/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
function rewrite(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

/** @returns {Promise<void>} */
async function writeDefaultRules() {
  const engine = await import(pathToFileURL(resolve("app/engine.js")).href);
  engine.initSync({ module: readFileSync("app/engine_bg.wasm") });
  writeFileSync("app/rules.bin", engine.defaultRules());
}

function bundlePage() {
  // Streaming fails on a host that doesn't know wasm's media type.
  rewrite(PARTS_LOADER, (code) =>
    code.replaceAll("instantiateStreaming(src,", "instantiate(await (await src).arrayBuffer(),"),
  );
  const page = "app/page.js";
  buildSync({
    stdin: { contents: `export { default, initSync, startPage } from "./${page}";`, resolveDir: "." },
    outfile: page,
    allowOverwrite: true,
    bundle: true,
    minify: true,
    format: "esm",
    logOverride: { "duplicate-object-key": "silent" },
  });
  rmSync(PARTS_LOADER);
  rewrite("app/start.js", (code) => transformSync(code, { minify: true, format: "esm" }).code);
}

/**
 * A page starts only once, so each language takes a process.
 * @param {string} lang
 */
function firstAnswer(lang) {
  return execFileSync(process.execPath, [join(import.meta.dirname, "first_answer.js"), lang], { encoding: "utf8" });
}

await writeDefaultRules();
bundlePage();
rewrite("index.html", (html) =>
  html
    .replace(/(?<=<style>)[^]*?(?=<\/style>)/g, (css) => transformSync(css, { loader: "css", minify: true }).code)
    .replace("<!-- first answer -->", () => LANGUAGES.map(firstAnswer).join("")),
);
