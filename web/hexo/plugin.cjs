// Lightplay for Hexo: wires the plugin's parts into a site. The npm package and `lightplay hexo` both call it.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { Checker } = require("./checker.cjs");
const { removeLocations } = require("./location.cjs");
const posts = require("./posts.cjs");
const { publishPage, routes } = require("./routes.cjs");
const { readSettings } = require("./settings.cjs");
const { boardTag, gameTag, rewardTag } = require("./tags.cjs");
const { siteUrl } = require("./urls.cjs");

const HOME = path.join(__dirname, "..");
const CLAIMED = Symbol.for("lightplay");
const TWICE =
  "Lightplay is installed twice, and the npm package is in use. To finish the move, delete scripts/lightplay.js, " +
  "_lightplay/ and .lightplay-files. In place of --pictures, set `lightplay: album:` in _config.yml; " +
  "in place of --levels, write the boards in {% beam_board %}.";

/** @param {import("./types").Hexo} hexo */
module.exports = (hexo) => {
  // Hexo loads packages before scripts/.
  if (Reflect.get(hexo, CLAIMED)) return;
  Reflect.set(hexo, CLAIMED, true);
  // By then an earlier release under scripts/ has registered its names, and these replace them.
  hexo.extend.filter.register("after_init", () => {
    const other = path.join(hexo.base_dir, "_lightplay");
    if (fs.existsSync(other) && fs.realpathSync(other) !== HOME) {
      hexo.log.warn(TWICE);
      hexo.extend.injector.list().head_end.default?.delete(loaderTag(siteUrl(hexo, "games/lightplay.js")));
    }
    register(hexo);
  });
};

const loaderTag = (/** @type {string} */ url) => `<script src="${url}"></script>`;

/** @param {import("./types").Hexo} hexo */
function register(hexo) {
  const { filter, generator, tag } = hexo.extend;
  /** @type {import("./types").Installed} */
  const installed = require(path.join(HOME, "installed.json"));
  const checker = new Checker(path.join(HOME, "site"), installed);
  /** @type {import("./types").Site} */
  let site;
  /** @type {Promise<void> | undefined} */
  let settled;
  // Not while plugins load: Hexo would log a mistake and go on without us.
  const settle = () =>
    (settled ??= readSettings(hexo, checker).then((settings) => {
      site = { hexo, installed, checker, settings, rewards: new Map() };
      injectLoader(site);
    }));

  filter.register("before_generate", () => settle().then(() => posts.forgetStale(site)), 5);
  filter.register(
    "before_post_render",
    async (/** @type {import("./types").Post} */ post) => {
      await Promise.all([settle(), checker.start()]);
      posts.prepare(site, post);
    },
    20,
  );
  // Hexo cuts the excerpt at 10.
  filter.register("after_post_render", (post) => posts.hideRewards(site, post), 9);
  filter.register("after_post_render", posts.keepRewardsOutOfExcerpt, 100);
  filter.register("after_render:html", (html) => posts.completePage(site, html), 1);
  generator.register("lightplay", (locals) => routes(site, locals));
  filter.register("after_generate", () => removeLocations(site), 1);
  filter.register("after_generate", () => publishPage(site), 1000);

  /** @type {[name: string, render: import("./types").Tag, ends: boolean][]} */
  const tags = [
    ["lightplay", gameTag, false],
    [posts.INLINE_ALIAS, gameTag, false],
    ["lightplay_board", boardTag("lightplay_board"), true],
    ["beam_board", boardTag("beam_board"), true],
    ["on_win", rewardTag, true],
  ];
  for (const [name, render, ends] of tags) {
    tag.unregister(name);
    tag.register(
      name,
      function (args, body) {
        return render({ ...site, post: this }, args, body);
      },
      { ends },
    );
  }
}

/** On every page, since PJAX brings nothing new into <head>. Not deferred, so that a game has its height
 * before the first paint. @param {import("./types").Site} site */
function injectLoader({ hexo, settings }) {
  const url = siteUrl(hexo, `${settings.path}/lightplay.js`);
  const parts = [
    // A bundler may move the script, but not this.
    `<meta name="lightplay-loader" content="${url}">`,
    settings.accent && `<style>lightplay-game{--lightplay-accent:${settings.accent}}</style>`,
    loaderTag(url),
  ];
  hexo.extend.injector.register("head_end", parts.join(""));
}
