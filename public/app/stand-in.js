// What is on show until the page runs, or if it never does.
const standIn = /** @type {HTMLElement} */ (document.getElementById("stand-in"));

export const currentLink = () => new URLSearchParams(location.hash.slice(1));

/** @returns {Record<string, string>} What Bigorna has stored, by its key. */
function stored() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("bigorna.")));
  } catch {
    return {};
  }
}

/**
 * The header without what depends on the rules or the view. Its text has the fonts loaded in good time.
 * @param {HTMLTemplateElement} answer
 */
function brand(answer) {
  const header = /** @type {HTMLElement} */ (answer.content.querySelector("header")?.cloneNode(true));
  header.querySelectorAll("h1 ~ *").forEach((part) => part.remove());
  return header;
}

/** @param {string} code */
const answerIn = (code) => /** @type {HTMLTemplateElement} */ (document.getElementById(`first-answer-${code}`));

/**
 * The code of the language that the page will most likely speak.
 * @param {URLSearchParams} link
 */
export function likelyLanguage(link) {
  const lastLang = link.get("view") === "embed" ? null : stored()["bigorna.lang"];
  const tags = [link.get("lang"), lastLang, navigator.language, ...navigator.languages];
  return tags.map((tag) => tag?.toLowerCase().split(/[-_.]/)[0] ?? "").find(answerIn) ?? "en";
}

/**
 * Shows what the page will draw, if that is sure to be the default answer.
 * @param {URLSearchParams} link
 */
export function showStandIn(link) {
  const { "bigorna.theme": lastTheme, ...saves } = stored();
  delete saves["bigorna.lang"];
  const answer = answerIn(likelyLanguage(link));
  const theme = link.get("theme") ?? lastTheme;
  const isDefault = [...link.keys()].every((key) => ["lang", "theme"].includes(key));

  standIn.replaceChildren();
  if (!standIn.isConnected || link.get("view") === "embed") return;
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  document.documentElement.lang = answer.lang;
  if (isDefault && Object.keys(saves).length === 0) {
    standIn.append(answer.content.cloneNode(true));
  } else {
    standIn.append(brand(answer), Object.assign(document.createElement("progress"), { ariaLabel: "Bigorna" }));
  }
}

/** @param {string} reason The id of the message that says why. */
export function giveUp(reason) {
  const message = /** @type {HTMLElement} */ (document.getElementById(reason));
  const { lang } = answerIn(likelyLanguage(currentLink()));
  if (message.hidden) message.querySelectorAll(`:not([lang="${lang}"])`).forEach((other) => other.remove());
  message.hidden = false;
  standIn.classList.add("final");
}
