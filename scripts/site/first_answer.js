// Run in the staged site. Starts the real page in a simulated browser, as a first-time visitor who
// speaks the language given, and prints what it draws as a template.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Window } from "happy-dom";

const lang = process.argv[2];
const window = new Window({ url: "http://localhost/" });
const { document } = window;
// The page looks among these for its icons.
document.head.innerHTML = readFileSync("index.html", "utf8").match(/<svg[^]*<\/svg>/)?.[0] ?? "";
window.localStorage.setItem("bigorna.lang", lang);
// The page draws these parts at once if a stand-in shows them. The rest waits for a paint, which never comes.
document.body.innerHTML = '<div id="stand-in"><div class="side"></div><div class="details"></div></div>';
window.requestAnimationFrame = () => setImmediate(() => {});
// What loads after the first total never comes.
const fetch = () => new Promise(() => {});
Object.assign(globalThis, { window, self: window, Window: window.constructor, fetch });

const page = await import(pathToFileURL(resolve("app/page.js")).href);
page.initSync({ module: readFileSync("app/page_bg.wasm") });
page.startPage(readFileSync("app/rules.bin"));
// Effects run meanwhile.
await new Promise(setImmediate);
if (!document.querySelector("[data-missing]")) throw new Error("the page drew no total");

// Whatever was typed into this copy would be lost.
for (const control of document.querySelectorAll("button, input, select")) control.setAttribute("disabled", "");
for (const link of document.querySelectorAll("a")) link.removeAttribute("href");
for (const input of document.querySelectorAll("input")) input.setAttribute("value", input.value);
for (const option of document.querySelectorAll("option")) option.toggleAttribute("selected", option.selected);

const template = document.createElement("template");
template.id = `first-answer-${lang}`;
template.lang = document.documentElement.lang;
template.dataset.goal = window.location.hash.slice(1);
template.innerHTML = document.body.innerHTML.replaceAll("<!---->", "");
process.stdout.write(template.outerHTML, () => process.exit());
