// The panel's buttons and dropped files: passes commands to Python, or does what only the page can.

import { copyText, pickFile } from "../panel/device.js";
import { requestedGame } from "../games.js";

/** @typedef {{site: Site, send(event: GameMessage): void, sendFile(kind: "photo" | "progress", file: Blob): void, takesPhotos(): boolean,
 *             sharing: import("../panel/sharing.js").Sharing, withAddress(result: string): string,
 *             toggleFullscreen(): void, onCopied(button: HTMLElement): void}} ControlTarget */

/** @param {HTMLElement} frame @param {ControlTarget} game @param {AbortSignal} signal */
export function connectControls(frame, game, signal) {
  /** @param {string} text @param {HTMLElement} button */
  const copy = async (text, button) => (await copyText(frame, text)) && game.onCopied(button);

  /** @param {string} result @param {HTMLElement} button @param {boolean} mayShowPhoto */
  function share(result, button, mayShowPhoto) {
    const text = game.withAddress(result);
    game.sharing.share(text, mayShowPhoto, () => copy(text, button));
  }

  /** To the dialog or the page that holds the game. False if that has dealt with it. @param {string} name */
  const tell = (name) =>
    frame.dispatchEvent(new Event(`lightplay:${name}`, { bubbles: true, composed: true, cancelable: true }));

  /** The `host:` commands of game/panel.py. @type {Record<string, (argument: string, button: HTMLElement) => void>} */
  const own = {
    fullscreen: game.toggleFullscreen,
    photo: () => pickFile(frame, "image/*", (file) => game.sendFile("photo", file)),
    import: () => pickFile(frame, ".json,application/json", (file) => game.sendFile("progress", file)),
    async paste() {
      const field = frame.querySelector("textarea");
      const text = field ? field.value : await navigator.clipboard?.readText().catch(() => "");
      if (text?.trim()) game.sendFile("progress", new Blob([text]));
      else if (field) field.focus();
      else game.send({ type: "Command", text: "transfer" });
    },
    copy,
    licences: () => open(new URL("licences/index.html", game.site.base), "_blank", "noopener"),
    share: (result, button) => share(result, button, false),
    card: (result, button) => share(result, button, true),
    app: () => open(new URL("play.html#install", game.site.base), "_blank", "noopener"),
    leave: () => tell("leave"),
    next: () => tell("next"),
    collection: () => tell("collection") && location.assign(new URL("play.html#collection", game.site.base)),
    link(board, button) {
      const owner = requestedGame((name) => name === "board");
      // Chat programs drop a link's final dot and read stars as emphasis.
      const query = `?board=${encodeURIComponent(board).replaceAll("*", "%2A")}&game=${owner}`;
      copy(new URL("index.html" + query, game.site.base).href, button);
    },
  };

  /** @param {MouseEvent} event */
  function click({ target }) {
    if (!(target instanceof Element)) return;
    if (target.matches('[data-dialog="sheet"] > .overlay')) game.send({ type: "Command", text: "close" });
    const button = target.closest("button");
    const text = button?.dataset.command;
    if (!button || !text || button.getAttribute("aria-disabled") === "true") return;
    const match = /^host:(\w+):?(.*)$/s.exec(text);
    if (match) own[match[1]](match[2], button);
    else game.send({ type: "Command", text });
  }

  /** @param {DragEvent} event */
  function drag(event) {
    if (!game.takesPhotos() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) game.sendFile("photo", file);
  }

  frame.addEventListener("click", click, { signal });
  frame.addEventListener("dragover", drag, { signal });
  frame.addEventListener("drop", drag, { signal });
}
