// Only `lightplay serve` adds this to the loader: it reloads the page after an edit, and shows errors over it.
(() => {
  const address = new URL("/preview/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const LINES_AROUND = 3;
  const STYLES = `
    :host { all: initial; }
    dialog { box-sizing: border-box; width: 860px; padding: 22px 26px; border: 0; border-top: 6px solid #ff5d6c;
      border-radius: 8px; background: #17182b; color: #d9dcf2; font: 14px/1.55 ui-monospace, Menlo, monospace;
      color-scheme: dark; outline: none; }
    dialog::backdrop { background: #000a; }
    pre { margin: 0 0 14px; font: inherit; overflow-x: auto; }
    .message, .all { white-space: pre-wrap; overflow-wrap: anywhere; }
    .message { color: #ff8792; font-size: 16px; font-weight: 600; }
    .place { color: #6fd6ee; }
    mark { background: #ffd70026; color: #ffd700; }
    .all, .tip { color: #9a9fc0; font-size: 12.5px; }
    .tip { margin: 0; padding-top: 12px; border-top: 1px dotted; }
    :empty { display: none; }`;

  /** @param {string} tag @param {string} className @param {(Node | string)[]} children */
  function make(tag, className, ...children) {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  }

  /** @param {string} file @param {number} line */
  async function linesAround(file, line) {
    const response = await fetch(new URL(file, address));
    const lines = response.ok ? (await response.text()).trimEnd().split("\n") : [];
    return lines.flatMap((text, index) => {
      const shown = `${index + 1 === line ? ">" : " "} ${String(index + 1).padStart(4)} | ${text}\n`;
      if (Math.abs(index + 1 - line) > LINES_AROUND) return [];
      return [index + 1 === line ? make("mark", "", shown) : shown];
    });
  }

  /** @param {string} error a traceback, or what another tool printed */
  async function show(error) {
    const text = error.replaceAll('"/assets/', '"').trim();
    const [, file, line] = [...text.matchAll(/File "(game\/.+?)", line (\d+)/g)].at(-1) ?? [];
    const message = file ? text.split(/^ {2}.*\n/m).at(-1) : text;
    const dialog = make(
      "dialog",
      "",
      make("pre", "message", String(message)),
      ...(file ? [make("pre", "place", `${file}:${line}`)] : []),
      ...(file ? [make("pre", "source", ...(await linesAround(file, +line))), make("pre", "all", text)] : []),
      make("pre", "tip", "Save a fix to reload. Escape or a click outside closes this."),
    );
    document.querySelector("lightplay-overlay")?.remove();
    const overlay = document.documentElement.appendChild(make("lightplay-overlay", ""));
    overlay.attachShadow({ mode: "open" }).append(make("style", "", STYLES), dialog);
    dialog.addEventListener("close", () => overlay.remove());
    dialog.addEventListener("click", ({ offsetX: x, offsetY: y, target }) => {
      const isInside = x >= 0 && y >= 0 && x <= dialog.offsetWidth && y <= dialog.offsetHeight;
      if (target === dialog && !isInside) overlay.remove();
    });
    /** @type {HTMLDialogElement} */ (dialog).showModal();
  }

  // Listening in on the worker keeps all of this out of the code that readers get.
  window.Worker = class extends Worker {
    /** @param {string | URL} url @param {WorkerOptions} [options] */
    constructor(url, options) {
      super(url, options);
      this.addEventListener("message", ({ data }) => {
        const cues = /** @type {GameMessage[]} */ (data?.report?.page?.cues ?? []);
        const inReplay = cues.find(({ type }) => type === "SaveFault")?.error;
        const error =
          data?.report?.crash ?? inReplay ?? (data?.fault?.kind === "stopped" && data.fault.detail);
        if (error) show(error);
      });
    }
  };

  // A hidden tab lets go of its connection, since a browser allows a server only six.
  /** @type {EventSource | undefined} */
  let builds;
  let loaded = 0;
  function listen() {
    builds?.close();
    if (document.hidden && loaded) return;
    builds = new EventSource(new URL("builds", address));
    builds.onmessage = ({ data }) => {
      const [build, error] = JSON.parse(data);
      if (error) show(error);
      else if (loaded && build !== loaded) location.reload();
      loaded = build;
    };
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();
