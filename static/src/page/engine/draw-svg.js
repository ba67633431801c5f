// Draws an SVG picture, which only the page's own thread can decode.

import { make } from "../dom.js";

/** Null if it cannot be drawn. @param {string} url @param {number} longest */
export async function drawSvg(url, longest) {
  const image = make("img", "", [], { crossorigin: "anonymous", referrerpolicy: "same-origin", src: url });
  try {
    await image.decode();
    const sides = [image.naturalWidth || 1, image.naturalHeight || 1];
    const [width, height] = sides.map((side) => Math.ceil((side * longest) / Math.max(...sides)));
    const context = Object.assign(make("canvas", ""), { width, height }).getContext("2d");
    context?.drawImage(image, 0, 0, width, height);
    return context?.getImageData(0, 0, width, height) ?? null;
  } catch {
    return null;
  }
}
