// Prepares the photos in a page's body for their buttons, marks each with its copy, and tells the collection.

import path from "node:path";
import { selectOne } from "css-select";
import { IGNORED } from "../../static/src/shared/post-photo.js";
import { idOf } from "./collection.js";
import { BODIES, filesIn, photosIn, treeOf } from "./images.js";
import { withoutLoader } from "./markup.js";
import { pageFacts } from "./page-facts.js";
import { innerHtml, pageBytes } from "./page.js";
import { recordOf } from "./pictures.js";
import { addressOfPage, decodeText, detached, escapeHtml } from "./text.js";

/** @typedef {import("../types").Page} Page */
/** @typedef {import("./element.js").Tools} Tools */
/** @typedef {import("./images.js").Offer} Offer */

const MARKS = / data-lightplay(-id|-post)?="[^"]*"/g;

/** What the setting `photos` gives the page to match. @param {string} setting */
export const selectorFor = (setting) => (setting === "true" ? `${BODIES},[data-lightplay]` : setting);

/** The page's own <meta> beats the setting. Its tree is large, and is let go before any photo is prepared.
 * @param {string} html @param {string} pagePath @param {import("../types").Settings} settings */
function survey(html, pagePath, { photos, collection }) {
  const hasMeta = withoutLoader(html).includes("lightplay-photos");
  if (!(hasMeta || photos || collection) || !/<img/i.test(html)) return undefined;
  const root = treeOf(html);
  const meta = /** @type {import("./images.js").Tag | null} */ (
    hasMeta ? selectOne("meta[name=lightplay-photos]", root) : null
  );
  const selector = meta?.attribs.content || photos;
  return detached({
    images: selector || collection ? photosIn(root, selector || "true") : [],
    haveButtons: !!selector,
    facts: collection ? pageFacts(root, pagePath) : undefined,
    ignored: collection && html.includes("data-lightplay-ignore") ? filesIn(root, IGNORED) : [],
  });
}

/** @param {Tools} tools @param {Page} page */
const referrerOf = ({ site }, page) => ({
  places: (/** @type {string} */ name) => [path.posix.join(path.posix.dirname(page.path), name)],
  isTag: false,
  from: page.path,
  warn: (/** @type {string} */ text) => site.log.warn(`${page.path}: ${text}`),
});

/** @param {Tools} tools @param {Page} page @param {string[]} names */
const idsOf = (tools, page, names) =>
  Promise.all(names.map((name) => tools.pictures.identify(name, referrerOf(tools, page))));

/** @param {Tools} tools @param {Page} page */
async function withholdRewards(tools, page) {
  const names = page.rewards.flatMap((reward) => filesIn(treeOf(innerHtml(page, reward))));
  tools.collection.withhold(await idsOf(tools, page, detached(names)));
}

/** Keeps the pictures of an encrypted post out of the collection. @param {Tools} tools @param {Page} post */
export async function hideSecrets(tools, post) {
  tools.collection.hide(await idsOf(tools, post, filesIn(treeOf(post.html))));
  await withholdRewards(tools, post);
}

/** Prepares the largest of its files. Up to version 2 its `src` was played, so saves may know that as `former`.
 * @param {Tools} tools @param {Page} page @param {Offer} offer @param {string[]} sizes */
async function prepareLargest(tools, page, { files }, sizes) {
  const referrer = referrerOf(tools, page);
  const quietly = { ...referrer, warn() {} };
  const seen = await Promise.all(
    files.map((name) => files.length > 1 && tools.pictures.prepareIfPhoto(name, [], quietly)),
  );
  const [largest] = seen
    .flatMap((picture, at) =>
      picture && !picture.isUnfetched ? { name: files[at], pixels: picture.pixels ?? NaN } : [],
    )
    .sort((a, b) => b.pixels - a.pixels || 0);
  const picture = await tools.pictures.prepareIfPhoto(
    largest?.name ?? files[files.length - 1],
    sizes,
    referrer,
  );
  const source = seen.at(-1);
  // It has no copy now, so only its id is of use.
  const former = picture && source && source.id !== picture.id ? [source.id ?? idOf(source)] : [];
  return { picture, former };
}

/** @param {Page} page @param {Offer} offer @param {Record<string, string | undefined | false>} marks */
function marked(page, { start, end }, marks) {
  const given = Object.entries(marks).filter(([, value]) => value);
  const written = given.map(([name, value]) => ` ${name}="${escapeHtml(String(value))}"`).join("");
  const tag = page.html.slice(start, end).replace(MARKS, "");
  return { start, end, text: tag.replace(/^<\w+/, (name) => name + written) };
}

/**
 * Throws if the page's <meta> is no selector.
 * @param {Tools} tools @param {Page} page @returns {Promise<import("../types").Edit[]>}
 */
export async function photoEdits(tools, page) {
  const { site, settings, collection, files } = tools;
  if (settings.collection) await withholdRewards(tools, page);
  const found = survey(page.html, page.path, settings);
  if (!found) return [];
  // Its words, unlike its addresses, need its real encoding.
  const isForeign = found.facts && page.encoding !== "utf8";
  const { facts, images } =
    (isForeign && survey(await decodeText(pageBytes(page, page.html)), page.path, settings)) || found;
  collection.hide(await idsOf(tools, page, found.ignored));

  const edits = found.images.map(async ({ offer, variants, isShownSmall }, order) => {
    const post = site.postOfPhoto?.(offer.files[offer.files.length - 1], page);
    const isOpen = !!facts && !facts.isSecret && !post?.isSecret;
    const offers = [offer, ...variants];
    const prepared = await Promise.all(
      (found.haveButtons ? offers : []).map((each) =>
        prepareLargest(tools, page, each, isOpen && each === offer ? ["small", "thumbnail"] : ["small"]),
      ),
    );
    // Only now, so that each file is read once.
    if (facts) {
      const ids = await idsOf(
        tools,
        page,
        offers.flatMap((each) => each.files),
      );
      const isListing = post ? post.path !== page.path : facts.isListing;
      if (isOpen)
        collection.see(ids, { ...facts, ...post, isListing, caption: images[order]?.caption ?? "", order });
      else if (!isListing) collection.hide(ids);
    }
    if (!prepared.length) return [];
    const [{ picture }, ...others] = prepared;
    if (picture?.thumbnail && !isShownSmall)
      collection.add(picture, [
        ...prepared[0].former,
        ...others.flatMap((each) => (each.picture ? idOf(each.picture) : [])),
      ]);
    return prepared.map(({ picture, former }, at) => {
      const { id, url } = picture ? recordOf(picture) : {};
      const isElsewhere = url && !at && post && post.path !== page.path;
      return marked(page, offers[at], {
        "data-lightplay": url,
        "data-lightplay-id": id && [id, ...former].join(" "),
        "data-lightplay-post": isElsewhere && files.rootFrom(page.path) + addressOfPage(post.path),
      });
    });
  });
  return (await Promise.all(edits)).flat();
}
