"""Real photographs, from two Debian packages: a phone's own files, and wallpapers from larger cameras."""

import io
import os
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import ExifTags, Image, ImageChops, ImageOps

from game.tools.runtime import mirrors
from game.tools.runtime.download import Pin, fetch

PHONE = (4000, 3000)
FOR_THE_WEB = (1600, 1200)


def _on_debian(folder: str, filename: str, sha256: str) -> Pin:
    return Pin(
        filename,
        sha256,
        lambda name: [f"{archive}/pool/main/{folder}/{name}" for archive in mirrors.debian_archives()],
    )


_PACKAGES = (
    _on_debian(
        "f/forensics-samples",
        "forensics-samples-files_1.1.4-5_all.deb",
        "8710c751be1a71a88e343540ea1a5cab1fd349c2bcdf07626a27cfe68689e7c4",
    ),
    _on_debian(
        "l/lomiri-wallpapers",
        "lomiri-wallpapers-16.04_20.04.0-2_all.deb",
        "a99ff6a3bfe451e4cc0682ecb3cc82e71740626d59e4845ae34a0a0e45421eab",
    ),
)
_AR_HEADER = 60


def _scenes(size: tuple[int, int]) -> list[Image.Image]:
    """Each that has at least a phone's pixels."""
    found = []
    for package in (fetch(pin).read_bytes() for pin in _PACKAGES):
        with tarfile.open(fileobj=io.BytesIO(package[package.index(b"data.tar.xz") + _AR_HEADER :])) as tar:
            for member in tar:
                if member.isfile() and member.name.endswith(".jpg") and (file := tar.extractfile(member)):
                    image = Image.open(io.BytesIO(file.read()))
                    if image.width * image.height >= PHONE[0] * PHONE[1]:
                        found.append(ImageOps.fit(image.convert("RGB"), size))
    return found


def photograph(folder: Path, count: int, size: tuple[int, int], quality: int) -> list[Path]:
    """JPEGs with a position. Each scene is shifted sideways by another amount, so no two are the same."""
    scenes, exif = _scenes(size), Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (31.0, 14.0, 0.0)
    metadata = exif.tobytes()
    folder.mkdir(parents=True)

    def save(number: int) -> Path:
        turn, scene = divmod(number, len(scenes))
        shifted = ImageChops.offset(scenes[scene], turn, 0)
        shifted.save(path := folder / f"{number}.jpg", quality=quality, exif=metadata)
        return path

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(save, range(count)))
