// A host in the middle of a deploy may answer with half a file, an empty one or its home page. None is to be stored.

/** Their names stay as their content changes. */
export const IS_LIST = /\/(albums\/[^/]+|collection\/(index|album)\.\w+)$/;

const sha256 = (/** @type {BufferSource} */ bytes) => crypto.subtle.digest("SHA-256", bytes);
const hex = (/** @type {ArrayBuffer} */ bytes) =>
  [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Whether it has the hash in its name. A list has none, and must be JSON. @param {string} url @param {Response} response */
async function isWhole(url, response) {
  if (!response.ok) return false;
  const named = /[./]([\da-f]{8,12})\.\w+$/.exec(new URL(url).pathname)?.[1];
  if (!named || IS_LIST.test(url))
    return response
      .clone()
      .json()
      .then(Boolean, () => false);
  // The plugin names a file by its hash, and game/tools/cache.py by the hash of that.
  const hash = await sha256(await response.clone().arrayBuffer());
  return [hash, await sha256(hash)].some((each) => hex(each).startsWith(named));
}

/** @type {import("workbox-core").WorkboxPlugin} */
export const onlyIfWhole = {
  // The browser's own cache may hold on to a bad answer.
  fetchDidSucceed: async ({ request, response }) =>
    !response.ok || (await isWhole(request.url, response))
      ? response
      : fetch(request.url, { cache: "reload" }),
  cacheWillUpdate: async ({ request, response }) =>
    (await isWhole(request.url, response)) ? response : null,
};
