"""A picture as the web gets it."""

from io import BytesIO
from pathlib import Path

from PIL import Image

FILE_NAME = "picture.webp"
_QUALITIES = (86, 80, 72, 62, 50, 38)


def save(picture: Image.Image, folder: Path, budget: int) -> None:
    """Write the pixels alone, at the best quality that fits `budget` bytes, or else the lowest."""
    for quality in _QUALITIES:
        encoded = BytesIO()
        picture.save(encoded, "WEBP", quality=quality, method=3, exif=b"", xmp=b"", icc_profile=b"")
        if encoded.tell() <= budget:
            break
    (folder / FILE_NAME).write_bytes(encoded.getvalue())
