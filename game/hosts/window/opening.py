"""A file that the player has chosen, or dropped on the window."""

import json
from pathlib import Path

from game.events import Import, Photo
from game.hosts.window.pictures import Gallery, take_photo
from game.system.limits import MAX_IMPORT_BYTES


def dropped(gallery: Gallery, path: Path) -> Import | Photo:
    return read_progress(path) if path.suffix.lower() == ".json" else take_photo(gallery, path)


def read_progress(path: Path) -> Import:
    try:
        if path.stat().st_size > MAX_IMPORT_BYTES:
            return Import("", is_too_large=True)
        data = path.read_bytes()
    except OSError:
        return Import("")
    return Import(data.decode(json.detect_encoding(data), errors="replace"))
