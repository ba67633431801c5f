// index.html: one game that fills the window, with the query's parameters as its attributes.
(() => {
  const query = new URLSearchParams(location.search);
  const game = document.createElement("lightplay-game");
  for (const name of LIGHTPLAY_ATTRIBUTES) {
    const value = query.get(name);
    if (value !== null) game.setAttribute(name, value);
  }
  const page = document.documentElement;
  const isChinese = /^zh/i.test(query.get("lang") || navigator.language);

  // A shared board's link ends by naming its game, so one that does not may have been cut short.
  const [board, named] = [query.get("board"), query.get("game") ?? ""];
  if (board !== null && named !== "beam" && "beam".startsWith(named)) {
    game.setAttribute("game", "beam");
    game.addEventListener("lightplay:error", () => {
      const fault = game.shadowRoot?.querySelector('[data-kind="refusal"]');
      const [message, retry] = fault?.children ?? [];
      if (!retry) return;
      console.error(message.textContent);
      message.textContent = LIGHTPLAY_LINK_FAULT[+isChinese];
      const wayIn = /** @type {HTMLElement} */ (retry.cloneNode());
      wayIn.textContent = isChinese ? "玩光路解谜" : "Play Beam";
      wayIn.onclick = () => {
        query.delete("board");
        query.set("game", "beam");
        location.replace(`?${query}`);
      };
      retry.replaceWith(wayIn);
    });
  }

  if (isChinese) {
    page.lang = "zh";
    document.title = "光影游戏";
  }
  if (game.hasAttribute("theme")) page.dataset.theme = String(query.get("theme"));
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.appendChild(game);
})();
