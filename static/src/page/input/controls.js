// The panel's buttons and dropped files: passes commands to Python, or does what only the page can.

import { writeComment } from "../comments/systems.js";
import { boardLink } from "../panel/board-link.js";
import { copyText, pickFile } from "../panel/device.js";

/** @typedef {{site: Site, send(event: GameMessage): void, sendFile(kind: "photo" | "progress", file: Blob): void, takesPhotos(): boolean,
 *             sharing: import("../panel/sharing.js").Sharing, withAddress(result: string): string,
 *             toggleFullscreen(): void, leaveFullscreen(): unknown, onCopied(button: HTMLElement): void}} ControlTarget */

/** @param {HTMLElement} frame @param {ControlTarget} game @param {AbortSignal} signal */
export function connectControls(frame, game, signal) {
  /** @param {string} text @param {HTMLElement} button */
  const copy = async (text, button) =>
    (await copyText(frame, game.withAddress(text))) && game.onCopied(button);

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
    send: (result, button) => game.sharing.send(game.withAddress(result), () => game.onCopied(button)),
    save: () => game.sharing.save(),
    async comment(result) {
      const [line, isOverPage] = [game.withAddress(result), document.querySelector("dialog.lightplay-photo")];
      game.send({ type: "Command", text: "close" });
      await game.leaveFullscreen();
      if (!isOverPage) return writeComment(line);
      // The browser goes back to the reader's place after the dialog has closed.
      isOverPage.addEventListener("close", () => setTimeout(writeComment, 100, line));
      tell("leave");
    },
    app: () => open(new URL("play.html#install", game.site.base), "_blank", "noopener"),
    leave: () => tell("leave"),
    next: () => tell("next"),
    collection: () => tell("collection") && location.assign(new URL("play.html#collection", game.site.base)),
    link: async (board, button) => copy(await boardLink(game.site, board, game.sharing.address), button),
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
