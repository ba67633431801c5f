// Hexo runs a plugin's entry where `import()` does not work; here it does.
"use strict";

module.exports = async (/** @type {import("./types").Hexo} */ hexo) =>
  (await import("./plugin.js")).register(hexo);
