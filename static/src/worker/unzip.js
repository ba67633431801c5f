// Apart from its users, since a preview must serve it joined with the library.

import { unzip as entriesOf } from "but-unzip";

/**
 * Our zips are not compressed, so each file is at hand at once, as a view of the whole.
 * @param {Uint8Array} zip
 * @returns {[path: string, content: Uint8Array][]}
 */
export function unzip(zip) {
  return entriesOf(zip).map((entry) => [entry.filename, /** @type {Uint8Array} */ (entry.read())]);
}
