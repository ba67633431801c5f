// Lightplay for Hexo. `lightplay hexo` writes this file and _lightplay/, and replaces them on an update.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

const home = path.join(hexo.base_dir, "_lightplay");
/** @type {import("./types").Installed} */
const installed = require(path.join(home, "installed.json"));
/** @type {typeof import("./tags.cjs")} */
const { boardTag, gameTag } = require(path.join(home, "tags.cjs"));
/** @type {typeof import("./urls.cjs")} */
const { siteUrl } = require(path.join(home, "urls.cjs"));

// A generator publishes exact bytes, whereas Hexo renders or drops what lies under source/.
hexo.extend.generator.register("lightplay", (locals) => {
  const ownPage = locals.pages.some((page) => page.path === "games/index.html");
  return installed.files
    .filter((name) => !(ownPage && name === "index.html"))
    .map((name) => {
      const file = path.join(home, "site", name);
      if (!fs.existsSync(file)) {
        throw new Error(`${file} is missing. Run \`lightplay hexo\` again, and commit all of _lightplay/.`);
      }
      return { path: `games/${name}`, data: () => fs.createReadStream(file) };
    });
});

// On every page, since PJAX brings nothing new into <head>. Not deferred, so that a game has its
// height before the first paint.
hexo.extend.injector.register("head_end", `<script src="${siteUrl(hexo, "games/lightplay.js")}"></script>`);

hexo.extend.tag.register("lightplay", function (args) {
  return gameTag({ hexo, installed, post: this }, args);
});

hexo.extend.tag.register(
  "lightplay_board",
  function (args, body) {
    return boardTag({ hexo, installed, post: this }, args, body);
  },
  { ends: true },
);
