// A photo as a jigsaw over the page. It has an entry in the history, so that Back closes it and Forward opens it.

import { arrival, linkInAddress } from "../page/address-link.js";
import { icon, make } from "../page/dom.js";
import { fitToVisualViewport } from "../page/visual-viewport.js";
import { hashOfName } from "../shared/save-format.js";

/** `kind` is `p` for a post's photo, and `c` for one of the collection. `attributes` say which picture it is, and
 * `owner` is what shows it in the page.
 * @typedef {{kind: string, name: string, owner: Element, attributes: Attributes, next(): Photo | undefined | Promise<Photo | undefined>,
 *            hasNext: boolean, accent?: string, onOpened?(): void, onClosed(): void}} Photo */
/** @typedef {"pointer" | "keys" | "link"} OpenedBy */

const OPEN = "dialog.lightplay-photo";
const FIRST_SIZE = "6";
// Set by script, which a content security policy allows.
const STYLES = {
  dialog:
    "position:fixed;box-sizing:border-box;max-width:none;max-height:none;margin:0;border:0;background:#0a0c14d9;overflow:hidden",
  box: "position:relative;max-width:1400px;height:100%;margin:auto;overflow:hidden",
  still: "position:absolute;width:100%;height:100%;object-fit:scale-down",
  close:
    "position:absolute;top:2px;right:2px;width:44px;height:44px;margin:0;padding:11px;border:0;border-radius:50%;" +
    "background:#000a;fill:none;stroke:#fff;stroke-width:2;stroke-linecap:round;cursor:pointer",
};

/** What a shared result's link and the history call it, as in page/shared-link.js. @param {{kind: string, name: string}} photo */
export const placeOf = ({ kind, name }) => kind + hashOfName(name);

/** Of the photo that the history's entry or a shared result names. Nothing while one is open.
 * @returns {string | undefined} */
export function wantedPlace() {
  const linked = linkInAddress() ? (linkInAddress().split("_")[2] ?? "") : undefined;
  return document.querySelector(OPEN) ? undefined : (history.state?.lightplayPhoto ?? linked);
}

const plainAddress = () => location.href.replace(/#lightplay_.*/, "");

/** The router's state is copied, for a return from another page. A shared result's fragment moves to our entry, or
 * Back would open the photo again. @param {Photo} photo @param {boolean} isByLink */
function enterHistory(photo, isByLink) {
  const [{ state }, link, plain] = [history, linkInAddress(), plainAddress()];
  if (state?.lightplayPhoto) return;
  if (isByLink) history.replaceState(state, "", plain);
  history.pushState(
    { ...state, lightplayPhoto: placeOf(photo) },
    "",
    isByLink && link ? plain.split("#")[0] + link : plain,
  );
}

/** At the next step through the history. If `takes` it, a theme's router does not hear of it, and so does not load
 * the post again. @param {() => boolean} takes */
function onNextStep(takes) {
  const listener = (/** @type {Event} */ event) =>
    takes() && /** @type {CustomEvent<Event>} */ (event).detail.stopImmediatePropagation();
  addEventListener("lightplay:popstate", listener, { once: true });
}

/** @param {Photo} photo */
function gameOf({ kind, name, attributes, hasNext }) {
  const game = make(/** @type {"div"} */ ("lightplay-game"), "", [], {
    size: FIRST_SIZE,
    name,
    load: "eager",
    "data-photo": kind,
    "data-fills-page": "true",
    ...(hasNext && { "data-has-next": "" }),
    ...attributes,
  });
  game.style.cssText = "margin:0;--lightplay-radius:0;--lightplay-height:inherit";
  return game;
}

/** It shows until the game's script has come. In a shadow root, no lightbox takes it. @param {Photo} photo */
function stillOf({ attributes }) {
  const [holder, image] = [make("div", ""), make("img", "", [], { alt: "" })];
  image.style.cssText = STYLES.still;
  if (attributes["data-preview"]) image.src = attributes["data-preview"];
  holder.attachShadow({ mode: "open" }).append(image);
  return holder;
}

/** @param {Photo} photo @param {OpenedBy} by */
export function openPhoto(photo, by) {
  if (document.querySelector(OPEN)) return;
  const isChinese = /^zh/i.test(photo.attributes.lang || document.documentElement.lang || navigator.language);
  const close = make("button", "", [icon("M6 6l12 12M18 6L6 18")], {
    "aria-label": isChinese ? "关闭" : "Close",
  });
  const still = stillOf(photo);
  const box = make("div", "", [still, close]);
  const dialog = make("dialog", "lightplay-photo", [box]);
  for (const [name, element] of Object.entries({ dialog, box, close }))
    element.style.cssText = STYLES[/** @type {keyof typeof STYLES} */ (name)];
  box.style.setProperty("--lightplay-accent", photo.accent ?? "");
  photo.onOpened?.();

  /** @param {Photo} shown */
  function show(shown) {
    photo = shown;
    box.querySelector("lightplay-game")?.remove();
    close.before(gameOf(photo));
    dialog.setAttribute("aria-label", photo.attributes.caption || "Lightplay");
    close.style.display = "";
    close.focus();
  }

  let isLeaving = false;
  const leave = () => {
    if (!isLeaving) history.back();
    isLeaving = true;
  };
  close.onclick = dialog.onclose = leave;
  dialog.addEventListener("lightplay:leave", leave);
  dialog.addEventListener("lightplay:collection", (event) => {
    if (photo.kind !== "c") return;
    event.preventDefault();
    leave();
  });
  dialog.addEventListener("lightplay:next", async () => {
    const next = await photo.next();
    if (!next || isLeaving) return;
    history.replaceState({ ...history.state, lightplayPhoto: placeOf(next) }, "", plainAddress());
    show(next);
  });
  // A running game has a button of its own.
  dialog.addEventListener("lightplay:change", ({ target }) => {
    still.remove();
    const hadFocus = document.activeElement === close;
    close.style.display = "none";
    // A focused canvas shows help for the keys, which only a keyboard's user needs.
    const part = /** @type {Element} */ (target).shadowRoot?.querySelector(
      by === "keys" ? "canvas" : ".frame",
    );
    if (hadFocus) /** @type {HTMLElement} */ (part).focus();
  });
  dialog.addEventListener("lightplay:error", () => (close.style.display = ""));

  enterHistory(photo, by === "link");
  const { pathname } = location;
  onNextStep(() => {
    const wasOpen = dialog.isConnected;
    isLeaving = true;
    if (arrival && by === "link") arrival.isOpened = true;
    dialog.close();
    dialog.remove();
    photo.onClosed();
    onNextStep(() => {
      const isOnPost = location.pathname === pathname && photo.owner.isConnected;
      const isForward = isOnPost && history.state?.lightplayPhoto === placeOf(photo);
      if (isForward) openPhoto(photo, by);
      return isForward;
    });
    return wasOpen && location.pathname === pathname;
  });
  document.body.append(dialog);
  dialog.showModal();
  fitToVisualViewport(dialog, (width, height) => {
    const margin = Math.round(Math.max(0, Math.min((width - 800) / 4, (height - 640) / 4, 40)));
    dialog.style.padding = `${margin}px`;
    box.style.borderRadius = `${Math.min(4 * margin, 16)}px`;
    box.style.setProperty("--lightplay-height", `${height - 2 * margin}px`);
  });
  show(photo);
}
