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

const CARDS = ".day, .ladder, .assumptions, .refining, .compact-choices";

/** @type {{ card: Element, top: number } | undefined} The card last used, and how far down the page it was. */
let anchor;

/** @param {Element} card */
const anchored = (card) => ({ card, top: card.getBoundingClientRect().top + scrollY });

/** The plan comes later than the key that asked for it, and Safari doesn't keep the reader's place by itself. */
function followAnchor() {
  if (!anchor?.card.contains(document.activeElement)) return;
  const { top } = anchor;
  anchor = anchored(anchor.card);
  scrollBy(0, Math.round(anchor.top - top));
}

/**
 * On a phone the answer is above the controls, and its height changes with what they choose.
 * @param {Event} use
 */
function keepUnderFinger(use) {
  const card = use.target instanceof Element && !use.target.closest("a") && use.target.closest(CARDS);
  if (!card) return;
  const top = card.getBoundingClientRect().top;
  requestAnimationFrame(() => {
    if (!card.isConnected) return;
    scrollBy(0, Math.round(card.getBoundingClientRect().top - top));
    anchor = anchored(card);
  });
}

/**
 * Enter moves on to the next count, and after a form's last it is left to send the form.
 * @param {KeyboardEvent} event
 */
function moveOn(event) {
  const field = event.target;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement) || field.enterKeyHint !== "next") return;
  const fields = [...(field.closest("dialog, main")?.querySelectorAll('[enterkeyhint="next"]') ?? [])];
  const next = /** @type {HTMLElement | undefined} */ (fields[fields.indexOf(field) + 1]);
  if (!next && field.form) return;
  event.preventDefault();
  field.blur();
  (next ?? field).focus();
}

export function keepPlace() {
  const listen = (/** @type {string} */ type, /** @type {(use: Event) => void} */ keep) =>
    addEventListener(type, keep, { capture: true });
  if (!CSS.supports("overflow-anchor: auto")) new ResizeObserver(followAnchor).observe(document.body);
  addEventListener("keydown", moveOn);
  listen("click", keepFocus);
  // A field is never drawn anew while it is typed in.
  listen("input", (use) => use instanceof InputEvent || keepFocus(use));
  listen("click", keepUnderFinger);
  // Until the text changes the layout is up to date, so measuring costs nothing.
  listen("beforeinput", keepUnderFinger);
  listen("input", (use) => use.target instanceof HTMLSelectElement && keepUnderFinger(use));
}
