// Hexo's posts and routes as a site for the finisher.

import { createRequire } from "node:module";
import path from "node:path";
import { parseDocument } from "htmlparser2";
import { decodePath, encodePath } from "../core/text.js";

/** @typedef {import("./types").Hexo} Hexo */
/** @typedef {import("./types").Post} Post */

const within = (/** @type {string} */ folder, /** @type {string} */ file) =>
  path.relative(folder, file).replaceAll(path.sep, "/");

/** By Hexo's own reading of `exclude`, `include` and hidden names. @param {Hexo} hexo @param {string} name */
const isExcluded = (hexo, name) =>
  createRequire(hexo.lib_dir)("./plugins/processor/common").isExcludedFile(name, hexo.config);

/** @param {Hexo} hexo @returns {Post[]} the published ones, the oldest first */
export const postsOf = (hexo) =>
  [...hexo.locals.get("posts").toArray(), ...hexo.locals.get("pages").toArray()]
    .filter((post) => post._lightplay?.markup)
    .sort((a, b) => +a.date - +b.date || (String(a.source) < String(b.source) ? -1 : 1));

/** A plugin or the theme asks for a password. @param {Post} post */
const isSecret = (post) => !!(post.password || post.encrypt || post.origin);

/** Hexo dates a page that gives no date by its file, which says nothing. @param {Hexo} hexo @param {Post} post */
function dateOf({ config }, { date, raw = "", source = "" }) {
  if (!source.startsWith("_") && !/^["']?date["']?:/m.test(raw)) return "";
  return (config.timezone ? date.clone().tz(config.timezone) : date).format("YYYY-MM-DD");
}

/** Hexo 8 misses a file that is added to a folder within an asset folder, until the post changes. @param {Hexo} hexo */
export async function addNestedAssets(hexo) {
  if (!hexo.config.post_asset_folder) return;
  const assets = hexo.model("PostAsset");
  const files = hexo
    .model("Cache")
    .toArray()
    .map(({ _id }) => _id);
  for (const post of postsOf(hexo).filter(({ asset_dir: folder }) => folder)) {
    const start = `${within(hexo.base_dir, String(post.asset_dir))}/`;
    for (const id of files.filter((each) => each.startsWith(start) && !assets.findById(each))) {
      const slug = id.slice(start.length);
      if (!isExcluded(hexo, slug) && !hexo.render.isRenderable(slug))
        await assets.save({ _id: id, slug, post: post._id, modified: true, renderable: false });
    }
  }
}

/** The first post that holds each address, since a search of all posts for each photo would take minutes.
 * @param {Post[]} posts */
function postsByAddress(posts) {
  const addresses = posts.flatMap((post) =>
    (post.content?.match(/<img\s[^>]*/gi) ?? []).flatMap((tag) =>
      Object.values(
        /** @type {{attribs: Attributes}} */ (parseDocument(`${tag}>`).firstChild ?? {}).attribs ?? {},
      ).map((value) => /** @type {const} */ ([value.trim(), post])),
    ),
  );
  return new Map(addresses.reverse());
}

/** @param {Hexo} hexo @param {import("./routes.js").Routes} routes @returns {import("../types").Site} */
export function siteOf(hexo, routes) {
  const [{ route, config }, { assets }] = [hexo, routes];
  const posts = new Map(postsOf(hexo).map((post) => [post.source, post]));
  /** Hexo goes on publishing a file that was excluded after it had been seen. @param {string} name */
  const isWanted = (name) => !(assets.get(name)?._id.startsWith("source/" + name) && isExcluded(hexo, name));
  /** @type {Map<string, Post> | undefined} */
  let byAddress;

  const root = encodePath(path.posix.join("/", decodePath(config.root), "/"));
  /** @type {Post[]} */
  const allPosts = hexo.locals.get("posts").toArray();
  const ownPages = new Map(
    [...allPosts, ...hexo.locals.get("pages").toArray()].map((post) => [route.format(post.path), post]),
  );

  return {
    origin: new URL(config.url).origin,
    root,
    title: String(config.title ?? ""),
    paths: route.list().filter(isWanted),
    isFinishedInPlace: false,
    projectFolder: hexo.base_dir,
    log: hexo.log,
    published: () => routes.published(),
    leftovers: () => routes.leftovers(),
    source: (name) => routes.source(name),
    publish: (name, content) => routes.publish(name, content),
    rewrite: (name, bytes) => routes.rewrite(name, bytes),
    replace: (name, content) => routes.replace(name, content),
    expect: (name, marks) => routes.expect(name, marks),
    postOfPhoto(source, page) {
      const post = ownPages.get(page.path) ?? (byAddress ??= postsByAddress(allPosts)).get(source);
      return (
        post && {
          path: route.format(post.path),
          title: String(post.title ?? ""),
          date: dateOf(hexo, post),
          isSecret: isSecret(post),
        }
      );
    },
    secretPosts: () =>
      [...ownPages]
        .filter(([, post]) => isSecret(post))
        .map(([path, post]) => ({ path, html: post.origin ?? post.content ?? "" })),
    authorOf({ attributes }, page) {
      const post = posts.get(attributes["data-source"]);
      const home = post && route.format(post.path);
      const isTag = "data-tag" in attributes;
      return {
        page: home,
        lang: post && String(post.lang ?? config.language),
        takesDefaults: isTag,
        places: (name) =>
          post && isTag
            ? placesOf(hexo, post, name)
            : [path.posix.join(path.posix.dirname(home ?? page.path), name)],
      };
    },
  };
}

/** Where Hexo publishes what is named from the post's asset folder, its own folder or source/.
 * @param {Hexo} hexo @param {Post} post @param {string} name */
function placesOf(hexo, post, name) {
  const assets = hexo.config.post_asset_folder ? post.asset_dir : undefined;
  const folders = [assets, post.full_source && path.dirname(post.full_source), hexo.source_dir];
  const places = folders.flatMap((folder) => {
    if (!folder) return [];
    const file = path.join(folder, name);
    const asset = assets ? within(assets, file) : "..";
    return asset.startsWith("..")
      ? within(hexo.source_dir, file)
      : `${post.path.replace(/\.html?$/, "")}/${asset}`;
  });
  // Last, as an <img> on its page would name it.
  return [...places, path.posix.join(path.posix.dirname(hexo.route.format(post.path)), name)];
}
