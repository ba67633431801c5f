// Sets classes and properties for a frame's shape and the reader's text size. Container queries would need Chromium 105.

/** The reader's text size, from 1 to 2. Some themes set a huge root size as a unit of layout; then the body's counts. */
function textScale() {
  const [root, body] = [document.documentElement, document.body].map(
    (element) => parseFloat(getComputedStyle(element).fontSize) / 16,
  );
  return Math.max(1, Math.min(2, root > 2.25 ? body : root));
}

/** @param {HTMLElement} frame */
export function updateSizeClasses(frame) {
  const { clientWidth: width, clientHeight: height } = frame;
  const scale = textScale();
  // A low puzzle in a tall window has room for its panel above and below.
  const isSqueezed =
    innerHeight < height + 40 || getComputedStyle(frame).getPropertyValue("--lightplay-height");
  const isLow = height <= 440 && !!isSqueezed;
  const shapes = {
    sideways: isLow && width >= 420,
    wide: !isLow && width >= 560 * scale,
    broad: !isLow && width >= 900 * scale,
    tall: height >= 840 * scale,
    crowded: !(isLow && width >= 420) && scale > 1.1 && width < 380 * scale,
  };
  for (const [name, holds] of Object.entries(shapes)) frame.classList.toggle(name, holds);
  for (const [name, length] of Object.entries({ width, height, px: scale }))
    frame.style.setProperty(`--${name}`, `${length}px`);
}
