"""A file that the player has chosen, or dropped on the window."""

import json
from pathlib import Path

from game.events import Import, Photo
from game.hosts.window.pictures import Gallery, take_photo
from game.saves.export import FORMAT, MAX_UNNAMED, NAMED_WITHIN


def dropped(gallery: Gallery, path: Path) -> Import | Photo:
    return Import(read_progress(path)) if path.suffix.lower() == ".json" else Photo(take_photo(gallery, path))


def read_progress(path: Path) -> str:
    """In any encoding that an editor may have saved. Of a large file that is not ours, only the start."""
    try:
        with path.open("rb") as file:
            data = file.read(NAMED_WITHIN)
            encoding = json.detect_encoding(data)
            if FORMAT in data.decode(encoding, errors="replace") or path.stat().st_size <= MAX_UNNAMED:
                data += file.read()
    except OSError:
        return ""
    return data.decode(encoding, errors="replace")
