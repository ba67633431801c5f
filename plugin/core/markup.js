// What the finisher writes into a page.

import { INSTALLED } from "./games.js";
import { ELSEWHERE, GAME, REWARD } from "./page.js";
import { escapeHtml, startTag } from "./text.js";

/** @typedef {import("../types").Edit} Edit */
/** @typedef {import("../types").Game} Game */

// What finishing changed, so that a second run starts from what the author wrote.
const WRITTEN = "data-written";
// What a tag says about itself.
const OF_THE_TAG = ["data-source", "data-line", "data-tag", "data-page", "data-site"];
const LOADER =
  /<meta name="lightplay-loader" content="[^"]*"[^>]*>(?:<meta name="lightplay-photos" content="[^"]*">)?(<style>lightplay-game[{,][^<]*<\/style>)?(<script src="[^"]*lightplay\.js"><\/script>)?/;

/** @param {Game} game */
export const wasFinished = (game) => WRITTEN in game.attributes;

/** Less what an earlier run added. @param {string} html */
export const withoutLoader = (html) => html.replace(LOADER, "");

const isChinese = (/** @type {string} */ lang) => /^zh/i.test(lang);

/** @param {{attributes: Attributes}} game @returns {Attributes} */
export function asWritten({ attributes: { [WRITTEN]: changed = "{}", ...attributes } }) {
  const entries = Object.entries({ ...attributes, ...JSON.parse(changed) });
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

/**
 * @param {Game} game @param {Attributes} finished
 * @param {{still: string, lang: string, hasReward: boolean, asKept?(value: string): string}} details a page that may be
 *   finished again keeps what the author wrote, as `asKept` gives it
 * @returns {Edit[]}
 */
export function gameEdits(game, finished, { still, lang, hasReward, asKept }) {
  const written = asWritten(game);
  const isTag = "data-tag" in written;
  // In the order of their names, which is the same in every run.
  const ours = Object.fromEntries(Object.entries(finished).sort());
  const others = Object.entries(isTag ? {} : written).filter(
    ([name]) => !(name in ours || OF_THE_TAG.includes(name)),
  );
  const attributes = { ...Object.fromEntries(others), ...ours };
  const changed = Object.keys({ ...written, ...attributes }).filter(
    (name) => written[name] !== attributes[name],
  );
  if (asKept)
    attributes[WRITTEN] = JSON.stringify(
      Object.fromEntries(
        changed.sort().map((name) => [name, name in written ? asKept(written[name]) : null]),
      ),
    );
  const children = [
    isTag ? stillHtml(finished, still, lang) : "",
    hasReward && !game.reward && finished.permalink ? linkToReward(finished.permalink, lang) : "",
  ];
  return [
    { start: game.start, end: game.inner.start, text: startTag(GAME, attributes) + children.join("") },
    ...game.added.map((range) => ({ ...range, text: "" })),
  ];
}

/** A picture and a link, for where no script runs. @param {Attributes} attributes @param {string} picture @param {string} lang */
export function stillHtml({ game, permalink = "" }, picture, lang) {
  const [english, chinese] = INSTALLED.games[game]?.title ?? ["the puzzle", "光影游戏"];
  const words = isChinese(lang) ? `在文章里玩${chinese}` : `Play ${english} in the post`;
  const image = startTag("img", { src: picture, alt: "", loading: "lazy", width: "480" });
  return `${startTag("a", { class: "lightplay-still", href: permalink })}${image}<br>${escapeHtml(words)}</a>`;
}

/** For a game in an excerpt. @param {string} permalink @param {string} lang */
function linkToReward(permalink, lang) {
  const link = startTag("a", { href: `${permalink}#lightplay-reward` });
  const words = isChinese(lang) ? "去文章里看奖励" : "See your reward in the post";
  return `<template ${REWARD} ${ELSEWHERE}><p>${link}${words}</a></p></template>`;
}

/** For a preview. @param {import("../types").Range} range @param {string} mistake @returns {Edit} */
export function mistakeEdit({ start, end }, mistake) {
  const style =
    "display:block;margin:1em 0;padding:1em;border-left:4px solid #ff6b6b;border-radius:8px;" +
    "background:#2b1a1f;color:#ffe3e3;font:14px/1.6 ui-monospace,monospace;text-align:left;overflow-wrap:anywhere";
  const tag = startTag("span", { class: "lightplay-mistake", role: "alert", style });
  return { start, end, text: `${tag}<b>Lightplay</b><br>${escapeHtml(mistake)}</span>` };
}

/**
 * On every page, since a router brings nothing new into <head>. Not deferred, so that a game has its height
 * before the first paint.
 * @param {import("../types").Page} page @param {string} folder the games' address
 * @param {{accent: string, photos: string, title?: string}} site `photos` is a selector
 * @returns {Edit[]}
 */
export function loaderEdits(page, folder, { accent, photos, title }) {
  const url = `${folder}lightplay.js`;
  const earlier = LOADER.exec(page.html);
  const start = earlier?.index ?? page.head ?? page.games[0]?.start;
  const hasScript = !earlier?.[2] && page.scripts.includes(url);
  const parts = [
    // A bundler may move the script, but not this.
    startTag("meta", { name: "lightplay-loader", content: url, ...(title && { "data-site": title }) }),
    photos &&
      !withoutLoader(page.html).includes('name="lightplay-photos"') &&
      startTag("meta", { name: "lightplay-photos", content: photos }),
    accent && `<style>lightplay-game,lightplay-collection{--lightplay-accent:${accent}}</style>`,
    hasScript ? "" : `${startTag("script", { src: url })}</script>`,
  ];
  return start === undefined
    ? []
    : [{ start, end: start + (earlier?.[0].length ?? 0), text: parts.filter(Boolean).join("") }];
}
