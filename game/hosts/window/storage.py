"""Saves as files, one for each key. No key is written twice, so two windows need no lock."""

import contextlib
import os
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

_ENDING = ".json"


def _file_name(key: str) -> str:
    """Safe on every file system, also on those that ignore case."""
    escaped = re.sub(
        rb"[^a-z0-9#_-]", lambda byte: b"%%%02x" % ord(byte[0]), key.encode(errors="surrogatepass")
    )
    return escaped.decode() + _ENDING


class FileStorage:
    def __init__(self, folder: Path | None, on_failure: Callable[[], None]) -> None:
        self._folder = folder
        self._on_failure = on_failure
        self._unwritten: dict[str, str] = {}
        self._hidden: set[str] = set()

    def keys(self) -> set[str]:
        try:
            names = os.listdir(self._folder) if self._folder else []
        except OSError:
            names = []
        on_disk = {unquote(name.removesuffix(_ENDING)) for name in names if name.endswith(_ENDING)}
        return on_disk - self._hidden | self._unwritten.keys()

    def get(self, key: str) -> str | None:
        if key in self._unwritten or key in self._hidden:
            return self._unwritten.get(key)
        try:
            return self._path(key).read_bytes().decode(errors="surrogateescape")
        except OSError:
            return None

    def put(self, key: str, text: str) -> None:
        try:
            self._write(self._path(key), text.encode(errors="surrogateescape"))
        except (OSError, UnicodeError):
            self._unwritten[key] = text
            self._on_failure()
        else:
            self._hidden.discard(key)

    def delete(self, key: str) -> None:
        if self._unwritten.pop(key, None) is not None:
            return
        # While the entry that replaces this one is only in memory, its file is the last good save.
        if not self._unwritten:
            with contextlib.suppress(OSError):
                self._path(key).unlink(missing_ok=True)
                return
        self._hidden.add(key)

    def _path(self, key: str) -> Path:
        if self._folder is None:
            raise FileNotFoundError("there is no data folder")
        return self._folder / _file_name(key)

    @staticmethod
    def _write(path: Path, data: bytes) -> None:
        """The file is whole or absent, whenever the power fails."""
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f"{os.urandom(8).hex()}.partial")
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
