// Bigorna's engine for any page or for Node. engine.d.ts has the types.
import load, { query as queryJson } from "./app/engine.js";

const WASM = new URL("./app/engine_bg.wasm", import.meta.url);
/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/** @returns {Promise<void>} */
export default function init() {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start() {
  // Node can't fetch a file. The name is in a variable so that bundlers leave it alone.
  const files = "node:fs/promises";
  await load({ module_or_path: WASM.protocol === "file:" ? await (await import(files)).readFile(WASM) : WASM });
  isLoaded = true;
}

/**
 * @param {unknown} request
 * @returns {unknown}
 */
export function query(request) {
  if (!isLoaded) return refusal("await init() before the first query");
  let json;
  try {
    json = JSON.stringify(request, keepNumbers) ?? "null";
  } catch (error) {
    return refusal(`not JSON (${error})`);
  }
  return JSON.parse(queryJson(json));
}

/**
 * JSON would turn NaN into null, which stands for a field left out.
 * @param {string} _key
 * @param {unknown} value
 */
function keepNumbers(_key, value) {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/** @param {string} problem */
function refusal(problem) {
  return { error: { code: "bad-request", message: `request: ${problem}` } };
}
