// A post before and after its tags are rendered. What they make is kept with it, in Hexo's own cache.
"use strict";

const { digest, originOf } = require("./urls.cjs");

// Hexo takes {% lightplay %} for the start of a block if "endlightplay" occurs anywhere in the post.
const INLINE_ALIAS = "lightplay_inline";
const OUR_TAGS = /{%-?\s*(lightplay|beam_board)/;
// A reward that holds no other. The tag's is loose: it has yet to be moved into its game.
const REWARD = /<template data-lightplay-reward(?:="")?( data-loose)?>((?:(?!<template)[^])*?)<\/template>/;
const HIDDEN = /<template data-lightplay-reward="(\w+)"><\/template>/g;
const GAME_END = "</lightplay-game>";

/** Of all but the post itself that decides what a tag gives. @param {import("./types").Site} site */
const stampOf = ({ hexo, installed, settings }) =>
  digest(JSON.stringify([installed.files, settings, hexo.config.url, hexo.config.root]));

/** Hexo renders a post again only when its file has changed. @param {import("./types").Site} site */
async function forgetStale(site) {
  const stamp = stampOf(site);
  for (const post of ["Post", "Page"].flatMap((name) => site.hexo.model(name).toArray())) {
    if (post.content === undefined || post._lightplay?.stamp === stamp || !OUR_TAGS.test(post.raw ?? ""))
      continue;
    post.content = undefined;
    if (!/^["']?excerpt["']?:/m.test(post.raw ?? "")) post.excerpt = undefined;
    await post.save?.();
  }
}

/** @param {import("./types").Site} site @param {import("./types").Post} post */
function prepare(site, post) {
  post._lightplay = { stamp: stampOf(site), albums: {}, posters: {}, rewards: {} };
  if (post.content?.includes("endlightplay"))
    post.content = post.content.replace(/({%-?\s*)lightplay(?![\w])/g, `$1${INLINE_ALIAS}`);
}

/**
 * Excerpts, feeds and search indexes are made from a post's content, so that holds only a reward's name.
 * @param {import("./types").Site} site @param {import("./types").Post} post
 */
function hideRewards({ rewards }, post) {
  // Where the tag was only quoted, it is still there.
  let html = (post.content ?? "").replaceAll(INLINE_ALIAS, "lightplay");
  for (let found; (found = REWARD.exec(html));) {
    const [whole, isLoose, reward] = found;
    const name = digest(reward);
    const hidden = `<template data-lightplay-reward="${name}"></template>`;
    const before = html.slice(0, found.index);
    const at = isLoose ? before.lastIndexOf(GAME_END) : before.length;
    if (at < 0 || (isLoose && before.slice(0, at).endsWith("</template>"))) {
      const cause = at < 0 ? "there is no game before it" : "the game before it already has a reward";
      throw new Error(`${post.source ?? "A post"}: {% on_win %}: ${cause}`);
    }
    html = before.slice(0, at) + hidden + before.slice(at) + html.slice(found.index + whole.length);
    rewards.set(name, reward);
    if (post._lightplay) post._lightplay.rewards[name] = reward;
  }
  post.content = html;
}

/** @param {import("./types").Post} post */
function keepRewardsOutOfExcerpt(post) {
  if (typeof post.excerpt === "string") post.excerpt = post.excerpt.replace(HIDDEN, "");
}

/** A feed needs whole addresses; a page must also work on a preview's host. @param {import("./types").Site | undefined} site @param {string} html */
function completePage(site, html) {
  if (!site || !html.includes("<lightplay-game")) return html;
  return html
    .replace(
      HIDDEN,
      (_, name) => `<template data-lightplay-reward>${site.rewards.get(name) ?? ""}</template>`,
    )
    .replace(/<a class="lightplay-still"[^]*?<\/a>/g, (still) =>
      still.replaceAll(`="${originOf(site.hexo)}/`, '="/'),
    );
}

module.exports = { INLINE_ALIAS, completePage, forgetStale, hideRewards, keepRewardsOutOfExcerpt, prepare };
