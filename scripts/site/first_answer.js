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
// What is below the summary waits for a paint, which never comes.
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

// This copy does nothing when it is pressed, and its date would be the build's.
for (const control of document.querySelectorAll("button")) control.setAttribute("disabled", "");
for (const link of document.querySelectorAll("a")) link.removeAttribute("href");
for (const date of document.querySelectorAll("time")) date.remove();

const template = document.createElement("template");
template.id = `first-answer-${lang}`;
template.lang = document.documentElement.lang;
template.innerHTML = document.body.innerHTML.replaceAll("<!---->", "");
process.stdout.write(template.outerHTML, () => process.exit());
