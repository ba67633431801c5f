"""Saves as files, one for each key. Two windows need no lock."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

_ENDING = ".json"


class Folder:
    def __init__(self, path: Path | None) -> None:
        self._path = path

    def names(self) -> set[str]:
        names = os.listdir(self._folder())
        return {unquote(name.removesuffix(_ENDING)) for name in names if name.endswith(_ENDING)}

    def read(self, key: str) -> str:
        return self._file(key).read_bytes().decode(errors="surrogateescape")

    def write(self, key: str, text: str) -> None:
        """The file is whole or absent, whenever the power fails."""
        self._folder().mkdir(parents=True, exist_ok=True)
        partial = self._folder() / f"{os.urandom(8).hex()}.partial"
        try:
            with partial.open("wb") as file:
                file.write(_encoded(text))
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self._file(key))
        finally:
            partial.unlink(missing_ok=True)

    def erase(self, key: str) -> None:
        self._file(key).unlink(missing_ok=True)

    def _folder(self) -> Path:
        if self._path is None:
            raise FileNotFoundError("there is no data folder")
        return self._path

    def _file(self, key: str) -> Path:
        """Safe on every file system, also on those that ignore case."""
        raw = key.encode(errors="surrogatepass")
        return self._folder() / (
            re.sub(rb"[^a-z0-9#_-]", lambda byte: b"%%%02x" % ord(byte[0]), raw).decode() + _ENDING
        )


def _encoded(text: str) -> bytes:
    """A damaged file keeps its bytes; an import may hold characters that have none."""
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeError:
        return text.encode(errors="replace")
