// A phone lays fixed boxes out across the whole width of a page that is too wide for it, or shows that page shrunk.

/** Makes a modal dialog fill what the reader sees, at the screen's own scale, until it closes.
 * @param {HTMLDialogElement} dialog @param {(width: number, height: number) => void} [onSize] in the dialog's px */
export function fitToVisualViewport(dialog, onSize) {
  const view = /** @type {VisualViewport} */ (visualViewport);
  const lifetime = new AbortController();
  let scale = 0;
  function fit() {
    scale = view.scale;
    const [width, height] = [view.width, view.height].map((side) => Math.round(side * scale));
    Object.assign(dialog.style, {
      inset: `${view.offsetTop}px auto auto ${view.offsetLeft}px`,
      width: `${width}px`,
      height: `${height}px`,
      transform: scale === 1 ? "" : `scale(${1 / scale})`,
      transformOrigin: "0 0",
    });
    onSize?.(width, height);
  }
  // A reader who pinches the dialog itself means to magnify it.
  const follow = () => view.scale === scale && fit();
  for (const type of ["resize", "scroll"]) view.addEventListener(type, follow, lifetime);
  addEventListener("resize", fit, lifetime);
  dialog.addEventListener("close", () => lifetime.abort());
  fit();
}
