// WebKit's Linux ports free a GPU canvas's frames on the wrong thread, which crashes the page:
// https://bugs.webkit.org/show_bug.cgi?id=304134

/** If so, every canvas that is shown asks for `willReadFrequently`, which keeps it in memory. */
export const IS_GPU_UNSAFE = /(X11|Linux).*AppleWebKit\/6/.test(navigator.userAgent);
