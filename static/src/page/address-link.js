// The shared result in the page's address. Some themes rewrite the fragment as the reader scrolls, before a game
// has read it, so the address by which the page was loaded counts too, until its link has been opened.

/** All our modules get the same object, so its `isOpened` holds for them all. */
export const arrival = /** @type {PerformanceNavigationTiming & {isOpened?: boolean} | undefined} */ (
  performance.getEntriesByType("navigation")[0]
);

/** Its fragment, or an empty text. */
export function linkInAddress() {
  const first = arrival?.isOpened ? "" : arrival?.name.split(location.pathname).pop();
  return (/^#lightplay_.*/.exec(location.hash) ?? /^(?:\?.*)?(#lightplay_.*)/.exec(first ?? ""))?.pop() ?? "";
}
