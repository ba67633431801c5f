// Addresses from the site's root, so that they also hold on index pages, which show whole posts.
"use strict";

const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

const BLANK = /{(?:seed|width|height)}/; // filled in by the game

/**
 * @param {import("./types").Hexo} hexo
 * @param {string} route A path under public/, not yet encoded.
 */
function siteUrl(hexo, route) {
  const encoded = `${decoded(hexo.config.root)}/${route}`.split(/\/+/).map(encodeURIComponent).join("/");
  return encoded.replace(/%7B(seed|width|height)%7D/g, "{$1}");
}

/**
 * @param {import("./types").Place} context
 * @param {string} names Separated by spaces; or the name of one file, which may hold spaces.
 */
function pictureUrls(context, names) {
  const whole = BLANK.test(names) ? undefined : fileUrl(context, names);
  return whole ?? names.replace(/\S+/g, (name) => pictureUrl(context, name));
}

/**
 * @param {import("./types").Place} context
 * @param {string} name
 */
function pictureUrl(context, name) {
  if (isAddress(name)) return addressUrl(context.hexo, name);
  const url = fileUrl(context, name) ?? fileUrl(context, decoded(name));
  if (url) return url;
  const advice = context.hexo.config.post_asset_folder ? "" : " (post_asset_folder is off in _config.yml)";
  throw new Error(`the picture "${name}" is not in the post's asset folder${advice} or under source/`);
}

/**
 * @param {import("./types").Place} context
 * @param {string} name
 */
function fileUrl(context, name) {
  const found = findPublished(context, name, (file) =>
    BLANK.test(name) ? fs.existsSync(path.dirname(file)) : isFile(file),
  );
  return found && siteUrl(context.hexo, found.route);
}

/**
 * Where Hexo publishes what is named from the post's asset folder, its own folder or source/.
 * @param {import("./types").Place} context
 * @param {string} name
 * @param {(file: string) => boolean} isThere
 */
function findPublished({ hexo, post }, name, isThere) {
  const assets = hexo.config.post_asset_folder ? post.asset_dir : undefined;
  for (const folder of [assets, post.full_source && path.dirname(post.full_source), hexo.source_dir]) {
    const file = folder && path.join(folder, name);
    if (!file || !isThere(file)) continue;
    const asset = assets ? publishedName(assets, file) : undefined;
    const route =
      asset !== undefined
        ? `${post.path.replace(/\.html?$/, "")}/${asset}`
        : publishedName(hexo.source_dir, file);
    if (route) return { file, route };
  }
  return undefined;
}

/**
 * Nothing for a file outside the folder, or with a name that Hexo leaves out.
 * @param {string} folder
 * @param {string} file
 */
function publishedName(folder, file) {
  const parts = path.relative(folder, file).split(path.sep);
  return parts.some((part) => /^[._]/.test(part)) ? undefined : parts.join("/");
}

/** @param {string} file */
function isFile(file) {
  return fs.existsSync(file) && fs.statSync(file).isFile();
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Themes and plugins publish files too, so one that is not under source/ may still be there. */
const isAddress = (/** @type {string} */ name) => /^(https?:\/)?\//i.test(name);

/** @param {import("./types").Hexo} hexo @param {string} address */
const addressUrl = (hexo, address) =>
  /^\/(?!\/)/.test(address) ? siteUrl(hexo, "") + address.slice(1) : address;

const originOf = (/** @type {import("./types").Hexo} */ hexo) => new URL(hexo.config.url).origin;

const digest = (/** @type {string} */ text) => createHash("sha256").update(text).digest("hex").slice(0, 12);

module.exports = { BLANK, addressUrl, digest, findPublished, isAddress, originOf, pictureUrls, siteUrl };
