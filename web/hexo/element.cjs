// A <lightplay-game> for checked attributes, with its posters, and a picture and a link for where no script runs.
"use strict";

const { albumOf } = require("./albums.cjs");
const { BLANK, digest, originOf, pictureUrls, siteUrl } = require("./urls.cjs");

/** @typedef {import("./types").Context} Context */

/** @param {Context} context @param {Attributes} checked @param {string[]} fromTag names; defaults are URLs already */
function element(context, checked, fromTag) {
  const { hexo, post } = context;
  const attributes = { ...checked };
  for (const name of fromTag) {
    if (/^(pictures|poster)/.test(name)) attributes[name] = pictureUrls(context, attributes[name]);
    if (name === "album")
      attributes.album = albumOf(context, attributes.album, post._lightplay?.albums ?? {});
  }
  if (!attributes.poster) Object.assign(attributes, drawnPosters(context, attributes));
  if (post.path) attributes.permalink ??= siteUrl(hexo, post.path.replace(/index\.html$/, ""));
  const markup = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<lightplay-game${markup.join("")}>${still(context, attributes)}</lightplay-game>`;
}

/** @param {Context} context @param {Attributes} attributes */
function drawnPosters({ hexo, checker, settings, post }, attributes) {
  const themes = attributes.theme
    ? { poster: attributes.theme }
    : { poster: "dark", "poster-light": "light" };
  /** @type {Attributes} */
  const urls = {};
  for (const [name, theme] of Object.entries(themes)) {
    const jpeg = checker.poster(attributes, theme, settings.accent)?.toString("base64");
    if (!jpeg || !post._lightplay) break;
    const route = `${settings.path}/posters/${digest(jpeg)}.jpg`;
    post._lightplay.posters[route] = jpeg;
    urls[name] = siteUrl(hexo, route);
  }
  return urls;
}

/** @param {Context} context @param {Attributes} attributes */
function still({ hexo, installed, settings, post }, attributes) {
  const games = Object.values(installed.games);
  const game = installed.games[attributes.game];
  // A picture that a game only uncovers is not to be given away.
  const shown = game && !game.takesPhotos ? "" : attributes.pictures;
  const photo = shown?.split(" ").find((url) => url && !BLANK.test(url));
  const stock = (game ?? games.find(({ isCover }) => isCover)).posters.dark;
  const picture = attributes.poster ?? photo ?? siteUrl(hexo, `${settings.path}/${stock}`);
  const isChinese = /^zh/i.test(String(attributes.lang ?? post.lang ?? hexo.config.language));
  const words = isChinese
    ? `在文章里玩${game?.title[1] ?? "光影游戏"}`
    : `Play ${game?.title[0] ?? "the puzzle"} in the post`;
  const whole = (/** @type {string} */ url) => escaped(/^\/(?!\/)/.test(url) ? originOf(hexo) + url : url);
  const image = `<img src="${whole(picture)}" alt="" loading="lazy" width="480"><br>`;
  return `<a class="lightplay-still" href="${whole(attributes.permalink ?? siteUrl(hexo, ""))}">${image}${escaped(words)}</a>`;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

module.exports = { element };
