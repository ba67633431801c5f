// Whether the page around a game is light or dark.

import { contrast, rgbaOf } from "./colours.js";

const THEME_ATTRIBUTES = [
  "data-darkreader-scheme",
  "data-theme",
  "data-color-scheme",
  "data-user-color-scheme",
  "data-bs-theme",
  "data-scheme",
  "data-mode",
];
export const DARK_QUERY = "(prefers-color-scheme: dark)";

/** @type {boolean | undefined} */
let isDarkForced;

/** A browser that darkens light pages by itself also darkens this system colour. */
function probeForcedDark() {
  const probe = document.documentElement.appendChild(document.createElement("i"));
  probe.style.cssText = "display:none;background:canvas!important;color-scheme:light!important";
  const red = parseInt(getComputedStyle(probe).backgroundColor.replace(/\D+/, ""));
  probe.remove();
  return red < 128;
}

const isDark = (/** @type {string} */ hex) => contrast(hex, "#ffffff") > contrast(hex, "#000000");

/** By the nearest background, or by the text where that is a picture. Nothing for a page that paints none.
 * @param {Element} element */
function paintedTheme(element) {
  // A photo's dialog has colours of ours.
  const start = element.closest("dialog.lightplay-photo") ? document.body : element;
  const byText = () => (isDark(rgbaOf(getComputedStyle(start).color).hex) ? "light" : "dark");
  for (let box = /** @type {Element | null} */ (start); box; box = box.parentElement) {
    const { backgroundColor, backgroundImage } = getComputedStyle(box);
    const { hex, alpha } = rgbaOf(backgroundColor);
    if (backgroundImage !== "none") return byText();
    if (alpha > 0.5) return isDark(hex) ? "dark" : "light";
  }
  return byText() === "dark" ? "dark" : undefined;
}

/** @param {HTMLElement} element */
export function themeOf(element) {
  const roots = [document.documentElement, document.body].filter(Boolean);
  const byClass = (/** @type {string} */ theme) =>
    roots.some((root) => root.matches(`.${theme}, .${theme}-mode, .${theme}-theme`)) ? theme : null;
  isDarkForced ??= probeForcedDark();
  const signals = [
    element.getAttribute("theme"),
    isDarkForced ? "dark" : null,
    byClass("dark"),
    ...roots.flatMap((root) => THEME_ATTRIBUTES.map((name) => root.getAttribute(name))),
    byClass("light"),
  ];
  const said = signals
    .map((signal) => signal?.toLowerCase())
    .find((signal) => signal === "dark" || signal === "light");
  return said ?? paintedTheme(element) ?? (matchMedia(DARK_QUERY).matches ? "dark" : "light");
}
