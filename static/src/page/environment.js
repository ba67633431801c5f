// What the page around a game says: its language, and whether the game can be seen.

import { DARK_QUERY } from "./theme.js";

const MOTION_QUERY = "(prefers-reduced-motion: reduce)";
// A blocked font or comment box may keep a post loading for a minute.
const POST_TIMEOUT_MS = 5000;

/** @param {HTMLElement} element */
export function languageOf(element) {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute("lang") ?? navigator.language;
  return /^zh/i.test(tag) ? "zh" : "en";
}

export const prefersReducedMotion = () => matchMedia(MOTION_QUERY).matches;

/** Whether a download should wait for the reader's tap. */
export function isSavingData() {
  const { connection } = navigator;
  return !!connection?.saveData || /2g/.test(connection?.effectiveType ?? "");
}

/** Whether an image is still loading. A lazy one counts only while it is in view. @param {HTMLImageElement} image */
function isAwaited(image) {
  if (image.complete || image.loading !== "lazy") return !image.complete;
  const { top, bottom } = image.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Calls back in idle time, once the game is within two screens and the post has its own resources.
 * @param {HTMLElement} frame @param {() => void} onNear @param {AbortSignal} signal */
export function whenNear(frame, onNear, signal) {
  const deadline = performance.now() + POST_TIMEOUT_MS;
  // By polling, since a post that a router brings has no `load` event.
  function awaitPost() {
    const isLoading = document.readyState !== "complete" || [...document.images].some(isAwaited);
    if (signal.aborted) return;
    if (isLoading && performance.now() < deadline) setTimeout(awaitPost, 50);
    else if (window.requestIdleCallback) window.requestIdleCallback(onNear, { timeout: 500 });
    else onNear();
  }
  const near = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      near.disconnect();
      awaitPost();
    },
    // `rootMargin` has no effect inside a scrolling box, in which some themes put the post.
    { ["scrollMargin" in IntersectionObserver.prototype ? "scrollMargin" : "rootMargin"]: "200% 0px" },
  );
  near.observe(frame);
  signal.addEventListener("abort", () => near.disconnect());
}

/** Calls back whenever theme, colours, language, motion, pixel density or a size may have changed.
 * @param {HTMLElement} game @param {HTMLElement[]} sized @param {() => void} onChange @param {AbortSignal} signal */
export function watchEnvironment(game, sized, onChange, signal) {
  const attributes = new MutationObserver(onChange);
  // Blogs change their theme in many ways, and fire no event for any.
  for (const root of [document.documentElement, document.body])
    if (root) attributes.observe(root, { attributes: true });
  attributes.observe(game, { attributeFilter: ["class", "lang", "style"] });
  attributes.observe(document.head, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "media"],
  });
  const onPainted = (/** @type {Event} */ { target }) =>
    (target instanceof HTMLLinkElement || (target instanceof Element && target.contains(game))) && onChange();
  for (const type of ["load", "transitionend"])
    document.addEventListener(type, onPainted, { signal, capture: true });
  const size = new ResizeObserver(onChange);
  for (const element of sized) size.observe(element);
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

/** @param {HTMLElement} frame @param {(visible: boolean, onScreen: boolean) => void} onChange @param {AbortSignal} signal */
export function watchVisibility(frame, onChange, signal) {
  let onScreen = false;
  let isPageHidden = false;
  const tell = () =>
    onChange(
      onScreen && !isPageHidden && document.visibilityState !== "hidden" && !document.hidden,
      onScreen,
    );
  const screen = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    tell();
  });
  screen.observe(frame);
  const follow = (/** @type {Event} */ event) => {
    isPageHidden = event.type === "pagehide";
    tell();
  };
  document.addEventListener("visibilitychange", tell, { signal });
  addEventListener("pagehide", follow, { signal });
  addEventListener("pageshow", follow, { signal });
  signal.addEventListener("abort", () => screen.disconnect());
}
