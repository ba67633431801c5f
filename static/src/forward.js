// For a site's own page at the games' address: sends share links and iframes on to the games.
(() => {
  const query = new URLSearchParams(location.search);
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  if (!LIGHTPLAY_ATTRIBUTE_NAMES.split(" ").some((name) => query.has(name))) return;
  // A host that redirects it to an address of its liking may drop the query.
  const page = new URL("play.html", script.src);
  fetch(page)
    .then(
      (answer) => (answer.ok ? answer.url : page),
      () => page,
    )
    .then((address) => location.replace(address + location.search));
})();
