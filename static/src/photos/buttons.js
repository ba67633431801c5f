// Gives each large photo of a post a button. It is on every page, so the rest loads at the first press.

import { styleSheet } from "../page/dom.js";
import { SAVES_DATABASE } from "../shared/database.js";
import { isLarge } from "../shared/post-photo.js";
import { copyOf, postPhotos } from "./images.js";

const STYLES = styleSheet(LIGHTPLAY_PHOTO_STYLES);
const TEXTS = {
  play: ["Play as a jigsaw", "把这张图当拼图玩"],
  begun: ["Begun", "还没拼完"],
  solved: ["Solved", "已拼好"],
};
const BUTTON_SIDE = 44;
const MIN_SHOWN_SIZE = [160, 80]; // the least width and height on the screen

/** @typedef {{holder: HTMLElement, button: HTMLButtonElement}} Added */
/** @type {Map<HTMLImageElement, Added>} */
const added = new Map();
/** @type {Record<string, import("../shared/save-format.js").PictureProgress>} */
let progress = {};
let [timer, attempts, followed] = [0, 0, ""];

// A browser remembers a failed import, so each retry needs an address of its own.
const dialog = () =>
  /** @type {Promise<typeof import("./dialog.js")>} */ (
    import(new URL(`../../${LIGHTPLAY_PHOTO_DIALOG}${attempts ? `?${attempts}` : ""}`, import.meta.url).href)
  ).catch(() => void attempts++);

const updateSoon = () => void (timer ||= setTimeout(updateButtons, 100));
const sizes = new ResizeObserver(updateSoon);

/** The code that reads the saves is fetched only if there are any. */
async function reloadProgress() {
  const stored = await indexedDB.databases?.().catch(() => []);
  if (stored?.every(({ name }) => name !== SAVES_DATABASE)) return;
  progress = (await (await dialog())?.readProgress()) ?? {};
  updateSoon();
}

/** The button takes no room, and is put outside any <a> round the image, which a lightbox would handle. @param {HTMLImageElement} image */
function addButton(image) {
  const holder = document.createElement("lightplay-photo");
  const root = holder.attachShadow({ mode: "open" });
  const button = root.appendChild(document.createElement("button"));
  const parent = /** @type {HTMLElement} */ (
    (image.closest("a") ?? image.closest("picture") ?? image).parentNode
  );
  const layout = () => JSON.stringify([image, parent].map((each) => each.getBoundingClientRect()));
  const before = layout();
  root.adoptedStyleSheets = [STYLES];
  parent.append(holder);
  // The new child can change the layout, through a theme's `:only-child` or `:last-child` rule.
  if (layout() !== before) document.documentElement.append(holder);
  button.onclick = async (event) => {
    event.stopPropagation();
    (await dialog())?.openPhoto(image, reloadProgress, event.detail ? "pointer" : "keys");
  };
  added.set(image, { holder, button });
}

/** @param {HTMLImageElement} image */
const isShownLarge = (image) =>
  isLarge(image.naturalWidth, image.naturalHeight) &&
  image.width >= MIN_SHOWN_SIZE[0] &&
  image.height >= MIN_SHOWN_SIZE[1] &&
  image.offsetWidth;

function updateButtons() {
  timer = 0;
  const photos = postPhotos();
  const large = photos.filter(isShownLarge);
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
  // All are measured before any moves, so the page is laid out once.
  const boxes = [...added].map(([image, { holder }]) =>
    [image, holder].map((each) => each.getBoundingClientRect()),
  );
  [...added].forEach(([image, { button }], at) => {
    const [photo, origin] = boxes[at];
    const state = progress[copyOf(image)];
    const text = (/** @type {keyof typeof TEXTS} */ key) =>
      TEXTS[key][+/^zh/i.test(image.closest("[lang]")?.getAttribute("lang") || navigator.language)];
    button.style.transform = `translate(${photo.right - origin.x - BUTTON_SIDE}px,${photo.y - origin.y}px)`;
    button.className = state ?? "";
    button.setAttribute("aria-label", text("play"));
    button.title = text(state ?? "play");
  });
  // A shared result, or a reload with a photo open.
  const target =
    history.state?.lightplayPhoto ?? (location.hash.startsWith("#lightplay_") ? location.hash : "");
  if (target && target !== followed) dialog().then((loaded) => loaded?.reopen(reloadProgress));
  followed = target;
}

new MutationObserver(updateSoon).observe(document.documentElement, { childList: true, subtree: true });
sizes.observe(document.documentElement);
document.addEventListener("load", updateSoon, true);
for (const type of ["popstate", "resize", "transitionend"]) addEventListener(type, updateSoon);
addEventListener("pageshow", (event) => event.persisted && reloadProgress());
updateButtons();
