/** Tells the page around an embed how tall it is, in the message that embedding sites commonly expect. */
export function reportHeight() {
  const report = () => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage(JSON.stringify({ src: location.href, context: "iframe.resize", height }), "*");
  };
  new ResizeObserver(report).observe(document.body);
  // A frame with no height yet is not drawn, and so is never observed.
  report();
}
