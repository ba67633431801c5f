// What the plugin publishes. A generator gives exact bytes, whereas Hexo renders or drops what lies under source/.
"use strict";

const fs = require("node:fs");
const { text } = require("node:stream/consumers");
const { picturesIn } = require("./albums.cjs");
const { siteUrl } = require("./urls.cjs");

/** @param {import("./types").Site} site @param {import("./types").Locals} locals */
function routes({ hexo, installed, checker, settings, rewards }, locals) {
  /** @type {Map<string, unknown>} */
  const found = new Map();
  for (const name of installed.files) {
    const file = checker.pathOf(name);
    if (name !== "index.html") found.set(`${settings.path}/${name}`, () => fs.createReadStream(file));
  }
  const albums = { ...settings.albums };
  for (const { _lightplay: made } of [...locals.posts.toArray(), ...locals.pages.toArray()]) {
    Object.assign(albums, made?.albums);
    for (const [name, html] of Object.entries(made?.rewards ?? {})) rewards.set(name, html);
    for (const [route, jpeg] of Object.entries(made?.posters ?? {}))
      found.set(route, Buffer.from(jpeg, "base64"));
  }
  for (const [route, album] of Object.entries(albums))
    found.set(route, JSON.stringify(picturesIn(hexo, album)));
  return Array.from(found, ([path, data]) => ({ path, data }));
}

/**
 * The games' page has two addresses, in case the site has its own page at the first. This comes last: only
 * then is that known, and no optimiser can take the page's styles away.
 * @param {import("./types").Site} site
 */
async function publishPage({ hexo, checker, settings }) {
  const page = fs.readFileSync(checker.pathOf("index.html"));
  const route = `${settings.path}/index.html`;
  const authors = hexo.route.get(route);
  hexo.route.set(`${settings.path}/play.html`, page);
  if (!authors) return void hexo.route.set(route, page);
  const script = `<script src="${siteUrl(hexo, `${settings.path}/forward.js`)}"></script>`;
  const html = await text(authors);
  hexo.route.set(
    route,
    /<\/head>/i.test(html) ? html.replace(/<\/head>/i, () => `${script}</head>`) : html + script,
  );
}

module.exports = { publishPage, routes };
