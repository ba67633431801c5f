// Decodes pictures, which the browser does better than pygame, EXIF orientation included.

const PHOTO_SIDE = 1600;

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

/** An opaque copy whose longer side is at most `longest`. @param {Blob} blob @param {number} longest */
async function shrunk(blob, longest) {
  const bitmap = await createImageBitmap(blob);
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new PictureError("unreadable");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}

/** @param {string} url @param {number} longest @param {AbortSignal} signal */
export async function picturePixels(url, longest, signal) {
  const context = await shrunk(await pictureBlob(url, signal), longest);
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
