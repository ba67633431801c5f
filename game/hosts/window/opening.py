"""A file that the player has chosen, or dropped on the window."""

import json
from pathlib import Path

from game.events import Import, Photo
from game.hosts.window.pictures import Gallery, take_photo
from game.saves.export import FORMAT, HEADER_LETTERS
from game.system.limits import MAX_IMPORT_BYTES


def dropped(gallery: Gallery, path: Path) -> Import | Photo:
    return read_progress(path) if path.suffix.lower() == ".json" else take_photo(gallery, path)


def read_progress(path: Path) -> Import:
    try:
        with path.open(encoding="latin-1") as file:
            start = file.read(HEADER_LETTERS)
        if path.stat().st_size > MAX_IMPORT_BYTES and FORMAT not in start:
            return Import(start, is_too_large=True)
        data = path.read_bytes()
    except OSError:
        return Import("")
    return Import(data.decode(json.detect_encoding(data), errors="replace"))
