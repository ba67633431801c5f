// The built games that the package carries, and how they go into a site.

import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { digest } from "./cache.js";
import { escapeHtml, startTag } from "./text.js";

const inPackage = (/** @type {string} */ name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** @type {import("../types").Installed} */
export const INSTALLED = JSON.parse(fs.readFileSync(inPackage("installed.json"), "utf8"));

export const NAMED_BY_CONTENT = /^(assets|pictures)\//;
export const GAMES_PAGE_NAME = /^(index|play)\.html$/;

export const readBuilt = (/** @type {string} */ name) => fs.readFileSync(inPackage(`site/${name}`));

/** What a site changes in them. `address` is the games' folder's, with its origin, where that is known.
 * @typedef {{levels?: string, title?: string, address?: string, hasOwnIndex: boolean}} Fitting */

/** The games' page, and all their other files. @param {Fitting} fitting */
export function gameFiles({ levels, title, address = "", hasOwnIndex }) {
  /** @type {Map<string, import("../types").Content>} */
  const files = new Map();
  for (const name of INSTALLED.files.filter((name) => !GAMES_PAGE_NAME.test(name))) {
    const isHashed = NAMED_BY_CONTENT.test(name);
    const { size } = fs.statSync(inPackage(`site/${name}`));
    files.set(name, isHashed ? { size, read: async () => readBuilt(name) } : { data: readBuilt(name) });
  }

  // A file is named by its content, so a change renames it, and then each file that names it.
  /** @type {[string, string][]} */
  const changes = [];
  const changed = (/** @type {string} */ name) =>
    changes.reduce((text, [old, now]) => text.replaceAll(old, () => now), String(readBuilt(name)));
  /** @param {RegExp} pattern */
  function republish(pattern) {
    const built = String(INSTALLED.files.find((name) => pattern.test(name)));
    const data = changed(built);
    const own = built.replace(/\w+(?=\.\w+$)/, digest(data));
    files.delete(built);
    files.set(own, { data });
    changes.push([built, own]);
    return data;
  }

  if (levels) {
    const pack = { url: `assets/levels.${digest(levels)}.txt`, size: Buffer.byteLength(levels) };
    files.set(pack.url, { data: levels });
    changes.push(
      ['"files":{', `"files":{"levels":${JSON.stringify(pack)},`],
      ['"files":[', `"files":["${pack.url}",`],
    );
    republish(/^assets\/page\/player\./);
    files.set("lightplay.js", { data: republish(/^assets\/loader\.\w+\.js$/) });
  }
  const siteName = title ? startTag("meta", { property: "og:site_name", content: title }) : "";
  changes.push(['"preview.jpg" />', `"${escapeHtml(address)}preview.jpg" />${siteName}`]);
  if (hasOwnIndex) changes.push(['".","index.html",', ""]);
  const page = republish(/^assets\/page\.\w+\.txt$/);
  return { page, files: files.set("service-worker.js", { data: changed("service-worker.js") }) };
}

/** For a site's own page at the games' address, so that share links and iframes go on to `play.html`.
 * @param {string} html @param {string} folder the games' address */
export function withForwarding(html, folder) {
  const script = `<script src="${escapeHtml(folder)}forward.js"></script>`;
  if (html.includes(script)) return html;
  return /<\/head>/i.test(html) ? html.replace(/<\/head>/i, (end) => script + end) : html + script;
}
