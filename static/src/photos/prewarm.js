// Has Python started before a photo is pressed, for a reader who has the runtime: see page/engine/prewarm.js.

// A photo that stays in view so long is fetched as well, but only so many in one page.
const DWELL_MS = 2000;
let picturesLeft = 5;
let dwelling = 0;

/** @type {WeakMap<Element, string>} */
const pictures = new WeakMap();
/** @type {Set<Element>} */
const inView = new Set();
// eslint-disable-next-line compat/compat -- it is checked
const whenIdle = window.requestIdleCallback ?? setTimeout;

function expectPicture() {
  const picture = pictures.get([...inView].pop() ?? document.body);
  if (picture && picturesLeft-- > 0) window.Lightplay.tell("prewarm", { picture });
}

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  clearTimeout(dwelling);
  if (!inView.size) return;
  whenIdle(() => window.Lightplay.tell("prewarm", {}));
  dwelling = setTimeout(expectPicture, DWELL_MS);
});

/** Each time that it comes into view. @param {Element} element a photo's button, or the wall */
export function prewarmInView(element, picture = "") {
  pictures.set(element, picture);
  observer.observe(element);
}
