"""Reads a card's QR code as it arrives through a chat app, with a decoder that is not the encoder's."""

import io

from PIL import Image

from tests.support.commands import NODE, run
from tests.support.photos import saved

_DECODE = """const [width, height] = process.argv.slice(1).map(Number);
const pixels = Buffer.from(require("node:fs").readFileSync(0, "utf8"), "hex");
console.log(require("jsqr")(new Uint8ClampedArray(pixels), width, height)?.data ?? "");"""


def scanned(card):
    """Its longer side is shrunk to 600 px, and it is saved again as a coarse JPEG."""
    image = Image.open(io.BytesIO(card))
    image.thumbnail((600, 600))
    image = Image.open(io.BytesIO(saved(image, "JPEG", quality=60))).convert("RGBA")
    return run(*NODE, "-e", _DECODE, *image.size, input=image.tobytes().hex()).stdout.strip()
