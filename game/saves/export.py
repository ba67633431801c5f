"""All of a reader's progress as one text."""

import json
from typing import Any

from game.saves.pictures import LINKS
from game.store import VERSION, Store, digest, name_of, stamp_of

FORMAT = "lightplay-progress"
# An export names its format at its start. So a host reads no more than this of a file that does not.
MAX_UNNAMED = 20_000_000
NAMED_WITHIN = 1000


class ImportRefusedError(ValueError):
    """The argument is the key of the text that says why."""


def export(store: Store) -> tuple[str, bool]:
    """The text, and whether every entry could be read for it."""
    keys = sorted(store.find(""))
    entries = {key: text for key in keys if (text := store.storage.get(key)) is not None}
    file = {"format": FORMAT, "version": VERSION, "check": _check(entries), "entries": entries}
    return json.dumps(file, indent=1), len(entries) == len(keys)


def merge(store: Store, exported: str) -> None:
    """Adds the entries that are missing here, and replaces none. URLs are not taken from a file."""
    entries, present = _read(exported), set(store.storage.keys())
    for key, text in entries.items():
        if key not in present and not name_of(key).startswith(LINKS):
            store.storage.put(key, text)


def _read(exported: str) -> dict[str, str]:
    is_named = FORMAT in exported[:NAMED_WITHIN]
    try:
        file: Any = json.loads(exported.lstrip("\ufeff")) if is_named or len(exported) <= MAX_UNNAMED else {}
        is_named = file["format"] == FORMAT
        if is_named and file["version"] > VERSION:
            raise ImportRefusedError("import.newer")
        entries: dict[str, str] = file["entries"]
        # A key without its time would sort as the newest for ever.
        is_whole = all(name_of(key) and stamp_of(key) and type(text) is str for key, text in entries.items())
        if is_named and is_whole and (file["version"] == 1 or file["check"] == _check(entries)):
            return entries
    except ImportRefusedError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise ImportRefusedError("import.damaged" if is_named else "import.foreign")


def _check(entries: dict[str, str]) -> str:
    return digest("".join(digest(key) + digest(entries[key]) for key in sorted(entries)))
