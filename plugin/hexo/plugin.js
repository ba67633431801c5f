// Lightplay for Hexo: the tags give bare elements, and the finisher goes over the generated pages.

import { buffer } from "node:stream/consumers";
import { Finisher } from "../core/finisher.js";
import { withForwarding } from "../core/games.js";
import { mistakeEdit } from "../core/markup.js";
import { Mistake } from "../core/mistake.js";
import { GAME, pageBytes, readPage } from "../core/page.js";
import { readSettings } from "../core/settings.js";
import { edited } from "../core/text.js";
import { finishFeed } from "./feeds.js";
import { addNestedAssets, postsOf, readRoute, siteOf } from "./site.js";
import { CARRIER, foldRewards, MENTIONS_US, readTags, unloaded, withoutRewards } from "./tags.js";

/** @typedef {import("./types").Hexo} Hexo */
/** @typedef {import("./types").Post} Post */
/** @typedef {(route: string, bytes: Buffer) => Promise<Buffer>} Finish */

// Raise it when a tag gives other markup. Hexo renders a post again only when its file has changed.
const FORMAT = 1;
const PAGE = /\.html?$/;
const FEED = /\.xml$/;

/** @param {Hexo} hexo */
export function register(hexo) {
  const { filter, tag } = hexo.extend;
  tag.register(CARRIER, ([word]) => unloaded(word)[0]);
  filter.register("before_generate", () => forgetOtherFormats(hexo), 5);
  // Hexo highlights code, and later cuts the excerpt, at 10.
  filter.register("before_post_render", (post) => void (mentionsUs(post) && readTags(post)), 9);
  filter.register("after_post_render", keepMarkup, 9);
  filter.register("after_post_render", completePost, 100);
  filter.register("before_generate", () => addNestedAssets(hexo), 100);

  const events = holdableEvents(hexo.route);
  /** @type {Map<string, string>} */
  const resealed = new Map();
  /** @type {(() => Promise<void>) | undefined} */
  let publishLast;
  filter.register("before_generate", events.hold, 1);
  filter.register(
    "after_render:html",
    (html) => [...resealed].reduce((text, pair) => text.replace(pair[0], () => pair[1]), html),
    1,
  );
  // Before any plugin that minifies pages or pictures.
  filter.register("after_generate", async () => void (publishLast = await finishSite(hexo, resealed)), 1);
  filter.register("after_generate", () => publishLast?.(), 1000);
  filter.register("after_generate", events.release, 1001);
}

const mentionsUs = (/** @type {Post} */ post) => MENTIONS_US.test(post.raw ?? post.content ?? "");

const hasGame = (html = "") => html.includes(`<${GAME}`);

/** @param {Hexo} hexo */
async function forgetOtherFormats(hexo) {
  for (const post of [...hexo.model("Post").toArray(), ...hexo.model("Page").toArray()]) {
    if (post.content === undefined || post._lightplay?.format === FORMAT || !mentionsUs(post)) continue;
    post.content = undefined;
    if (!/^["']?excerpt["']?:/m.test(post.raw ?? "")) post.excerpt = undefined;
    await post.save();
  }
}

/** @param {Post} post */
function keepMarkup(post) {
  if (mentionsUs(post)) post._lightplay = { format: FORMAT, markup: foldRewards(post) };
}

/** @param {Post} post */
async function completePost(post) {
  if (typeof post.excerpt === "string") post.excerpt = withoutRewards(post.excerpt);
  if (post._finish) post.content = await post._finish(post.content ?? "");
}

/** `generate --watch` writes a route as soon as it is set, which would be before its location is removed.
 * @param {Hexo["route"]} route */
function holdableEvents(route) {
  /** @type {Set<string>} */
  const touched = new Set();
  const { emit } = route;
  return {
    hold: () => void (route.emit = (_, path) => touched.add(path)),
    release() {
      route.emit = emit;
      for (const path of touched) route.emit(route.get(path) ? "update" : "remove", path);
      touched.clear();
    },
  };
}

/** Gives the step that must come after all other plugins. @param {Hexo} hexo @param {Map<string, string>} resealed */
async function finishSite(hexo, resealed) {
  const isPreview = hexo.extend.console.alias[hexo.env.cmd] === "server";
  const site = siteOf(hexo);
  const routes = site.paths.filter(
    (route) => PAGE.test(route) || (FEED.test(route) && !site.isCopied(route)),
  );
  const finishRoutes = (/** @type {Finish} */ finish) =>
    Promise.all(routes.map((route) => (isPreview ? finishOnRequest : finishNow)(hexo, route, finish)));

  let settings, finisher;
  try {
    settings = readSettings(hexo.config.lightplay, "_config.yml: lightplay", [
      hexo.base_dir,
      hexo.source_dir,
    ]);
    finisher = await Finisher.start(site, settings);
  } catch (error) {
    if (!(isPreview && error instanceof Mistake)) throw error;
    hexo.log.error(error.message);
    return void (await finishRoutes(async (route, bytes) => showing(error.message, readPage(route, bytes))));
  }
  await preparePosts(hexo, finisher, resealed);
  if (isPreview || !finisher.mistakes.size) await finishRoutes(finishing(finisher, site.isCopied));
  const mistakes = [...finisher.mistakes];
  if (mistakes.length && !isPreview) throw new Mistake(mistakes.join("\n"));
  await finisher.cleanPictures();
  if (!isPreview) finisher.remember();
  mistakes.forEach((mistake) => hexo.log.error(mistake));
  return publishGamesPage.bind(null, hexo, settings.path, finisher);
}

/** First, and in their order, so that a game is known whole and by one name wherever it is shown.
 * @param {Hexo} hexo @param {Finisher} finisher @param {Map<string, string>} resealed */
async function preparePosts(hexo, finisher, resealed) {
  const posts = postsOf(hexo);
  const pageOf = (/** @type {Post} */ post, html = "") =>
    readPage(hexo.route.format(post.path), Buffer.from(html));
  await finisher.prepare(posts.map((post) => pageOf(post, post._lightplay?.markup)));
  resealed.clear();
  // A plugin has encrypted these, so their games must be finished before it does so again.
  for (const post of posts.filter((each) => hasGame(each._lightplay?.markup) && !hasGame(each.content))) {
    const _finish = async (/** @type {string} */ html) => {
      const page = pageOf(post, html);
      await finisher.prepare([page]);
      return finisher.finish(page, { withLoader: false }).toString();
    };
    const again = Object.assign(Object.create(post), { content: post._content, _finish });
    resealed.set(String(post.content), String((await hexo.post.render(post.full_source, again)).content));
  }
}

/** @param {Finisher} finisher @param {(route: string) => boolean} isCopied @returns {Finish} */
const finishing = (finisher, isCopied) => async (route, bytes) => {
  if (FEED.test(route)) return bytes.includes(GAME) ? finishFeed(finisher, route, bytes) : bytes;
  const page = readPage(route, bytes);
  const withLoader = page.games.length > 0 || !isCopied(route);
  await Promise.all([finisher.prepare([page]), withLoader && finisher.preparePhotos(page)]);
  return finisher.finish(page, { withLoader });
};

/** @param {string} mistake @param {import("../types").Page} page */
const showing = (mistake, page) =>
  pageBytes(
    page,
    edited(
      page.html,
      page.games.map((game) => mistakeEdit(game, mistake)),
    ),
  );

/** A layout that fails is left for Hexo to report. @param {Hexo} hexo @param {string} route @param {Finish} finish */
async function finishNow(hexo, route, finish) {
  const bytes = await readRoute(hexo, route).catch(() => undefined);
  if (bytes) hexo.route.set(route, await finish(route, bytes));
}

/** A preview renders only the pages that are asked for. @param {Hexo} hexo @param {string} route @param {Finish} finish */
function finishOnRequest(hexo, route, finish) {
  const unread = /** @type {NodeJS.ReadableStream} */ (hexo.route.get(route));
  /** @type {Promise<Buffer> | undefined} */
  let finished;
  hexo.route.set(route, () => (finished ??= buffer(unread).then((bytes) => finish(route, bytes))));
}

/**
 * The games' page has two addresses, in case the site has its own page at the first. It comes last, so that no
 * optimiser takes its styles away.
 * @param {Hexo} hexo @param {string} folder @param {Finisher} finisher
 */
async function publishGamesPage(hexo, folder, finisher) {
  const [page, address, route] = [finisher.gamesPage, finisher.gamesAddress(""), `${folder}/index.html`];
  hexo.route.set(`${folder}/play.html`, page);
  hexo.route.set(
    route,
    hexo.route.get(route) ? withForwarding(String(await readRoute(hexo, route)), address) : page,
  );
}
