/*
 * Turns each <div class="bigorna" data-goal="…"> into a live calculator. What the div holds, such as a
 * table, stays until the calculator answers. It is ES5, which is all that a MediaWiki gadget may be.
 */
(function () {
  "use strict";

  // If you paste this file into a wiki, put the calculator's address here, as in "https://example.org/bigorna/".
  // It never comes from the page, which anyone may edit.
  var SITE = "";

  var KEYS = ["goal", "from", "trade_in", "ward", "luck", "recipes", "assume", "ruleset", "patch", "file", "lang", "theme"];
  /** @type {Record<string, string>} */
  var TITLES = { en: "Crafting calculator", es: "Calculadora de fabricación", pt: "Calculadora de craft" };
  var SHORTEST = 100;
  var TALLEST = 4000;
  var script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
  var site =
    SITE || (script && /\/embed\.js(\?|$)/.test(script.src) ? script.src.replace(/embed\.js(\?.*)?$/, "") : "");
  /** @type {{frame: HTMLIFrameElement, fallback: HTMLElement}[]} */
  var embeds = [];

  /** @param {Element} box */
  function upgrade(box) {
    var keys = ["view=embed"];
    var lang = box.getAttribute("data-lang") || document.documentElement.lang;
    KEYS.forEach(function (key) {
      var value = key === "lang" ? lang : box.getAttribute("data-" + key.replace("_", "-"));
      if (value) keys.push(key + "=" + encodeURIComponent(value));
    });

    var frame = document.createElement("iframe");
    frame.title =
      box.getAttribute("data-title") ||
      (TITLES[lang.slice(0, 2)] || TITLES.en) + ": " + box.getAttribute("data-goal");
    frame.setAttribute("loading", "lazy");
    frame.setAttribute("sandbox", "allow-scripts allow-popups allow-popups-to-escape-sandbox");
    frame.style.cssText =
      "display:block;box-sizing:content-box;width:100%;max-width:640px;height:0;border:0;border-radius:12px";
    frame.tabIndex = -1;
    frame.src = site + "#" + keys.join("&");

    var fallback = document.createElement("div");
    while (box.firstChild) fallback.appendChild(box.firstChild);
    box.appendChild(frame);
    box.appendChild(fallback);
    box.setAttribute("data-upgraded", "");
    embeds.push({ frame: frame, fallback: fallback });
  }

  function upgradeAll() {
    Array.prototype.forEach.call(document.querySelectorAll("div.bigorna[data-goal]:not([data-upgraded])"), upgrade);
  }

  /**
   * A sandboxed frame's origin is "null", so it is known by its window.
   * @param {MessageEvent} event
   */
  function resize(event) {
    embeds.forEach(function (embed) {
      if (event.source !== embed.frame.contentWindow) return;
      var message = JSON.parse(event.data);
      if (message.context !== "iframe.resize" || !(message.height > 0)) return;
      embed.frame.style.height = Math.min(Math.max(message.height, SHORTEST), TALLEST) + "px";
      embed.frame.removeAttribute("tabindex");
      embed.fallback.style.display = "none";
    });
  }

  if (!site) throw new Error("Bigorna: set SITE at the top of this script.");
  window.addEventListener("message", resize);
  document.addEventListener("DOMContentLoaded", upgradeAll);
  if (document.readyState !== "loading") upgradeAll();
  // A wiki's previews and saved edits replace the content without loading a page.
  var wiki = /** @type {{mw?: {hook: (name: string) => {add: (run: () => void) => void}}}} */ (window).mw;
  if (wiki)
    wiki.hook("wikipage.content").add(function () {
      setTimeout(upgradeAll);
    });
})();
