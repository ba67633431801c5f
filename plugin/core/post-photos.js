// Prepares the photos in a page's body, for their buttons, and marks each <img> with the address of its copy.

import path from "node:path";
import { compile, selectAll, selectOne } from "css-select";
import { parseDocument } from "htmlparser2";
import { LAZY_SOURCES, leadsToPicture, mayBePhoto, NO_PHOTO } from "../../static/src/shared/post-photo.js";
import { withoutLoader } from "./markup.js";
import { messageOf, Mistake } from "./mistake.js";
import { recordOf } from "./pictures.js";
import { detached, escapeHtml } from "./text.js";

/** @typedef {import("../types").Page} Page */
/** @typedef {ReturnType<typeof parseDocument>} Root */
/** @typedef {Extract<Root["children"][number], {attribs: unknown}>} Tag */

// What the common themes call a post's body.
const BODIES =
  ".post-body,#article-container,.markdown-body,.post-content,.article-entry,.entry-content,.e-content";
const MARKS = / data-lightplay(-id|-post)?="[^"]*"/g;

/** What the setting `photos` gives the page to match. @param {string} setting */
export const selectorFor = (setting) => (setting === "true" ? `${BODIES},[data-lightplay]` : setting);

/** @param {string} selector */
export function compiled(selector) {
  try {
    return compile(selector);
  } catch (error) {
    throw new Mistake(`"${selector}" is no CSS selector (${messageOf(error)})`);
  }
}

/** It and what it lies in, outwards. @param {Tag | null} tag */
function outwards(tag) {
  const tags = [];
  for (; tag?.attribs; tag = /** @type {Tag | null} */ (tag.parent)) tags.push(tag);
  return tags;
}

/** @param {Root} root @param {string} setting */
function photosIn(root, setting) {
  const anyTheme = () => [BODIES, "article", "main"].find((each) => selectOne(each, root)) ?? "body";
  const isChosen = compiled(setting === "true" ? anyTheme() : setting);
  const images = /** @type {Tag[]} */ (
    selectAll(`img:not(${NO_PHOTO},template *,noscript *)`, root.children)
  );
  return images.flatMap((image) => {
    const source = [...LAZY_SOURCES, "src"].map((name) => image.attribs[name]?.trim()).find(Boolean);
    const href = outwards(image).find(({ name }) => name === "a")?.attribs.href;
    const [start, end] = [Number(image.startIndex), Number(image.endIndex) + 1];
    const isPhoto = source && mayBePhoto(source) && (!href || leadsToPicture(href, source));
    return isPhoto && outwards(image).some((tag) => isChosen(tag))
      ? [{ start, end, source: detached(source) }]
      : [];
  });
}

/** The page's own <meta> beats the setting. Its tree is large, and is let go before any photo is prepared.
 * @param {string} html @param {string} setting */
function findPhotos(html, setting) {
  const hasMeta = withoutLoader(html).includes("lightplay-photos");
  if (!(hasMeta || setting) || !/<img/i.test(html)) return [];
  const root = parseDocument(html, { withStartIndices: true, withEndIndices: true });
  const meta = /** @type {Tag | null} */ (hasMeta ? selectOne("meta[name=lightplay-photos]", root) : null);
  const selector = meta?.attribs.content || setting;
  return selector ? photosIn(root, selector) : [];
}

/**
 * Throws if the page's <meta> is no selector.
 * @param {import("./element.js").Tools} tools @param {Page} page @returns {Promise<import("../types").Edit[]>}
 */
export async function photoEdits({ site, pictures, settings }, page) {
  const referrer = {
    places: (/** @type {string} */ name) => [path.posix.join(path.posix.dirname(page.path), name)],
    isTag: false,
    from: page.path,
    warn: (/** @type {string} */ text) => site.log.warn(`${page.path}: ${text}`),
  };
  return Promise.all(
    findPhotos(page.html, settings.photos).map(async ({ start, end, source }) => {
      const photo = await pictures.prepareIfPhoto(source, referrer);
      const { id, url } = photo ? recordOf(photo) : {};
      const post = url && site.postOfPhoto?.(source, page);
      const marks = Object.entries({
        "data-lightplay": url,
        "data-lightplay-id": id,
        "data-lightplay-post": post,
      })
        .filter(([, value]) => value)
        .map(([name, value]) => ` ${name}="${escapeHtml(String(value))}"`);
      const tag = page.html.slice(start, end).replace(MARKS, "");
      return { start, end, text: tag.replace(/^<img/i, (name) => name + marks.join("")) };
    }),
  );
}
