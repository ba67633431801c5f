// What the page around a game says: its theme, its language, and whether the game can be seen.

// Blogs signal dark mode by an attribute, by a class or by the media query, and fire no event for any.
const THEME_ATTRIBUTES = ["data-theme", "data-color-scheme", "data-user-color-scheme", "data-bs-theme"];
const DARK_CLASSES = ["dark-mode", "dark", "dark-theme"];
const DARK_QUERY = "(prefers-color-scheme: dark)";
const MOTION_QUERY = "(prefers-reduced-motion: reduce)";

/** @param {HTMLElement} element */
export function themeOf(element) {
  const roots = [document.documentElement, document.body].filter(Boolean);
  const signals = [
    element.getAttribute("theme"),
    ...roots.map((root) => (DARK_CLASSES.some((name) => root.classList.contains(name)) ? "dark" : null)),
    ...roots.flatMap((root) => THEME_ATTRIBUTES.map((name) => root.getAttribute(name))),
  ];
  const said = signals
    .map((signal) => signal?.toLowerCase())
    .find((signal) => signal === "dark" || signal === "light");
  return said ?? (matchMedia(DARK_QUERY).matches ? "dark" : "light");
}

/** @param {HTMLElement} element */
export function languageOf(element) {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute("lang") ?? navigator.language;
  return /^zh/i.test(tag) ? "zh" : "en";
}

export const prefersReducedMotion = () => matchMedia(MOTION_QUERY).matches;

/** Whether a download should wait for the reader's tap. */
export const isDataPrecious = () =>
  matchMedia("(pointer: coarse)").matches || !!navigator.connection?.saveData;

/** Calls back whenever theme, language, motion, pixel density or the size of `stage` may have changed.
 * @param {HTMLElement} stage @param {() => void} onChange @param {AbortSignal} signal */
export function watchLook(stage, onChange, signal) {
  const attributes = new MutationObserver(onChange);
  for (const root of [document.documentElement, document.body]) {
    if (root) attributes.observe(root, { attributeFilter: ["class", "lang", ...THEME_ATTRIBUTES] });
  }
  const size = new ResizeObserver(onChange);
  size.observe(stage);
  for (const query of [DARK_QUERY, MOTION_QUERY])
    matchMedia(query).addEventListener("change", onChange, { signal });
  const watchDensity = () => {
    const changed = () => {
      watchDensity();
      onChange();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      signal,
      once: true,
    });
  };
  watchDensity();
  signal.addEventListener("abort", () => {
    attributes.disconnect();
    size.disconnect();
  });
}

/** @param {HTMLElement} frame @param {(visible: boolean) => void} onChange @param {AbortSignal} signal */
export function watchVisibility(frame, onChange, signal) {
  let onScreen = false;
  let parked = false;
  const tell = () =>
    onChange(onScreen && !parked && document.visibilityState !== "hidden" && !document.hidden);
  const screen = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    tell();
  });
  screen.observe(frame);
  const park = (/** @type {Event} */ event) => {
    parked = event.type === "pagehide";
    tell();
  };
  document.addEventListener("visibilitychange", tell, { signal });
  addEventListener("pagehide", park, { signal });
  addEventListener("pageshow", park, { signal });
  signal.addEventListener("abort", () => screen.disconnect());
}
