// Gives each large photo of a post a button. It is on every page, so the rest loads when it is wanted.

import { linkInAddress } from "../page/address-link.js";
import { styleSheet } from "../page/dom.js";
import { SAVES_DATABASE } from "../shared/database.js";
import { fileOf, isPlayable, postPhotos } from "./images.js";

const STYLES = styleSheet(LIGHTPLAY_PHOTO_STYLES);
const TEXTS = {
  play: ["Play as a jigsaw", "把这张图当拼图玩"],
  offline: ["Check your connection, and try again.", "请检查网络后重试。"],
};
const BUTTON_SIDE = 44;
const STAND_IN_MS = 4000; // a network that hangs must not leave the post covered

/** @typedef {{holder: HTMLElement, button: HTMLButtonElement}} Added */
/** @type {Map<HTMLImageElement, Added>} */
const added = new Map();
/** Once the saves have been read. @type {Awaited<ReturnType<typeof import("./dialog.js").readMarks>> | undefined} */
let mark;
let [timer, attempts, followed] = [0, 0, ""];

// A browser remembers a failed import, so each retry needs an address of its own.
const dialog = () =>
  /** @type {Promise<typeof import("./dialog.js")>} */ (
    import(new URL(`../../${LIGHTPLAY_PHOTO_DIALOG}${attempts ? `?${attempts}` : ""}`, import.meta.url).href)
  ).catch(() => void attempts++);

const updateSoon = () => void (timer ||= setTimeout(updateButtons, 100));
const sizes = new ResizeObserver(updateSoon);

/** @param {keyof typeof TEXTS} key @param {Element} image */
const text = (key, image) =>
  TEXTS[key][+/^zh/i.test(image.closest("[lang]")?.getAttribute("lang") || navigator.language)];

/** The code that reads the saves is fetched only if there are any. */
async function reloadProgress() {
  const stored = await indexedDB.databases?.().catch(() => []);
  if (stored?.every(({ name }) => name !== SAVES_DATABASE)) return;
  mark = (await (await dialog())?.readMarks()) ?? mark;
  updateSoon();
}

function newHolder() {
  const holder = document.createElement("lightplay-photo");
  holder.attachShadow({ mode: "open" }).adoptedStyleSheets = [STYLES];
  return holder;
}

/** The button takes no room, and is put outside any <a> round the image, which a lightbox would handle. @param {HTMLImageElement} image */
function addButton(image) {
  const holder = newHolder();
  const root = /** @type {ShadowRoot} */ (holder.shadowRoot);
  const button = root.appendChild(document.createElement("button"));
  const parent = /** @type {HTMLElement} */ (
    (image.closest("a") ?? image.closest("picture") ?? image).parentNode
  );
  const layout = () => JSON.stringify([image, parent].map((each) => each.getBoundingClientRect()));
  const before = layout();
  parent.append(holder);
  // The new child can change the layout, through a theme's `:only-child` or `:last-child` rule.
  if (layout() !== before) document.documentElement.append(holder);
  button.onpointerenter = button.onfocus = () => {
    dialog();
    window.Lightplay.tell("prewarm", { isReachedFor: true, picture: fileOf(image).url });
  };
  button.onclick = async (event) => {
    event.stopPropagation();
    // The photo shows at once, whatever the network is doing.
    const standIn = document.documentElement.appendChild(newHolder());
    standIn.shadowRoot?.append(Object.assign(new Image(), { src: image.currentSrc }));
    setTimeout(() => standIn.remove(), STAND_IN_MS);
    const loaded = await dialog();
    standIn.remove();
    root.querySelector("p")?.remove();
    if (loaded) return loaded.openShown(image, event, reloadProgress);
    const fault = root.appendChild(document.createElement("p"));
    fault.setAttribute("role", "alert");
    fault.textContent = text("offline", image);
    fault.style.transform = button.style.transform;
    setTimeout(() => fault.remove(), 6000);
  };
  added.set(image, { holder, button });
}

/** The top right corner of what a strip or a slideshow leaves to be seen of it, if that has room for a button.
 * @param {HTMLImageElement} image */
function cornerOf(image) {
  let { left, top, right, bottom } = image.getBoundingClientRect();
  for (let box = image.parentElement; box && box !== document.body; box = box.parentElement) {
    if (getComputedStyle(box).overflow === "visible") continue;
    const clip = box.getBoundingClientRect();
    [left, top] = [Math.max(left, clip.left), Math.max(top, clip.top)];
    [right, bottom] = [Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
  }
  const isSeen =
    Math.min(right - left, bottom - top) >= BUTTON_SIDE && getComputedStyle(image).opacity !== "0";
  return isSeen && [right - BUTTON_SIDE, top];
}

function placeButtons() {
  // All are measured before any moves, so the page is laid out once.
  const places = [...added].map(([image, { holder, button }]) => ({
    corner: cornerOf(image),
    origin: holder.getBoundingClientRect(),
    button,
  }));
  for (const { corner, origin, button } of places) {
    button.hidden = !corner;
    if (corner) button.style.transform = `translate(${corner[0] - origin.x}px,${corner[1] - origin.y}px)`;
  }
}

function updateButtons() {
  timer = 0;
  const photos = postPhotos();
  const large = photos.filter(isPlayable);
  for (const image of photos) sizes.observe(image);
  for (const [image, { holder }] of added) {
    if (large.includes(image) && holder.isConnected) continue;
    holder.remove();
    added.delete(image);
    if (!image.isConnected) sizes.unobserve(image);
  }
  const fresh = large.filter((image) => !added.has(image));
  fresh.forEach(addButton);
  if (fresh.length) reloadProgress();
  placeButtons();
  for (const [image, { button }] of added) {
    button.setAttribute("aria-label", (button.title = text("play", image)));
    mark?.(image, button);
  }
  // A shared result, or a reload with a photo open.
  const target = history.state?.lightplayPhoto ?? linkInAddress();
  if (target && target !== followed) dialog().then((loaded) => loaded?.reopen(reloadProgress));
  followed = target;
}

new MutationObserver(updateSoon).observe(document.documentElement, { childList: true, subtree: true });
sizes.observe(document.documentElement);
document.addEventListener("load", updateSoon, true);
// The page's own scrolling moves photos and buttons together.
document.addEventListener("scroll", ({ target }) => target === document || placeButtons(), true);
for (const type of ["lightplay:popstate", "resize", "transitionend", "animationend"])
  addEventListener(type, updateSoon);
addEventListener("pageshow", (event) => event.persisted && reloadProgress());
updateButtons();
