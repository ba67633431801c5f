// index.html: one game that fills the window, with the query's parameters as its attributes.
(() => {
  const query = new URLSearchParams(location.search);
  const game = document.createElement("lightplay-game");
  for (const name of LIGHTPLAY_ATTRIBUTES) {
    const value = query.get(name);
    if (value !== null) game.setAttribute(name, value);
  }
  const page = document.documentElement;
  if (/^zh/i.test(query.get("lang") || navigator.language)) {
    page.lang = "zh";
    document.title = "光影游戏";
  }
  if (game.hasAttribute("theme")) page.dataset.theme = String(query.get("theme"));
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.appendChild(game);
})();
