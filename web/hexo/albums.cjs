// An album is the URL of a list, or a folder under source/, for which the plugin publishes one.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { digest, findPublished, isAddress, addressUrl, siteUrl } = require("./urls.cjs");

const PICTURE = /\.(jpe?g|png|webp|gif|avif|svg|bmp)$/i;

/**
 * @param {import("./types").Place} place
 * @param {string} name
 * @param {import("./types").Albums} albums gains the list to publish, if it is a folder
 */
function albumOf(place, name, albums) {
  const { hexo, settings } = place;
  const found = /^(https?:)?\/\//i.test(name) ? undefined : findPublished(place, name, fs.existsSync);
  if (!found && isAddress(name)) return addressUrl(hexo, name);
  if (!found)
    throw new Error(
      `the album "${name}" is no URL, and is not under source/ (Hexo leaves out names that start with _)`,
    );
  if (fs.statSync(found.file).isFile()) return siteUrl(hexo, found.route);
  const album = { folder: path.relative(hexo.source_dir, found.file), route: found.route };
  if (!picturesIn(hexo, album).length)
    throw new Error(`the album "${name}" has no pictures that a browser shows`);
  const route = `${settings.path}/albums/${digest(found.route)}.json`;
  albums[route] = album;
  return siteUrl(hexo, route);
}

/** Their URLs, in name order. @param {import("./types").Hexo} hexo @param {import("./types").Albums[string]} album */
function picturesIn(hexo, { folder, route }) {
  /** @param {string} within @returns {string[]} */
  const names = (within) => {
    const full = path.join(hexo.source_dir, folder, within);
    if (!fs.existsSync(full)) return [];
    if (fs.statSync(full).isFile()) return PICTURE.test(within) ? [within] : [];
    return fs.readdirSync(full).flatMap((name) => (/^[._]/.test(name) ? [] : names(`${within}/${name}`)));
  };
  const inOrder = names("").sort(new Intl.Collator("en", { numeric: true }).compare);
  return inOrder.map((name) => siteUrl(hexo, route + name));
}

module.exports = { albumOf, picturesIn };
