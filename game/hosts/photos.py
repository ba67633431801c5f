"""Any photo that an author has, as upright 8-bit sRGB pixels of a size for the web."""

import contextlib
import struct
import warnings
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageMath, ImageOps, ImageStat, UnidentifiedImageError
from pillow_heif import register_heif_opener

from game.system.limits import MAX_PICTURE_PIXELS

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "TIFF", "BMP")
MIN_SIDE = 16
# The board crops a picture, so it is the short side that must stay sharp.
SHORT_SIDE, LONG_SIDE = 1200, 2400
PAPER, DARK_PAPER = "#f4efe6", "#23263f"  # through transparency; the second if what is drawn is light

register_heif_opener()
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is lower than ours
warnings.filterwarnings("ignore", module="PIL")  # it warns of odd metadata, which we drop anyway


class UnusablePhoto(Exception):
    """The message says why, as the end of a sentence that starts with the file's name."""


class OversizedPhoto(UnusablePhoto):
    pass


def read_photo(path: Path) -> Image.Image:
    try:
        with Image.open(path, formats=FORMATS) as photo:
            _check_size(*photo.size)
            return _for_the_web(photo)
    except UnidentifiedImageError as error:
        raise UnusablePhoto("it is not a picture, or is damaged") from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error) as error:
        raise UnusablePhoto(f"it is damaged ({str(error).strip()})") from error


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PICTURE_PIXELS:
        limit = MAX_PICTURE_PIXELS // 10**6
        raise OversizedPhoto(f"at {width}×{height} it is over the limit of {limit} megapixels")
    if min(_web_size(width, height)) < MIN_SIDE:
        raise UnusablePhoto(f"at {width}×{height} it is too small or too narrow to cut into pieces")


def _web_size(width: int, height: int) -> tuple[int, int]:
    scale = min(1, SHORT_SIDE / max(1, min(width, height)), LONG_SIDE / max(1, width, height))
    return round(width * scale), round(height * scale)


def _for_the_web(photo: Image.Image) -> Image.Image:
    photo.draft(None, _web_size(*photo.size))  # a JPEG can be decoded small, which is far quicker
    photo.load()
    profile = photo.info.get("icc_profile")
    picture = _eight_bit(photo).resize(_web_size(*photo.size), Image.Resampling.LANCZOS, reducing_gap=3)
    opacity = picture.getchannel("A") if picture.mode in ("RGBA", "LA") else None
    colours = picture.convert(picture.mode[:-1]) if opacity else picture
    is_light = opacity and opacity.getbbox() and ImageStat.Stat(colours.convert("L"), opacity).mean[0] > 153
    paper = DARK_PAPER if is_light else PAPER
    flat = Image.new("RGB", picture.size, paper)  # a new image, so no metadata comes along
    flat.paste(_srgb(colours, profile), mask=opacity)
    with contextlib.suppress(SyntaxError, ValueError, struct.error):  # damaged EXIF spoils no pixel
        flat.getexif()[ExifTags.Base.Orientation] = photo.getexif().get(ExifTags.Base.Orientation, 1)
    return ImageOps.exif_transpose(flat)


def _eight_bit(photo: Image.Image) -> Image.Image:
    """As L, LA, RGB, RGBA or CMYK. Pillow's own conversion would clip deep greys to white."""
    if photo.mode == "F":
        return photo.point(lambda value: value * 255).convert("L")
    if photo.mode.startswith("I"):
        deep = photo.convert("I")
        grey: Image.Image = ImageMath.lambda_eval(lambda of: of["deep"] / 257, deep=deep).convert("L")
        if (clear := photo.info.get("transparency")) is not None:
            opacity = ImageMath.lambda_eval(lambda of: (of["deep"] != clear) * 255, deep=deep)
            grey = Image.merge("LA", (grey, opacity.convert("L")))
        return grey
    if photo.mode == "CMYK":
        return photo
    mode = ("L" if photo.mode in ("1", "L", "LA") else "RGB") + ("A" if photo.has_transparency_data else "")
    return photo if photo.mode == mode else photo.convert(mode)


def _srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that is damaged, or meant for another kind of pixel, is ignored, as browsers do."""
    if profile:
        try:
            source, target = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            return ImageCms.buildTransform(source, target, picture.mode, "RGB").apply(picture)
        except (OSError, ImageCms.PyCMSError):
            pass
    return picture.convert("RGB")
