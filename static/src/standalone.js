// index.html: one game that fills the window, with the query's parameters as its attributes, or the collection.
(() => {
  document.currentScript?.parentElement?.remove(); // see index.html
  const ATTRIBUTES = LIGHTPLAY_ATTRIBUTES;
  const TEXTS = LIGHTPLAY_LINK_TEXTS;
  const query = new URLSearchParams(location.search);
  const blogMeta = document.querySelector("meta[name=lightplay-blog]")?.getAttribute("content");
  /** @type {Blog} */
  const blog = blogMeta ? JSON.parse(blogMeta) : { home: "", accent: "", attributes: {} };
  const setting = (/** @type {string} */ name) => query.get(name) ?? blog.attributes[name] ?? "";
  /** The page's own address, to which a `<base>` would not lead. @param {string} rest */
  const here = (rest) => new URL(rest, location.href).href;
  const isChinese = /^zh/i.test(setting("lang") || navigator.language);
  const text = (/** @type {string} */ key) => TEXTS[key][+isChinese];
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const game = document.createElement("lightplay-game");
  const given = Object.keys(ATTRIBUTES).filter((name) => query.has(name));
  // The blog's usual pictures are for cutting up, and give way to a link's.
  const hasOwnPictures = ["pictures", "album", "board", "boards"].some((name) => query.has(name));
  for (const [name, value] of Object.entries(blog.attributes))
    if (!(hasOwnPictures && /pictures|album/.test(name))) game.setAttribute(name, value);
  for (const name of given) game.setAttribute(name, String(query.get(name)));
  const choosesPuzzle = (/** @type {string} */ name) => ["puzzle", "deal"].includes(ATTRIBUTES[name].affects);
  if (given.some((name) => name === "name" || (name !== "game" && choosesPuzzle(name))))
    game.dataset.visit = "";
  const savesData = Reflect.get(navigator, "connection")?.saveData;
  const manifest = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=manifest]"));
  if (window === top) game.dataset.fillsPage = "true";
  // The reader has come for the games.
  if (window === top && !savesData && !query.has("load"))
    game.setAttribute("load", document.hidden ? "visible" : "eager");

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

  /** The game, or a question before it. @type {HTMLElement} */
  let games = game;

  /** Anyone can send a reader here with any query, so they are asked first. An iframe's query is the author's. */
  function askBeforeFetching() {
    const foreign = window === top ? given.filter((name) => foreignHosts(name).length) : [];
    if (!foreign.length) return;
    const hosts = [...new Set(foreign.flatMap(foreignHosts))].join(", ");
    const answer = (/** @type {string} */ key, /** @type {string[]} */ dropped) => {
      const onclick = () => {
        for (const name of dropped) game.removeAttribute(name);
        games.replaceWith((games = game));
      };
      return make("button", { onclick, className: key }, text(key));
    };
    const [before, after] = text("foreign").split("{}");
    const line = make("p", {}, before, make("strong", {}, hosts), after);
    games = make("section", { className: "question" }, line, answer("allow", []), answer("refuse", foreign));
  }

  const bar = make("nav", { className: "bar" });

  /** @param {boolean} isWall */
  function showBar(isWall) {
    const hasBlog = !!blog.title && window === top;
    const home =
      hasBlog && make("a", { href: blog.home, className: isWall ? "blog" : "blog back" }, String(blog.title));
    async function playLevels() {
      location.hash = "";
      showScreen();
      await Reflect.get(game, "ready");
      Reflect.get(game, "command").call(game, "play:jigsaw:campaign");
    }
    const toGames = isWall && make("a", { href: here("#"), className: "back" }, text("games"));
    const toLevels = isWall && make("button", { onclick: playLevels }, text("levels"));
    bar.replaceChildren(...[toGames, home, toLevels].filter((each) => each instanceof Element));
    if (bar.firstChild) main.before(bar);
    else bar.remove();
  }

  /** The collection needs no Python. @param {HashChangeEvent} [change] */
  function showScreen(change) {
    const photoLink = /#lightplay_\d+_c/;
    // A friend's photo has been closed, and the wall behind it stays.
    if (change && photoLink.test(change.oldURL) && !location.hash)
      history.replaceState(null, "", here("#collection"));
    const isWall =
      location.hash === "#collection" || photoLink.test(location.hash) || !!history.state?.lightplayPhoto;
    const shown = main.querySelector("lightplay-game,lightplay-collection,.question");
    if (shown && shown.matches("lightplay-collection") === isWall) return;
    const wall = document.createElement("lightplay-collection");
    for (const name of ["lang", "theme"]) if (setting(name)) wall.setAttribute(name, setting(name));
    wall.dataset.fillsPage = "true";
    shown?.remove();
    showBar(isWall);
    main.append(isWall ? wall : games);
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
    const script = new URL("service-worker.js", document.baseURI).href;
    const present = await serviceWorker.getRegistration(script);
    // A site's own worker for this very folder would be replaced.
    if (present?.scope === new URL(".", script).href && (present.active?.scriptURL ?? script) !== script)
      return;
    const loader = /** @type {HTMLScriptElement} */ (document.querySelector("script[src^='assets/loader.']"));
    const { scope } = await serviceWorker.register(script);
    // At /games the page lies outside /games/, and a reload would need the network. The host would drop a query.
    if (!location.href.startsWith(scope) && !location.search)
      history.replaceState(history.state, "", scope + location.hash);
    // What came before the service worker did. The list of an album is fetched by another thread.
    const seen = [
      ...performance.getEntriesByType("resource").map(({ name }) => name),
      blog.attributes.album ?? "",
    ];
    (await serviceWorker.ready).active?.postMessage({ loader: loader.src, seen });
  }
  addEventListener("lightplay:collection", (event) => {
    if (!event.defaultPrevented) location.hash = "collection";
    event.preventDefault();
  });
  addEventListener("lightplay:ready", () => {
    keepForOffline().catch(console.warn);
    if (location.hash === "#install") Reflect.get(game, "command").call(game, "install");
  });

  // A result that was shared from a frame leads to its `permalink`, whose fragment the frame does not get.
  try {
    if (query.has("permalink") && parent.location.hash)
      history.replaceState(null, "", here(parent.location.hash));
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
        location.replace(here(`?${query}`));
      };
      retry.replaceWith(playButton);
    });
  }

  if (isChinese) {
    document.documentElement.lang = "zh";
    document.title = "光影游戏";
    if (manifest) manifest.href = String(manifest.dataset.zh);
  }
  if (blog.title) document.title += ` · ${blog.title}`;
  document.documentElement.style.colorScheme = setting("theme");
  document.documentElement.dataset.theme = setting("theme");
  document.documentElement.style.setProperty("--lightplay-accent", blog.accent);
  for (const [theme, palette] of Object.entries(LIGHTPLAY_PALETTES))
    for (const name of ["background", "text"])
      document.documentElement.style.setProperty(`--${theme}-${name}`, palette[name]);
  offerOwnPage();
  askBeforeFetching();
  showScreen();
  addEventListener("hashchange", showScreen);
})();
