"""All of a reader's progress as one text. It holds the entries as the host stores them."""

import json
from collections.abc import Callable

from game.events import Import
from game.host import Storage
from game.pictures.urls import is_on_site
from game.saves.checks import DAMAGE
from game.saves.pictures import URLS
from game.saves.store import VERSION, name_of, stamp_of
from game.system.hashing import digest

FORMAT = "lightplay-progress"

Read = Callable[[str], str]


class ImportRefusedError(Exception):
    """The argument is the key of the text that says why."""


def export(storage: Storage) -> tuple[str, bool]:
    """The text, and whether every entry could be read for it."""
    keys = sorted(storage.keys())
    entries = {key: text for key in keys if (text := storage.get(key)) is not None}
    file = {"format": FORMAT, "version": VERSION, "check": _check(list(entries), entries.__getitem__)}
    return json.dumps(file | {"entries": entries}, indent=1), len(entries) == len(keys)


def read_export(given: Import, page: str) -> tuple[list[str], Read]:
    """Checks the whole file. Gives its keys and a way to read them, less any that would fetch from afar."""
    if given.is_too_large:
        raise ImportRefusedError("import.large")
    is_ours = FORMAT in given.text[:1000]
    try:
        file = json.loads(given.text.lstrip("\ufeff"))
        is_ours = file["format"] == FORMAT
        if is_ours and file["version"] > VERSION:
            raise ImportRefusedError("import.newer")
        entries = file["entries"]

        def read(key: str) -> str:
            text = given.read(key) if given.read and entries[key] is None else entries[key]
            # A key without its time would sort as the newest for ever.
            if type(text) is not str or not (name_of(key) and stamp_of(key)):
                raise ValueError(key)
            return text

        check = _check(list(entries), read)
        if is_ours and (file["version"] == 1 or file["check"] == check):  # the first format had no check
            return [key for key in entries if _is_safe(key, read, page)], read
    except DAMAGE:
        pass
    raise ImportRefusedError("import.damaged" if is_ours else "import.foreign")


def _is_safe(key: str, read: Read, page: str) -> bool:
    try:
        return URLS not in key or is_on_site(json.loads(read(key))["data"], page)
    except DAMAGE:
        return False


def _check(keys: list[str], read: Read) -> str:
    return digest("".join(digest(key) + digest(read(key)) for key in sorted(keys)))
