// The loader: the element and the hooks. It is on every page of a blog, so all else loads on demand,
// and its syntax is old enough for a browser that cannot play to say so.
(() => {
  const TAG = "lightplay-game";
  // Not `window.Lightplay`: a heading with that id would answer to the name.
  if (customElements.get(TAG)) return;

  const ATTRIBUTES = LIGHTPLAY_ATTRIBUTE_NAMES.split(" ");
  const PLAYER = LIGHTPLAY_PLAYER;
  const [TOO_OLD, UNREACHABLE, UPDATED] = LIGHTPLAY_LOADER_FAULTS;

  /** The height that the puzzle needs is known before anything loads, so the page never shifts.
   * @param {Element} element */
  function reserveRoom(element) {
    const given = (/** @type {string} */ name) => element.getAttribute(name) || "";
    const board = given("boards") ? "" : given("board").replace(/[ \t\r]/g, "");
    const rows = board.split(/[\n,，]/).filter((row) => row && !/[:：;]/.test(row));
    const [across, down] = /** @type {string[]} */ ((given("pictures") && given("size").match(/\d+/g)) || []);
    // A site's build gives the photo's height divided by its width as `data-shape`.
    const tall = Math.max(0.34, +given("data-shape") || +down / +across || 1);
    // The extra px are for Beam's rack of pieces, or for Jigsaw's tray. A board's rim adds 0.6 cells.
    const canvas = rows[0]
      ? `min(100%/${rows[0].length + 0.6},104px)*${rows.length + 0.6} + ${/stock/i.test(board) ? 64 : 0}px`
      : `100%*${tall} + ${given("boards") || /beam/i.test(given("game")) ? 40 : 160}px`;
    // The host's pseudo-element gives a width where a container shrinks to fit. The room's gives a height
    // that follows the width; an author's height is no valid `content`, and so removes it.
    return (
      ":host{display:block!important;width:100%;margin:1em 0}" +
      ":host([hidden]){display:none!important}" +
      ':host:before{content:"";display:grid;grid:0/minmax(240px,640px)}' +
      ".room{all:initial;display:block;visibility:inherit;position:relative;height:var(--lightplay-height)}" +
      ".room>*{position:absolute;inset:0;margin:auto}" +
      '.room:before{content:var(--lightplay-height,"");display:block;padding-top:clamp(280px,' +
      `min(${canvas} + max(144px,14rem - 80px),100${CSS.supports("top", "1svh") ? "s" : ""}vh - 24px),` +
      "clamp(720px,45rem,1000px))}"
    );
  }

  /** @typedef {Element | string | null | undefined} Container */
  /** @param {Container} [container] */
  const find = (container) => (typeof container === "string" ? document.querySelector(container) : container);

  // A bundler may have moved this script away from its files. `currentScript` is null in a module.
  const loaderMeta = /** @type {HTMLMetaElement} */ (find("meta[name=lightplay-loader]"));
  const base = loaderMeta
    ? new URL(loaderMeta.content, document.baseURI).href
    : /** @type {HTMLScriptElement} */ (document.currentScript || find("[src*='lightplay.js']")).src;
  /** @type {Set<GameElement>} */
  const mounted = new Set();
  /** @type {Promise<typeof import("./page/player.js")> | null | undefined} */
  let playerModule;
  let attempts = 0;
  const ignore = () => {};
  const load = (/** @type {string} */ name) => import(new URL(name, base).href);

  function loadPlayerModule() {
    if (!playerModule) {
      playerModule = new Promise((resolve, reject) => {
        setTimeout(reject, LIGHTPLAY_STALL_MS);
        // A browser remembers a failed import, so each retry needs an address of its own.
        load(PLAYER + (attempts++ ? "?" + attempts : "")).then(resolve, reject);
      });
      playerModule.catch(() => (playerModule = null));
    }
    return playerModule;
  }

  /** @param {Node} parent @param {string} tag @param {string} className */
  const add = (parent, tag, className) =>
    parent.appendChild(Object.assign(document.createElement(tag), { className }));

  /** An element's state from being mounted until it is removed, given another puzzle or retried.
   * @typedef {{_ready: Promise<GameElement>, _resolve(): void, _reject(error: Error): void, _begun?: boolean,
   *            _player?: ReturnType<typeof import("./page/player.js").start>, _state?: GameState}} Lifecycle */

  /** @param {GameElement} element */
  function newLifecycle(element) {
    const lifecycle = /** @type {Lifecycle} */ ({});
    lifecycle._ready = new Promise((resolve, reject) => {
      lifecycle._resolve = () => resolve(element);
      lifecycle._reject = reject;
    });
    lifecycle._ready.catch(ignore);
    return lifecycle;
  }

  class GameElement extends HTMLElement {
    constructor() {
      super();
      this._lifecycle = newLifecycle(this);
      this._root = this.attachShadow({ mode: "open" });
      this._room = add(this._root, "div", "room");
    }

    get ready() {
      return this._lifecycle._ready;
    }

    get canvas() {
      return this._room.querySelector("canvas");
    }

    /** @returns {GameState} */
    get state() {
      return (
        this._lifecycle._state ||
        Object.freeze({
          game: this.getAttribute("game"),
          level: +(/** @type {string} */ (this.getAttribute("level"))) || null,
          moves: 0,
          phase: "loading",
          busy: false,
          board: null,
        })
      );
    }

    /** @param {string} name */
    async command(name) {
      const player = this._lifecycle._player;
      return player && player.command(name);
    }

    connectedCallback() {
      if (!this._lifecycle._begun && this.isConnected) this._start(false);
    }

    disconnectedCallback() {
      // A theme that only moves the element has put it back by then.
      queueMicrotask(() => this.isConnected || this._stop());
    }

    /** @param {string} name @param {string | null} before @param {string | null} after */
    attributeChangedCallback(name, before, after) {
      const player = this._lifecycle._player;
      // Until there is a player, nothing has read the attributes.
      if (player && before !== after && !player.followAttribute(name)) this._restart(player.isRequested);
    }

    /** @param {boolean} atOnce */
    _start(atOnce) {
      const lifecycle = this._lifecycle;
      lifecycle._begun = true;
      mounted.add(this);
      // The cover needs only this. The player checks the browser's other features.
      if (!this._root.adoptedStyleSheets) return this._showPlainFault(TOO_OLD);
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(reserveRoom(this));
      this._root.adoptedStyleSheets = [sheet];
      add(this._room, "progress", "").setAttribute("aria-label", "Lightplay");
      const retry = () => this._restart(true);
      // A game below the view takes no share of the network from the post's own pictures.
      new Promise((resolve) => {
        if (
          document.readyState === "complete" ||
          /eager|#lightplay_/.test(this.getAttribute("load") + location.hash) ||
          this.getBoundingClientRect().top <= innerHeight
        )
          return resolve(0);
        addEventListener("load", resolve);
        setTimeout(resolve, 2000);
      })
        .then(loadPlayerModule)
        .then(
          (module) =>
            lifecycle === this._lifecycle &&
            (lifecycle._player = module.start(
              atOnce,
              this,
              this._room,
              base,
              (state) => (lifecycle._state = state),
              lifecycle._resolve,
              (message) => this._fail(message),
              retry,
            )),
          () => lifecycle === this._lifecycle && this._showPlainFault(UNREACHABLE, retry),
        );
    }

    /** A plain message, for when the player itself cannot run.
     * @param {string[]} words in English and in Chinese @param {() => void} [retry] */
    _showPlainFault(words, retry) {
      const { lang } = /** @type {HTMLElement} */ (this.closest("[lang]") || this);
      const language = +/^zh/i.test(lang || navigator.language);
      this._room.textContent = "";
      const box = add(this._room, "div", "fault");
      box.setAttribute("role", "alert");
      box.style.cssText = "padding:2em;font:16px/2 sans-serif;background:#eee";
      box.textContent = words[language];
      if (retry) {
        const button = add(box, "button", "retry");
        button.style.cssText = "padding:1em;display:block";
        button.textContent = ["Retry", "重试"][language];
        button.onclick = retry;
      }
      this._fail(words[language]);
    }

    /** @param {string} message */
    _fail(message) {
      const lifecycle = this._lifecycle;
      // After the site is updated, this loader names files that are gone. Fetching it tells, and renews the cached copy.
      if (!UPDATED.includes(message))
        fetch(base, { cache: "no-cache" })
          .then(async (response) => {
            if (response.ok && !(await response.text()).includes(PLAYER) && lifecycle === this._lifecycle)
              this._showPlainFault(UPDATED, () => location.reload());
          })
          .catch(ignore);
      lifecycle._state = Object.freeze(Object.assign({}, this.state, { phase: "error" }));
      lifecycle._reject(new Error(message));
      this.dispatchEvent(
        new CustomEvent("lightplay:error", { bubbles: true, composed: true, detail: { message } }),
      );
    }

    /** @param {boolean} atOnce */
    _restart(atOnce) {
      const next = newLifecycle(this);
      // Code that still awaits the old `ready` gets the outcome of the new one.
      next._ready.then(this._lifecycle._resolve, this._lifecycle._reject);
      this._end(next);
      if (this.isConnected) this._start(atOnce);
    }

    _stop() {
      this._lifecycle._reject(new DOMException("Removed", "AbortError"));
      mounted.delete(this);
      this._end(newLifecycle(this));
    }

    /** @param {Lifecycle} next */
    _end(next) {
      const player = this._lifecycle._player;
      if (player) player.close();
      this._lifecycle = next;
      this._room.textContent = "";
    }
  }

  /** @typedef {Record<string, unknown>} Options */
  /** @typedef {{init(): unknown, cleanup(): unknown}} Hooks */

  /** @param {GameElement} element */
  function remove(element) {
    element._stop();
    element.remove();
  }

  /** @param {Container} container @param {Options} [options] */
  async function init(container, options) {
    const parent = find(container);
    if (!parent) throw new TypeError(`Lightplay: no container ${container}`);
    const element = new GameElement();
    // Unlike the markup, a call asks for the game now.
    element.setAttribute("load", "eager");
    for (const name of ATTRIBUTES) {
      const value = options && options[name];
      if (value == null) continue;
      element.setAttribute(
        name,
        Array.isArray(value) ? value.join(LIGHTPLAY_SEPARATORS[name] || " ") : String(value),
      );
    }
    const present = [...parent.children].filter((child) => child instanceof GameElement);
    const same = present.find((old) =>
      ATTRIBUTES.every((name) => old.getAttribute(name) === element.getAttribute(name)),
    );
    if (same) {
      if (same.state.phase === "error") same._restart(true);
      return same.ready;
    }
    present.forEach(remove);
    return parent.appendChild(element).ready;
  }

  /** @param {Container} [container] */
  function cleanup(container) {
    const parent = find(container);
    for (const element of mounted) {
      if (container === undefined || (parent && parent.contains(element))) remove(element);
    }
  }

  /** @param {Container} selector @param {Options} [options] */
  function hooks(selector, options) {
    /** The selector may match nothing, or the next page's container, by the time of the cleanup.
     * @type {Container} */
    let container = null;
    const mount = async () => init((container = find(selector)), options);
    return {
      init: () => mount().catch(() => null),
      async cleanup() {
        cleanup(container);
        container = null;
      },
    };
  }

  /** @type {Map<string, Hooks>} */
  const registered = new Map();
  /** @param {keyof Hooks} hook */
  const runHook = (hook) => (/** @type {string} */ name) => {
    const game = registered.get(name);
    return game && game[hook] && game[hook]();
  };

  /** @param {"unload" | "diagnostics"} name */
  async function askPlayerModule(name) {
    const module = playerModule && (await playerModule.catch(ignore));
    return module ? module[name]() : null;
  }

  /** @param {"prewarm" | "watchComments"} name @param {Prewarm} [hint] */
  const tellPlayerModule = (name, hint) =>
    loadPlayerModule().then((module) => module[name](base, hint), ignore);

  window.Lightplay = {
    init,
    cleanup,
    hooks,
    unload() {
      cleanup();
      return askPlayerModule("unload");
    },
    diagnostics: () => askPlayerModule("diagnostics"),
    // For the photos' buttons, and no part of the interface.
    tell: tellPlayerModule,
    manager: {
      register: (/** @type {string} */ name, /** @type {Hooks} */ game) => void registered.set(name, game),
      initGame: runHook("init"),
      cleanupGame: runHook("cleanup"),
    },
  };
  GameElement.observedAttributes = ATTRIBUTES;
  customElements.define(TAG, GameElement);
  customElements.define("lightplay-collection", class extends GameElement {});

  // Before a theme's router can listen, since Chromium calls a window's listeners in that order. See photos/overlay.js.
  addEventListener(
    "popstate",
    (detail) => dispatchEvent(new CustomEvent("lightplay:popstate", { detail })),
    true,
  );

  // What else a page may come to hold: photos that want buttons, and a board in a comment.
  function lookAtPage() {
    if (find("meta[name=lightplay-photos]")) load(LIGHTPLAY_PHOTO_BUTTONS).catch(ignore);
    if (find("[href*='?board=']")) tellPlayerModule("watchComments");
  }
  new MutationObserver(lookAtPage).observe(document, { childList: true, subtree: true });
  lookAtPage();
})();
