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
const INDEX = [".", "index.html"];

export const readBuilt = (/** @type {string} */ name) => fs.readFileSync(inPackage(`site/${name}`));

/** A script with a value of this site's. @template Value @param {import("../types").Template<Value>} template
 * @param {Value} value */
const filled = ({ parts }, value) => parts.join(JSON.stringify(value));

/** What a site changes in them. `address` is the games' folder's, with its origin, where that is known.
 * @typedef {{cdn: string, levels?: string, collection?: string, blog: Blog, address?: string, hasOwnIndex: boolean}} Fitting */

/** The games' page, and all their other files. @param {Fitting} fitting */
export function gameFiles({ cdn, levels, collection, blog, address = "", hasOwnIndex }) {
  /** @type {Map<string, import("../types").Content>} */
  const files = new Map();
  for (const name of INSTALLED.files.filter((name) => !GAMES_PAGE_NAME.test(name))) {
    const isHashed = NAMED_BY_CONTENT.test(name);
    const { size } = fs.statSync(inPackage(`site/${name}`));
    files.set(name, isHashed ? { size, read: async () => readBuilt(name) } : { data: readBuilt(name) });
  }

  const { player, loader, page, serviceWorker } = INSTALLED.templates;
  const offline = new Set(serviceWorker.value.files);
  /** @param {string} name @param {string} data */
  function add(name, data) {
    files.set(name, { data });
    offline.add(name);
    return name;
  }
  /** Gives the new name, since a file is named by its content. @param {string} built @param {string} data */
  function replace(built, data) {
    files.delete(built);
    offline.delete(built);
    return add(built.replace(/\w+(?=\.\w+$)/, digest(data)), data);
  }

  let loaderName = page.value;
  if (cdn || levels || collection) {
    const pack = levels && {
      url: add(`assets/levels.${digest(levels)}.txt`, levels),
      size: Buffer.byteLength(levels),
    };
    const manifest = {
      ...player.value,
      cdn,
      files: { ...(pack && { levels: pack }), ...player.value.files },
      collection: collection ?? player.value.collection,
    };
    const data = filled(loader, replace(loader.value, filled(player, manifest)));
    files.set("lightplay.js", { data });
    loaderName = replace(loaderName, data);
  }
  const { title } = blog;
  for (const name of title ? INSTALLED.files.filter((each) => each.endsWith(".webmanifest")) : []) {
    const app = JSON.parse(readBuilt(name).toString());
    files.set(name, {
      data: JSON.stringify({ ...app, name: `${title} · ${app.name}`, short_name: title }, null, 1),
    });
  }
  const tags = [
    startTag("meta", { name: "lightplay-blog", content: JSON.stringify(blog) }),
    startTag("meta", { property: "og:image", content: `${address}preview.jpg` }),
    title ? startTag("meta", { property: "og:site_name", content: title }) : "",
    `${startTag("script", { src: loaderName })}</script>`,
  ];
  const html = page.parts.join(tags.join(""));
  const app = {
    page: replace(serviceWorker.value.page, html),
    addresses: serviceWorker.value.addresses.filter((name) => !(hasOwnIndex && INDEX.includes(name))),
    files: [...offline],
  };
  return { page: html, files: files.set("service-worker.js", { data: filled(serviceWorker, app) }) };
}

/** For a site's own page at the games' address, so that share links and iframes go on to `play.html`.
 * @param {string} html @param {string} folder the games' address */
export function withForwarding(html, folder) {
  const script = `<script src="${escapeHtml(folder)}forward.js"></script>`;
  if (html.includes(script)) return html;
  return /<\/head>/i.test(html) ? html.replace(/<\/head>/i, (end) => script + end) : html + script;
}
