"""Loads the window's pictures: the site's own, and the reader's photo."""

import base64
import tempfile
from io import BytesIO
from pathlib import Path

import pygame

from game.cues import LoadPicture
from game.events import Photo, PictureFailed, PictureLoaded
from game.hosts.window.device import IN_BROWSER
from game.paint.surfaces import layer, opaque
from game.paint.theme import NIGHT
from game.pictures import names
from game.registry import load
from game.system.files import built_in_pictures

PHOTO_SIDE = 1600


class PhotoTooLargeError(Exception):
    """A photo's header shows it to be over `MAX_PICTURE_PIXELS`."""


class Gallery:
    """The built-in pictures, and the reading of a photo from a file."""

    def __init__(self) -> None:
        self._files = built_in_pictures()

    def names(self) -> list[str]:
        return list(self._files)

    def file(self, name: str) -> Path:
        return Path(self._files[name])

    def photo(self, path: Path) -> pygame.Surface | None:
        """Upright, or None if the file is not a picture."""
        from game.hosts import photos  # the games run without Pillow, but a photo needs it

        try:
            image = photos.read_photo(path)
        except photos.OversizedPhoto as error:
            raise PhotoTooLargeError from error
        except photos.UnusablePhoto:
            return None
        return pygame.image.frombytes(image.tobytes(), image.size, "RGB")

    def poster(self, game: str, side: int) -> pygame.Surface | None:
        """A square picture of a game, for the chooser, which otherwise shows its icon."""

        def first_picture() -> pygame.Surface:
            return pygame.image.load(self.file(self.names()[0])).convert(layer((1, 1)))

        try:
            draw = load(game).draw_poster
            return draw((side, side), NIGHT, first_picture) if draw else None
        except (OSError, IndexError):
            return None


def decode(data: bytes) -> pygame.Surface:
    """Under Emscripten pygame loads only from a path, and every file is in memory."""
    if not IN_BROWSER:
        return pygame.image.load(BytesIO(data))
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        file.write(data)
        return pygame.image.load(file.name)


def load_picture(gallery: Gallery, cue: LoadPicture) -> PictureLoaded | PictureFailed:
    """The window never uses the network, so any other URL counts as missing."""
    try:
        if names.is_built_in(cue.source) and names.id_of(cue.source) in gallery.names():
            data = gallery.file(names.id_of(cue.source)).read_bytes()
        elif cue.source.startswith("data:"):
            data = base64.b64decode(cue.source.partition(",")[2])
        else:
            return PictureFailed(cue.ticket, "missing")
        return PictureLoaded(cue.ticket, _flattened(decode(data), cue.longest))
    except OSError:
        return PictureFailed(cue.ticket, "missing")
    except (ValueError, pygame.error):
        return PictureFailed(cue.ticket, "unreadable")


def take_photo(gallery: Gallery, path: Path) -> Photo:
    try:
        surface = gallery.photo(path)
    except ImportError:
        return Photo("", "pillow")
    except PhotoTooLargeError:
        return Photo("", "large")
    if surface is None:
        return Photo("", "unreadable")
    encoded = BytesIO()
    pygame.image.save(_flattened(surface, PHOTO_SIDE), encoded, "photo.jpg")
    return Photo("data:image/jpeg;base64," + base64.b64encode(encoded.getvalue()).decode())


def _flattened(picture: pygame.Surface, longest: int) -> pygame.Surface:
    """In the screen's pixel format, with its longer side at most `longest`."""
    surface = layer(picture.size)
    is_light = (
        picture.get_flags() & pygame.SRCALPHA
        and sum(pygame.transform.average_color(picture, consider_alpha=True)[:3]) > 460
    )
    surface.fill("#23263f" if is_light else "white")  # so that light lines on nothing still show
    surface.blit(picture)
    scale = longest / max(picture.size)
    if scale < 1:
        size = [max(1, round(side * scale)) for side in picture.size]
        return opaque(pygame.transform.smoothscale(surface, size))
    return surface
