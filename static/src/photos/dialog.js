// A post's photo as a jigsaw over the page. It has an entry in the history, so that Back closes it.

import { icon, make } from "../page/dom.js";
import { hashOfName } from "../shared/save-format.js";
import { copyOf, postPhotos, sourceOf } from "./images.js";

export { readProgress } from "./progress.js";

const OPEN = "dialog.lightplay-photo";
const FIRST_SIZE = "6";
const LONGEST_CAPTION = 500;
// Set by script, which a content security policy allows.
const STYLES = {
  dialog:
    "position:fixed;inset:0;box-sizing:border-box;width:100%;max-width:none;height:100%;max-height:none;margin:0;" +
    "padding:clamp(0px,min(100vw - 800px,100vh - 640px)/4,40px);border:0;background:#0a0c14d9;overflow:hidden",
  box: "position:relative;max-width:1400px;height:100%;margin:auto;overflow:hidden;border-radius:clamp(0px,min(100vw - 800px,100vh - 640px),16px)",
  game: "margin:0;--lightplay-radius:0",
  close:
    "position:absolute;top:2px;right:2px;width:44px;height:44px;margin:0;padding:11px;border:0;border-radius:50%;" +
    "background:#000a;fill:none;stroke:#fff;stroke-width:2;stroke-linecap:round;cursor:pointer",
};

/** Its address, less a query that may hold a signature. @param {HTMLImageElement} image */
const nameOf = (image) => `photo ${sourceOf(image).replace(location.origin, "").split("?")[0]}`;

/** As in page/shared-link.js. @param {HTMLImageElement} image */
const linkTargetOf = (image) => `p${hashOfName(nameOf(image))}`;

/** @param {HTMLImageElement} image */
function gameOf(image) {
  const words = [image.closest("figure")?.querySelector("figcaption")?.textContent, image.alt, image.title];
  // Editors often fill in the file's name, which is no caption.
  const caption = words.find((each) => each?.trim() && !/\.(jpe?g|png|webp|heic)$/i.test(each)) ?? "";
  const attributes = {
    size: FIRST_SIZE,
    pictures: copyOf(image),
    caption: caption.slice(0, LONGEST_CAPTION),
    name: nameOf(image),
    permalink: image.dataset.lightplayPost ?? "",
    load: "eager",
    "data-pictures": JSON.stringify([
      { id: image.dataset.lightplayId, url: copyOf(image), original: sourceOf(image) },
    ]),
    "data-photo": "",
    "data-preview": image.currentSrc,
    "data-fills-page": "true",
  };
  return make(/** @type {"div"} */ ("lightplay-game"), "", [], attributes);
}

/** Adds our entry to the history. The router's state moves to it, or Back would make the router reload the
 * post. A shared result's fragment moves too, or Back would open the photo again. @param {string} place @param {boolean} isByLink */
function enterHistory(place, isByLink) {
  const [{ state }, { href }] = [history, location];
  if (state?.lightplayPhoto) return state.under;
  const plain = href.replace(/#lightplay_.*/, "");
  history.replaceState(null, "", isByLink ? plain : href);
  history.pushState({ ...state, lightplayPhoto: place, under: state }, "", isByLink ? href : plain);
  return state;
}

/** @param {HTMLImageElement} image @param {() => void} onClosed @param {"pointer" | "keys" | "link"} by */
export function openPhoto(image, onClosed, by) {
  if (document.querySelector(OPEN)) return;
  const game = gameOf(image);
  const isChinese = /^zh/i.test(document.documentElement.lang || navigator.language);
  const close = make("button", "", [icon("M6 6l12 12M18 6L6 18")], {
    "aria-label": isChinese ? "关闭" : "Close",
  });
  const box = make("div", "", [game, close]);
  const dialog = make("dialog", "lightplay-photo", [box], {
    "aria-label": game.getAttribute("caption") || "Lightplay",
  });
  for (const [name, element] of Object.entries({ dialog, box, game, close }))
    element.style.cssText = STYLES[/** @type {keyof typeof STYLES} */ (name)];
  const height = new ResizeObserver(() =>
    game.style.setProperty("--lightplay-height", `${box.clientHeight}px`),
  );
  const [under, { scrollX, scrollY }, { pathname }] = [
    enterHistory(linkTargetOf(image), by === "link"),
    window,
    location,
  ];

  let isLeaving = false;
  const leave = () => {
    if (!isLeaving) history.back();
    isLeaving = true;
  };
  const remove = (/** @type {PopStateEvent} */ { state }) => {
    isLeaving = true;
    height.disconnect();
    dialog.close();
    dialog.remove();
    if (!state && location.pathname === pathname) {
      history.replaceState(under, "");
      scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
    }
    // Once more a little later, since the game's last save is still being written.
    for (const wait of [0, 500]) setTimeout(onClosed, wait);
  };
  addEventListener("popstate", remove, { once: true });
  close.onclick = dialog.onclose = leave;
  game.addEventListener("lightplay:leave", leave);
  // A running game has a button of its own.
  game.addEventListener("lightplay:change", () => {
    const hadFocus = document.activeElement === close;
    close.style.display = "none";
    // A focused canvas shows help for the keys, which only a keyboard's user needs.
    const target = game.shadowRoot?.querySelector(by === "keys" ? "canvas" : ".frame");
    if (hadFocus) /** @type {HTMLElement} */ (target).focus();
  });
  game.addEventListener("lightplay:error", () => (close.style.display = ""));
  document.body.append(dialog);
  dialog.showModal();
  close.focus();
  height.observe(box);
}

/** Opens the photo that the history's entry or a shared result names. If a link's photo is gone and the page
 * has no other game, the first photo opens, and its game explains. @param {() => void} onClosed */
export function reopen(onClosed) {
  if (!history.state?.lightplayPhoto && !location.hash.startsWith("#lightplay_")) return;
  const photos = postPhotos();
  const place = history.state?.lightplayPhoto ?? location.hash.split("_")[2] ?? "";
  const isOurs = place.startsWith("p") || !document.querySelector("lightplay-game");
  const image = photos.find((each) => linkTargetOf(each) === place) ?? (isOurs ? photos[0] : undefined);
  if (!image || document.querySelector(OPEN)) return;
  if (!history.state?.lightplayPhoto) image.scrollIntoView({ block: "center", behavior: "instant" });
  openPhoto(image, onClosed, "link");
}
