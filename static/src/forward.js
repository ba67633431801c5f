// For a site's own page at the games' address: sends share links and iframes on to the games.
(() => {
  const query = new URLSearchParams(location.search);
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  if (LIGHTPLAY_ATTRIBUTE_NAMES.split(" ").some((name) => query.has(name)))
    location.replace(new URL("play.html" + location.search, script.src));
})();
