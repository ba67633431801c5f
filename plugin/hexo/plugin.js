// Lightplay for Hexo: the tags give bare elements, and the finisher goes over the generated pages.

import { FEED, finishFeed } from "../core/feeds.js";
import { aFewAtATime, Finisher } from "../core/finisher.js";
import { mistakeEdit } from "../core/markup.js";
import { Mistake } from "../core/mistake.js";
import { COLLECTION, GAME, mayHaveGames, PAGE, pageBytes, readPage } from "../core/page.js";
import { readSettings } from "../core/settings.js";
import { edited } from "../core/text.js";
import { Routes } from "./routes.js";
import { addNestedAssets, postsOf, siteOf } from "./site.js";
import { CARRIER, foldRewards, MENTIONS_US, readTags, unloaded, withoutRewards } from "./tags.js";

/** @typedef {import("./types").Hexo} Hexo */
/** @typedef {import("./types").Post} Post */

// Raise it when a tag gives other markup. Hexo renders a post again only when its file has changed.
const FORMAT = 2;

/** @param {Hexo} hexo */
export function register(hexo) {
  const { filter, tag } = hexo.extend;
  tag.register(CARRIER, ([word]) => unloaded(word)[0]);
  tag.register("lightplay_collection", () => `<${COLLECTION}></${COLLECTION}>`);
  filter.register("before_generate", () => forgetOtherFormats(hexo), 5);
  // Hexo highlights code, and later cuts the excerpt, at 10.
  filter.register("before_post_render", (post) => void (mentionsUs(post) && readTags(post)), 9);
  filter.register("after_post_render", keepMarkup, 9);
  filter.register("after_post_render", completePost, 100);
  filter.register("before_generate", () => addNestedAssets(hexo), 100);

  filter.register("server_middleware", (app) => app.use(untilGenerated(hexo)), 1);
  const events = holdableEvents(hexo.route);
  /** @type {Map<string, string>} */
  const resealed = new Map();
  /** @type {(() => Promise<void>) | undefined} */
  let lastStep;
  filter.register("before_generate", events.hold, 1);
  filter.register(
    "after_render:html",
    (html) => [...resealed].reduce((text, pair) => text.replace(pair[0], () => pair[1]), html),
    1,
  );
  // Before any plugin that minifies pages or pictures.
  filter.register("after_generate", async () => void (lastStep = await finishSite(hexo, resealed)), 1);
  filter.register("after_generate", () => lastStep?.(), 1000);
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

/** `hexo server` has a page's route before the page is finished, so a request for one waits. Hexo fires no event
 * when it fails to generate. @param {Hexo} hexo */
function untilGenerated(hexo) {
  const generate = hexo._generate.bind(hexo);
  /** @type {Promise<unknown>} */
  let generated = Promise.resolve();
  hexo._generate = (options) => {
    const run = generate(options);
    generated = Promise.allSettled([generated, run]).then(() => {});
    return run;
  };
  /** @type {(request: {url: string}, response: unknown, next: () => void) => unknown} */
  return ({ url }, _, next) => (/^[^?]*(\/|\.html?)(\?|$)/.test(url) ? generated.then(() => next()) : next());
}

/** Gives the step that must come after all other plugins. @param {Hexo} hexo @param {Map<string, string>} resealed */
async function finishSite(hexo, resealed) {
  const isPreview = hexo.extend.console.alias[hexo.env.cmd] === "server";
  const routes = new Routes(hexo, isPreview);
  const site = siteOf(hexo, routes);
  const pages = site.paths.filter((name) => PAGE.test(name));
  const finisher = await start(hexo, site).catch((error) => {
    if (!(isPreview && error instanceof Mistake)) throw error;
    hexo.log.error(error.message);
    for (const name of pages)
      routes.rewriteOnRequest(name, async (bytes) => showing(error.message, readPage(name, bytes)));
  });
  if (!finisher) return undefined;

  /** @param {string} name @param {Buffer} bytes */
  const finish = (name, bytes) => {
    if (FEED.test(name)) return finishFeed(finisher, name, bytes);
    const page = readPage(name, bytes);
    const hasOurs = page.games.length > 0 || page.html.includes(`<${COLLECTION}`);
    return finisher.finish(page, { withLoader: hasOurs || !routes.assets.has(name) });
  };
  const names = [...pages, ...site.paths.filter((name) => FEED.test(name) && !routes.assets.has(name))];
  await preparePosts(hexo, finisher, resealed);
  if (isPreview) names.forEach((name) => routes.rewriteOnRequest(name, (bytes) => finish(name, bytes)));
  else if (!finisher.mistakes.size) {
    await finisher.prepare(pages, async (name) => {
      const bytes = await site.source(name).read();
      return mayHaveGames(bytes) ? readPage(name, bytes) : undefined;
    });
    await aFewAtATime(names, async (name) => {
      const bytes = await site.source(name).read();
      if (bytes.length) site.rewrite(name, await finish(name, bytes));
    });
  }

  return async () => {
    routes.undoMinifiers();
    const finishAll = () => aFewAtATime(pages, async (name) => void (await site.source(name).read()));
    await finisher.complete(isPreview ? finishAll : undefined).finally(() => finisher.saveCache());
    const mistakes = [...finisher.mistakes];
    if (isPreview) mistakes.forEach((mistake) => hexo.log.error(mistake));
    else if (mistakes.length) throw new Mistake(mistakes.join("\n"));
    else finisher.remember();
  };
}

/** @param {Hexo} hexo @param {import("../types").Site} site */
async function start({ config, base_dir: base, source_dir: source }, site) {
  const label = "_config.yml: lightplay";
  // YAML takes such a space as part of a key, which then stands beside `lightplay` and not under it.
  if (config.lightplay === null && Object.keys(config).some((key) => /^[\u00a0\u3000]/.test(key)))
    throw new Mistake(
      `${label}: a line under it is indented with a no-break or full-width space; type plain ones`,
    );
  return Finisher.start(site, readSettings(config.lightplay, label, [base, source]));
}

/** First, and in their order, so that a game is known whole and by one name wherever it is shown.
 * @param {Hexo} hexo @param {Finisher} finisher @param {Map<string, string>} resealed */
async function preparePosts(hexo, finisher, resealed) {
  const posts = postsOf(hexo);
  const pageOf = (/** @type {Post} */ post, html = "") =>
    readPage(hexo.route.format(post.path), Buffer.from(html));
  await finisher.prepare(posts, async (post) => pageOf(post, post._lightplay?.markup));
  resealed.clear();
  // A plugin has encrypted these, so their games must be finished before it does so again.
  for (const post of posts.filter((each) => hasGame(each._lightplay?.markup) && !hasGame(each.content))) {
    const _finish = async (/** @type {string} */ html) =>
      String(await finisher.finish(pageOf(post, html), { withLoader: false }));
    const again = Object.assign(Object.create(post), { content: post._content, _finish });
    resealed.set(String(post.content), String((await hexo.post.render(post.full_source, again)).content));
  }
}

/** @param {string} mistake @param {import("../types").Page} page */
const showing = (mistake, page) =>
  pageBytes(
    page,
    edited(
      page.html,
      page.games.map((game) => mistakeEdit(game, mistake)),
    ),
  );
