"""A picture as the web gets it."""

import math
from io import BytesIO
from pathlib import Path

from PIL import Image

FILE_NAME = "picture.webp"
_QUALITIES = (86, 80, 74, 66, 56, 46, 36, 28)


def save(picture: Image.Image, folder: Path, budget: int) -> None:
    """Write it at the best quality that fits `budget` bytes, or else the lowest."""
    step, last = 0, len(_QUALITIES) - 1
    while True:
        encoded = BytesIO()
        picture.save(encoded, "WEBP", quality=_QUALITIES[step], method=3)
        if encoded.tell() <= budget or step == last:
            break
        # A step saves a sixth at best, so skip those that cannot be enough.
        step = min(step + max(1, int(math.log(encoded.tell() / budget, 1.2))), last)
    (folder / FILE_NAME).write_bytes(encoded.getvalue())
