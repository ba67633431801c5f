// Apart from its user, since a preview must serve it joined with the library.

import { correction, generate } from "lean-qr";

/** The smallest that holds the text, so that its squares are large. Nothing, if none does. @param {string} text */
export function qrCode(text) {
  try {
    return generate(text, { minCorrectionLevel: correction.L });
  } catch {
    return undefined;
  }
}
