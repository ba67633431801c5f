// Decodes pictures, which the browser does better than pygame, EXIF orientation included.

const PHOTO_SIDE = 1600;
const SAMPLE_SIDE = 96;

export class PictureError extends Error {}

/** @param {string} url @param {AbortSignal} signal */
async function pictureBlob(url, signal) {
  // Decoded here because fetching a data URL would need a wider content security policy.
  const embedded = /^data:[^,]*;base64,/.exec(url);
  if (embedded)
    return new Blob([Uint8Array.from(atob(url.slice(embedded[0].length)), (c) => c.charCodeAt(0))]);
  try {
    // Hotlink protection mostly lets a request without a referrer through.
    const response = await fetch(url, { signal, referrerPolicy: "same-origin" });
    if (response.ok) return await response.blob();
  } catch {
    throw new PictureError("blocked");
  }
  throw new PictureError("missing");
}

/** What shows through transparency: dark behind light lines, else white. @param {ImageBitmap} bitmap */
function paperFor(bitmap) {
  const context = new OffscreenCanvas(SAMPLE_SIDE, SAMPLE_SIDE).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new PictureError("unreadable");
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  const { data } = context.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
  let lightness = 0;
  for (let at = 0; at < data.length; at += 4)
    lightness += data[at + 3] * (data[at] + data[at + 1] + data[at + 2] - 460);
  return lightness > 0 ? "#23263f" : "#fff";
}

/** An opaque copy whose longer side is at most `longest`. @param {Blob | ImageData} source @param {number} longest */
async function shrunk(source, longest) {
  const bitmap = await createImageBitmap(source);
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new PictureError("unreadable");
  context.fillStyle = paperFor(bitmap);
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

/** @param {string} url @param {number} longest @param {AbortSignal} signal
 * @param {() => Promise<ImageData | null>} [drawInPage] for an SVG, which a worker cannot decode */
export async function picturePixels(url, longest, signal, drawInPage) {
  const blob = await pictureBlob(url, signal);
  const drawn = blob.type.includes("svg") && (await drawInPage?.());
  const context = await shrunk(drawn || blob, longest);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** @type {{key: string, image: ImageData} | undefined} */
let lastSitePicture;

/** The site's own pictures never change, and fetching and decoding one would be most of a return visit.
 * @param {string} url @param {number} longest @param {AbortSignal} signal */
export async function sitePicturePixels(url, longest, signal) {
  const key = `${longest} ${url}`;
  if (lastSitePicture?.key !== key)
    lastSitePicture = { key, image: await picturePixels(url, longest, signal) };
  return lastSitePicture.image;
}

/** The reader's photo, small enough to save, as a data URL. @param {Blob} file */
export async function photoData(file) {
  const { canvas } = await shrunk(file, PHOTO_SIDE);
  return new FileReaderSync().readAsDataURL(
    await canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 }),
  );
}
