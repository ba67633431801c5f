// Shares a result: gives its link the post's address, and sends a picture card where the device can.

import { make } from "../dom.js";

const CARD = "lightplay.jpg";
const JPEG = { type: "image/jpeg" };
// Safari opens the share sheet only within about a second of a tap.
const CARD_TIMEOUT_MS = 700;

export const sharesFiles = () => !!navigator.canShare?.({ files: [new File([], CARD, JPEG)] });

/** The address to share. The page's query may be private and is left out, but an author's `permalink` or
 * canonical address keeps its own. @param {string} permalink */
function postAddress(permalink) {
  const parsed = (/** @type {string} */ href) => make("a", "", [], { href });
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  // After a router's navigation, <head> may still be that of the first page.
  const isOfThisPage = canonical && parsed(canonical).pathname === location.pathname;
  const post = parsed(permalink || (isOfThisPage ? canonical : ""));
  const isUsable = (permalink || isOfThisPage) && post.origin === location.origin;
  return isUsable ? post.origin + post.pathname + post.search : location.origin + location.pathname;
}

/** @param {string} result @param {string} permalink */
export const withAddress = (result, permalink) =>
  result.replace(/#lightplay_[\w-]+$/, (fragment) => postAddress(permalink) + fragment);

const blogName = () =>
  document.querySelector("meta[property='og:site_name']")?.getAttribute("content") ||
  document.querySelector("meta[name=lightplay-loader]")?.getAttribute("data-site") ||
  location.hostname;

/** Python's picture, with the words under it. @param {GameMessage} cue @param {HTMLElement} frame */
async function drawCard({ image, title, result }, frame) {
  const side = image.width;
  const canvas = new OffscreenCanvas(side, 1.3 * side);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.fillStyle = LIGHTPLAY_PALETTES.dark.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.putImageData(image, 0, 0);
  context.textAlign = "center";
  /** @param {string} text @param {number} down @param {number} size @param {string} colour */
  function write(text, down, size, colour) {
    if (!context) return;
    context.font = `600 ${size * side}px ${getComputedStyle(frame).fontFamily}`;
    context.fillStyle = colour;
    const letters = [...text];
    while (context.measureText(letters.join("")).width > 0.92 * side) letters.splice(-2, 2, "…");
    context.fillText(letters.join(""), side / 2, down * side);
  }
  const { text, accent, muted } = LIGHTPLAY_PALETTES.dark;
  write(title, 1.075, 0.04, text);
  write(result, 1.17, result.length > 20 ? 0.052 : 0.074, accent);
  write(blogName(), 1.255, 0.036, muted);
  return new File([await canvas.convertToBlob({ ...JPEG, quality: 0.9 })], CARD, JPEG);
}

export class Sharing {
  /** @type {(card: {file?: File, isPrivate: boolean}) => void} */
  #deliver = () => {};
  /** The card for the win that is being shown. @type {Promise<{file?: File, isPrivate: boolean}> | undefined} */
  #card;

  /** @param {boolean} isWon */
  follow(isWon) {
    if (isWon) this.#card ??= new Promise((resolve) => (this.#deliver = resolve));
    else this.#card = undefined;
  }

  /** @param {GameMessage} cue @param {HTMLElement} frame */
  async takeCard(cue, frame) {
    const deliver = this.#deliver;
    deliver({ file: await drawCard(cue, frame).catch(() => undefined), isPrivate: cue.is_private });
  }

  /** @param {string} text @param {boolean} mayShowPhoto @param {() => void} copy */
  async share(text, mayShowPhoto, copy) {
    const late = new Promise((resolve) => setTimeout(resolve, CARD_TIMEOUT_MS));
    const card = sharesFiles() ? await Promise.race([this.#card, late]) : undefined;
    const file = (mayShowPhoto || !card?.isPrivate) && card?.file;
    // A desktop's share sheet seldom offers the clipboard, and some apps take a picture without its text.
    const opensSheet = !!navigator.share && (file || matchMedia("(pointer: coarse)").matches);
    if (file || !opensSheet) copy();
    if (opensSheet)
      navigator
        .share(file ? { text, files: [file] } : { text })
        .catch((error) => !/^(Abort|InvalidState)/.test(error.name) && copy());
  }
}
