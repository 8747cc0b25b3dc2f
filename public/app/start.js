import { keepPlace } from "./place.js";
import { reportHeight } from "./frame.js";
import { keepOffline } from "./offline.js";
import { currentLink, giveUp, likelyLanguage, showStandIn } from "./stand-in.js";
import { startWorkerAhead, takeWorker } from "./spawn.js";

/** @type {Map<string, Promise<string>>} */
const tables = new Map();

/**
 * @param {string} code
 * @param {(table: string) => void} [receive] Gets an empty text if the language can't be fetched.
 */
function fetchLanguage(code, receive) {
  const fetched = () => fetch(new URL(`languages/${code}.txt`, import.meta.url)).then((response) => response.text());
  const table = tables.get(code) ?? fetched().catch(() => "");
  tables.set(code, table);
  // Only one that was fetched ahead is kept, so a failure is tried anew.
  if (receive && tables.delete(code)) table.then(receive);
}

/** @returns {Promise<void>} */
async function startPage() {
  fetchLanguage(likelyLanguage(currentLink()));
  startWorkerAhead(currentLink());
  const [page, rules] = await Promise.all([import("./page.js"), fetch(new URL("rules.bin", import.meta.url))]);
  const [, bytes] = await Promise.all([page.default(), rules.arrayBuffer()]);
  page.startPage(new Uint8Array(bytes), fetchLanguage, takeWorker);
  setTimeout(addLaterStyles);
}

/** They are far smaller than the code of their views, and so come before it. */
function addLaterStyles() {
  const view = currentLink().get("view");
  const sheets = ["controls", "plan", ...(view === "embed" ? [] : view === "workbench" ? [view] : ["character", "odds", "views"])];
  for (const sheet of sheets) {
    const href = new URL(`${sheet}.css`, import.meta.url).href;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  }
}

// A panic is written to the console, and ends in this error.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (event) => {
    const cause = event instanceof ErrorEvent ? event.error : /** @type {PromiseRejectionEvent} */ (event).reason;
    if (cause?.name === "RuntimeError") giveUp("crashed");
  });
}
// The page raises this just before it draws an embed.
addEventListener("bigorna-embed", () => setTimeout(reportHeight));
addEventListener("bigorna-failed", () => giveUp("start-failed"));
showStandIn(currentLink());
addEventListener("hashchange", () => showStandIn(currentLink()));
keepPlace();
if (typeof WebAssembly === "undefined") {
  giveUp("no-wasm");
} else {
  await startPage().catch((error) => {
    giveUp("start-failed");
    console.error(error);
  });
  // Service workers are missing on plain HTTP and refused in some frames; the page works without one.
  if (parent === window) keepOffline().catch(() => {});
}
