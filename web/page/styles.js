// The panel's style sheet, fetched once for all games. An adopted sheet needs no inline-style permission.

import { LoadError, download, fileName } from "../shared/download.js";

/** @type {Promise<CSSStyleSheet> | undefined} */
let sharedSheet;
/** @type {RequestCache} */
let sheetCache = "default";

/** @param {Site} site */
async function fetchSheet(site) {
  const bytes = await download(new URL(site.styles, site.base).href, sheetCache);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(bytes));
  // Some servers answer every unknown address with their home page.
  if (!sheet.cssRules.length) throw new LoadError("cut", fileName(site.styles));
  return sheet;
}

/** @param {Site} site */
export function loadStyles(site) {
  return (sharedSheet ??= fetchSheet(site).catch((error) => {
    sharedSheet = undefined;
    sheetCache = "reload";
    throw error;
  }));
}
