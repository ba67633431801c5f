// The built games that the package carries, and how they go into a site.

import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { digest } from "./cache.js";
import { escapeHtml } from "./text.js";

const inPackage = (/** @type {string} */ name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** @type {import("../types").Installed} */
export const INSTALLED = JSON.parse(fs.readFileSync(inPackage("installed.json"), "utf8"));

export const readBuilt = (/** @type {string} */ name) => fs.readFileSync(inPackage(`site/${name}`));

/** All but their page. @param {string | undefined} levels an author's pack
 * @returns {Map<string, import("../types").Content>} */
export function gameFiles(levels) {
  /** @type {Map<string, import("../types").Content>} */
  const files = new Map();
  for (const name of INSTALLED.files.filter((name) => !/^(index|play)\.html$/.test(name))) {
    const isHashed = /^(assets|pictures)\//.test(name);
    files.set(name, isHashed ? { file: inPackage(`site/${name}`) } : { data: readBuilt(name) });
  }
  if (!levels) return files;
  // The player lists what Python starts from, and the loader names the player by its content.
  const pack = { url: `assets/levels.${digest(levels)}.txt`, size: Buffer.byteLength(levels) };
  const built = String(INSTALLED.files.find((name) => name.startsWith("assets/page/player.")));
  const player = String(readBuilt(built)).replace('"files":{', `$&"levels":${JSON.stringify(pack)},`);
  const own = `assets/page/player.${digest(player)}.js`;
  files.delete(built);
  files.set(pack.url, { data: levels }).set(own, { data: player });
  return files.set("lightplay.js", { data: String(readBuilt("lightplay.js")).replace(built, own) });
}

/** For a site's own page at the games' address, so that share links and iframes go on to `play.html`.
 * @param {string} html @param {string} folder the games' address */
export function withForwarding(html, folder) {
  const script = `<script src="${escapeHtml(folder)}forward.js"></script>`;
  if (html.includes(script)) return html;
  return /<\/head>/i.test(html) ? html.replace(/<\/head>/i, (end) => script + end) : html + script;
}
