// index.html: one game that fills the window, with the query's parameters as its attributes.
(() => {
  const ATTRIBUTES = LIGHTPLAY_ATTRIBUTES;
  const TEXTS = LIGHTPLAY_LINK_TEXTS;
  const query = new URLSearchParams(location.search);
  const isChinese = /^zh/i.test(query.get("lang") || navigator.language);
  const text = (/** @type {string} */ key) => TEXTS[key][+isChinese];
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const game = document.createElement("lightplay-game");
  const given = Object.keys(ATTRIBUTES).filter((name) => query.has(name));
  for (const name of given) game.setAttribute(name, String(query.get(name)));
  const choosesPuzzle = (/** @type {string} */ name) => ["puzzle", "deal"].includes(ATTRIBUTES[name].affects);
  if (given.some((name) => name === "name" || (name !== "game" && choosesPuzzle(name))))
    game.dataset.visit = "";
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  const manifest = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=manifest]"));
  if (window === top) game.dataset.fillsPage = "true";
  // The reader has come for the games.
  if (window === top && !savesData && !query.has("load")) game.setAttribute("load", "visible");

  /** @param {string} tag @param {object} properties @param {(Node | string)[]} children */
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /** The other sites that an attribute could make the page fetch from. @param {string} name */
  function foreignHosts(name) {
    const value = ATTRIBUTES[name].holdsUrls ? String(query.get(name)) : "";
    // eslint-disable-next-line no-control-regex -- Python splits a list at these too
    const parts = value.split(/[\s\x1c-\x1f\x85，]+/).map((part) => part.replace(/^,+/, ""));
    return [value, ...parts]
      .map((url) => /** @type {HTMLAnchorElement} */ (make("a", { href: url.replace(/{\w+}/g, "0") })))
      .filter(({ host, origin }) => host && origin !== location.origin)
      .map(({ host }) => host);
  }

  /** Anyone can send a reader here with any query, so they are asked first. An iframe's query is the author's. */
  function askBeforeFetching() {
    const foreign = window === top ? given.filter((name) => foreignHosts(name).length) : [];
    if (!foreign.length) return main.append(game);
    const hosts = [...new Set(foreign.flatMap(foreignHosts))].join(", ");
    const answer = (/** @type {string} */ key, /** @type {string[]} */ dropped) => {
      const onclick = () => {
        for (const name of dropped) game.removeAttribute(name);
        question.replaceWith(game);
      };
      return make("button", { onclick, className: key }, text(key));
    };
    const [before, after] = text("foreign").split("{}");
    const line = make("p", {}, before, make("strong", {}, hosts), after);
    const question = make(
      "section",
      { className: "question" },
      line,
      answer("allow", []),
      answer("refuse", foreign),
    );
    main.append(question);
  }

  /** Safari keeps what another site's frame stores only until it quits. */
  function offerOwnPage() {
    if (window === top || !navigator.vendor.startsWith("Apple")) return;
    // eslint-disable-next-line compat/compat -- every Safari has it
    const topOrigin = String([...location.ancestorOrigins].pop());
    const [theirs, ours] = [topOrigin.replace(/^.*\/\/(www\.)?|:\d+$/g, ""), location.hostname];
    if (`.${ours}`.endsWith(`.${theirs}`) || `.${theirs}`.endsWith(`.${ours}`)) return;
    const anchor = make("a", { href: location.href, target: "_blank" }, text("leave"));
    main.before(make("p", { className: "framed" }, text("framed"), " ", anchor));
  }

  /** After the game has loaded, so that the two do not download the same files at once. */
  async function keepForOffline() {
    const { serviceWorker } = navigator;
    const isWanted = !savesData || matchMedia("(display-mode: standalone)").matches;
    if (!(manifest && serviceWorker && isWanted && window === top)) return;
    const script = new URL("service-worker.js", location.href).href;
    const present = await serviceWorker.getRegistration();
    // A site's own worker for this very folder would be replaced.
    if (present?.scope === new URL(".", script).href && (present.active?.scriptURL ?? script) !== script)
      return;
    const loader = /** @type {HTMLScriptElement} */ (document.querySelector("script[src^='assets/loader.']"));
    if (serviceWorker.controller?.scriptURL === script) serviceWorker.controller.postMessage(loader.src);
    await serviceWorker.register(script);
  }
  game.addEventListener("lightplay:ready", () => {
    keepForOffline().catch(console.warn);
    if (location.hash === "#install") Reflect.get(game, "command").call(game, "install");
  });

  // A result that was shared from a frame leads to its `permalink`, whose fragment the frame does not get.
  try {
    if (query.has("permalink") && parent.location.hash) history.replaceState(null, "", parent.location.hash);
  } catch {
    // The frame is on another site, and its results lead here.
  }

  // A shared board's link ends by naming its game, so one that does not may have been cut short.
  const [board, named] = [query.get("board"), query.get("game") ?? ""];
  if (board !== null && named !== "beam" && "beam".startsWith(named)) {
    game.setAttribute("game", "beam");
    game.addEventListener("lightplay:error", () => {
      const fault = game.shadowRoot?.querySelector('[data-kind="refusal"]');
      const [message, retry] = fault?.children ?? [];
      if (!retry) return;
      console.error(message.textContent);
      message.textContent = text("cut");
      const playButton = /** @type {HTMLElement} */ (retry.cloneNode());
      playButton.textContent = text("beam");
      playButton.onclick = () => {
        query.delete("board");
        query.set("game", "beam");
        location.replace(`?${query}`);
      };
      retry.replaceWith(playButton);
    });
  }

  if (isChinese) {
    document.documentElement.lang = "zh";
    document.title = "光影游戏";
    if (manifest) manifest.href = String(manifest.dataset.zh);
  }
  document.documentElement.style.colorScheme = query.get("theme") ?? "";
  offerOwnPage();
  askBeforeFetching();
})();
