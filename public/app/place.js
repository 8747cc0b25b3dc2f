// What keeps a reader's place while the page changes around the control that they use.

/** @param {Element | null} control */
const label = (control) => control?.getAttribute("aria-label") ?? control?.textContent;

/**
 * If the control is drawn anew the focus goes to its twin, and if it is gone to the nearest part around it.
 * @param {Event} use
 */
function keepFocus(use) {
  const around = use.composedPath().filter((part) => part instanceof HTMLElement);
  const control = document.activeElement;
  setTimeout(() => {
    if (!control || control.isConnected || document.activeElement !== document.body) return;
    const kept = around.find((part) => part.isConnected && part.offsetHeight > 0);
    if (!kept) return;
    const twins = /** @type {HTMLElement[]} */ ([...kept.querySelectorAll(control.localName)]);
    // A change of language changes every label.
    const alike = twins.filter((twin) => twin.className === control.className);
    const heir = twins.find((twin) => label(twin) === label(control)) ?? (alike.length === 1 ? alike[0] : kept);
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
}

/**
 * On a phone the answer is above the controls, and its height changes with what they choose.
 * @param {Event} use
 */
function keepUnderFinger(use) {
  const card = use.target instanceof Element && !use.target.closest("a") && use.target.closest(".day, .ladder, .assumptions, .refining, .compact-choices");
  if (!card) return;
  const top = card.getBoundingClientRect().top;
  requestAnimationFrame(() => card.isConnected && scrollBy(0, Math.round(card.getBoundingClientRect().top - top)));
}

export function keepPlace() {
  const listen = (/** @type {string} */ type, /** @type {(use: Event) => void} */ keep) =>
    addEventListener(type, keep, { capture: true });
  listen("click", keepFocus);
  // A field is never drawn anew while it is typed in.
  listen("input", (use) => use instanceof InputEvent || keepFocus(use));
  listen("click", keepUnderFinger);
  // Until the text changes the layout is up to date, so measuring costs nothing.
  listen("beforeinput", keepUnderFinger);
  listen("input", (use) => use.target instanceof HTMLSelectElement && keepUnderFinger(use));
}
