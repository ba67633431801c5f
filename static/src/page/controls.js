// The panel's buttons and dropped files: passes commands to Python, or does what only the page can.

import { copyText, pickFile } from "./device.js";
import { requestedGame } from "./games.js";

/** @typedef {{site: Site, send(event: Signal): void, sendFile(kind: "photo" | "progress", file: Blob): void, takesPhotos(): boolean,
 *             withAddress(result: string): string, toggleFullscreen(): void, onCopied(button: HTMLElement): void}} Controlled */

/** @param {HTMLElement} frame @param {Controlled} game @param {AbortSignal} signal */
export function connectControls(frame, game, signal) {
  /** @param {string} text @param {HTMLElement} button */
  const copy = async (text, button) => (await copyText(frame, text)) && game.onCopied(button);

  /** The `host:` commands of game/panel.py. @type {Record<string, (argument: string, button: HTMLElement) => void>} */
  const own = {
    fullscreen: game.toggleFullscreen,
    photo: () => pickFile(frame, "image/*", (file) => game.sendFile("photo", file)),
    import: () => pickFile(frame, ".json,application/json", (file) => game.sendFile("progress", file)),
    paste() {
      const field = /** @type {HTMLTextAreaElement} */ (frame.querySelector(".body textarea"));
      if (field.value.trim()) game.sendFile("progress", new Blob([field.value]));
      else field.focus();
    },
    copy,
    licences: () => open(new URL("licences/index.html", game.site.base), "_blank", "noopener"),
    share(result, button) {
      const text = game.withAddress(result);
      // A desktop's share sheet seldom offers the clipboard. Plain http has none at all.
      if (!navigator.share || !matchMedia("(pointer: coarse)").matches) copy(text, button);
      else
        navigator
          .share({ text })
          .catch((error) => !/^(Abort|InvalidState)/.test(error.name) && copy(text, button));
    },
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
