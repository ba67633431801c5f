"""The date from which each photo of an album counts for the daily puzzle."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from game.tools import cache

_FIRST_ZONE = timedelta(hours=14)


def dates_of(album: Path, names: Iterable[str]) -> dict[str, str]:
    """Empty for the photos of the album's first build. Later ones get a date that no reader has reached."""
    place = f"album-dates/{cache.fingerprint(str(album.resolve()))}"
    file = cache.entry(place, lambda folder: (folder / "dates.json").write_text("{}")) / "dates.json"
    known: dict[str, str] = json.loads(file.read_bytes())
    next_day = (datetime.now(UTC) + _FIRST_ZONE + timedelta(days=1)).date().isoformat()
    dates = dict.fromkeys(names, next_day if known else "") | known
    if dates != known:
        file.write_text(json.dumps(dates))
    return dates
