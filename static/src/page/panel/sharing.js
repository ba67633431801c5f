// Shares a result: gives its link the post's address, and shows, saves and sends its card.

import { fileInDataUrl } from "../../shared/data-url.js";
import { panelColours } from "../colours.js";
import { make } from "../dom.js";
import { loadModule } from "../engine/load-module.js";
import { copyAtOnce, copyText, saveFile } from "./device.js";

const CARD = "lightplay.jpg";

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

export class Sharing {
  /** The last that was made. @type {{element: HTMLElement, file: File} | undefined} */
  #card;
  #context;

  /** @param {RunContext} context */
  constructor(context) {
    this.#context = context;
  }

  /** Of the post. */
  get address() {
    return postAddress(this.#context.env().attribute("permalink"));
  }

  /** Gives what shows it. @param {GameMessage} cue */
  async makeCard({ image, title, result, remark, link }) {
    const { frame, site } = this.#context;
    this.#card = undefined;
    const { drawCard } = /** @type {typeof import("../card/card.js")} */ (await loadModule(site, "card"));
    const canvas = await drawCard({
      ...{ image, title, result, remark },
      address: this.address + link,
      blog: blogName(),
      font: getComputedStyle(frame).fontFamily,
      accent: panelColours("dark", { accent: frame.dataset.accent ?? "" }).colours.mark,
    });
    // An app's own browser can save or send a `data:` image that is pressed and held, but not a `blob:` one.
    const src = canvas.toDataURL("image/jpeg", 0.9);
    const file = new File([fileInDataUrl(src) ?? ""], CARD, { type: "image/jpeg" });
    const picture = make("img", "", [], { src });
    // A site's policy may forbid such an image.
    const element = await picture.decode().then(
      () => picture,
      () => canvas,
    );
    this.#card = { element, file };
    return element;
  }

  /** Only of a card that is on show. An earlier one may hold the reader's own photo. */
  get #file() {
    return this.#card?.element.isConnected ? this.#card.file : undefined;
  }

  save() {
    if (this.#file) saveFile(CARD, this.#file);
  }

  /** Some apps take the card without its text, and some refuse the sheet, so the text is always copied.
   * @param {string} text @param {() => void} onCopied */
  async send(text, onCopied) {
    const [{ frame }, files] = [this.#context, this.#file ? [this.#file] : []];
    // The clipboard's own call would lose the tap to the sheet's, in an older Chromium.
    if (copyAtOnce(frame, text) || (await copyText(frame, text))) onCopied();
    await navigator.share(navigator.canShare?.({ files }) ? { text, files } : { text }).catch(() => {});
  }
}
