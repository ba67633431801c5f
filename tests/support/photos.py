"""Real picture files whose way up and colours can be told after conversion."""

import io
import random
import struct
import zlib

from PIL import ExifTags, Image, ImageChops
from pillow_heif import register_heif_opener

from tests.support.commands import REPO

register_heif_opener()

# Top left, top right, bottom left, bottom right.
QUARTERS = [(200, 60, 50), (60, 160, 80), (50, 80, 190), (230, 200, 70)]
# How a camera stores an upright scene under each EXIF orientation.
STORED = {
    1: None,
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def quartered(size=(120, 80)):
    image = Image.new("RGB", (2, 2))
    image.putdata(QUARTERS)
    return image.resize(size, Image.Resampling.NEAREST)


def saved(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def _exif(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Make] = "SecretCamera"
    exif.get_ifd(ExifTags.IFD.GPSInfo).update({1: "N", 2: (31.0, 14.0, 0.0)})
    return exif.tobytes()


def save_as_camera(path, orientation=1, size=(120, 80), **options):
    """With the orientation, a make and a GPS position in its EXIF data."""
    scene, turn = quartered(size), STORED[orientation]
    (scene if turn is None else scene.transpose(turn)).save(path, exif=_exif(orientation), **options)
    return path


def shot(format="JPEG", orientation=1, size=(600, 400), **options):
    """The same, as bytes."""
    return save_as_camera(io.BytesIO(), orientation, size, format=format, **options).getvalue()


def phone_photo():
    """Of 12 megapixels, with the grain and the fine detail that make a real photo weigh 4 MB."""
    size, chance = (4032, 3024), random.Random(1)
    photo = Image.open(REPO / "levels" / "pictures" / "06.lighthouse.jpg").resize(size)
    for side, strength in ((4, 14), (1, 6)):
        across, down = size[0] // side, size[1] // side
        noise = Image.frombytes("L", (across, down), chance.randbytes(across * down))
        noise = noise.point([value * 2 * strength // 256 for value in range(256)])
        noise = noise.resize(size, Image.Resampling.NEAREST).convert("RGB")
        photo = ImageChops.add(photo, noise, offset=-strength)
    photo.save(file := io.BytesIO(), "JPEG", quality=90, exif=_exif())
    return file.getvalue()


def has_metadata(path):
    """Whether a picture holds anything that `shot` put there, in any form."""
    with Image.open(path) as image:
        image.load()
        has_tags = bool(image.getexif())
    return has_tags or any(sign in path.read_bytes() for sign in (b"SecretCamera", b"GPSLat"))


def near(found, wanted, tolerance=12):
    return all(abs(a - b) <= tolerance for a, b in zip(found[:3], wanted, strict=True))


def is_upright(size, colour_at):
    spots = [(size[0] * x // 4, size[1] * y // 4) for y in (1, 3) for x in (1, 3)]
    return all(near(colour_at(spot), colour) for spot, colour in zip(spots, QUARTERS, strict=True))


def png(width, height, depth=8, colour_type=2, row=None):
    """A PNG file of kinds that Pillow does not write. Without a `row` it has no pixels to decode."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    pixels = zlib.compress((b"\0" + row) * height if row else b"")
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
