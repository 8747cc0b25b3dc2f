/** When pressing a control removes it, the focus goes to the nearest part around it, and not back to the top. */
export function keepFocus() {
  const rescue = (/** @type {Event} */ press) => {
    const around = press.composedPath().filter((part) => part instanceof HTMLElement);
    const control = document.activeElement;
    setTimeout(() => {
      const kept = around.find((part) => part.isConnected && part.offsetHeight > 0);
      if (!kept || control?.isConnected || document.activeElement !== document.body) return;
      if (kept.tabIndex < 0) kept.tabIndex = -1;
      kept.focus({ preventScroll: true });
    });
  };
  addEventListener("click", rescue, { capture: true });
}
