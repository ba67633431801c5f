"""All of a reader's progress as one text. It holds the entries as the host stores them."""

import json
from collections.abc import Callable, Generator

from game.events import Import
from game.pictures.urls import is_on_site
from game.saves.checks import DAMAGE
from game.saves.pictures import URLS
from game.saves.store import VERSION, name_of, stamp_of
from game.system.hashing import digest

FORMAT = "lightplay-progress"
HEADER_LETTERS = 1000  # an export that nobody has changed names its format within these
_CHECKED_AT_ONCE = 20_000_000  # letters; a page takes a worker that is silent for long to be dead

Read = Callable[[str], str]


class ImportRefusedError(Exception):
    """The argument is the key of the text that says why."""


class ExportWriter:
    """Gives the text a part at a time, since with photos it can be larger than the memory."""

    start = f'{{\n "format": "{FORMAT}",\n "version": {VERSION},\n "entries": {{'

    def __init__(self) -> None:
        self._digests: dict[str, str] = {}

    def entry(self, key: str, text: str) -> str:
        comma = "," if self._digests else ""
        self._digests[key] = digest(text)
        return f"{comma}\n  {json.dumps(key)}: {json.dumps(text)}"

    def end(self) -> str:
        return f'\n }},\n "check": "{_check(self._digests)}"\n}}'


def read_export(given: Import, page: str) -> Generator[tuple[()], None, tuple[list[str], Read]]:
    """Checks the whole file, with pauses. Gives its keys, less any that would fetch from afar, and a way to
    read them."""
    is_ours = FORMAT in given.text[:HEADER_LETTERS]
    if given.is_too_large:
        raise ImportRefusedError("import.full" if is_ours else "import.large")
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

        digests, letters = {}, 0
        for key in entries:
            digests[key] = digest(text := read(key))
            if (letters := letters + len(text)) > _CHECKED_AT_ONCE:
                letters = 0
                yield ()
        # The first format had no check.
        if is_ours and (file["version"] == 1 or file["check"] == _check(digests)):
            return [key for key in entries if _is_safe(key, read, page)], read
    except DAMAGE:
        pass
    raise ImportRefusedError("import.damaged" if is_ours else "import.foreign")


def _is_safe(key: str, read: Read, page: str) -> bool:
    try:
        return URLS not in key or is_on_site(json.loads(read(key))["data"], page)
    except DAMAGE:
        return False


def _check(digests: dict[str, str]) -> str:
    return digest("".join(digest(key) + digests[key] for key in sorted(digests)))
