"""Saves as files, one for each key, or under pygbag in the browser. Two windows need no lock."""

import contextlib
import errno
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import unquote

from game.events import StorageBack, StorageFailed
from game.store import name_of

_ENDING = ".json"
_PREFIX = "lightplay/"


class Medium(Protocol):
    """Each call may raise OSError."""

    def names(self) -> set[str]: ...

    def read(self, key: str) -> str: ...

    def write(self, key: str, text: str) -> None: ...

    def erase(self, key: str) -> None: ...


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


class LocalStorage:
    """A browser's `localStorage`, through pygbag's bridge, whose errors have no type of their own."""

    def __init__(self, local: Any) -> None:
        self._local = local

    def names(self) -> set[str]:
        keys = (str(self._local.key(index)) for index in range(self._local.length))
        return {key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX)}

    def read(self, key: str) -> str:
        if (text := self._local.getItem(_PREFIX + key)) is None:
            raise FileNotFoundError(key)
        return str(text)

    def write(self, key: str, text: str) -> None:
        try:
            self._local.setItem(_PREFIX + key, text)
        except Exception as error:
            raise OSError(errno.ENOSPC, str(error)) from error

    def erase(self, key: str) -> None:
        self._local.removeItem(_PREFIX + key)


class PatientStorage:
    """What could not be written is owed, and is tried again with each later change."""

    def __init__(self, medium: Medium, tell: Callable[[StorageFailed | StorageBack], None]) -> None:
        self._medium, self._tell = medium, tell
        self._unwritten: dict[str, str] = {}
        self._unerased: set[str] = set()
        self._failure: StorageFailed | None = None

    def keys(self) -> set[str]:
        stored: set[str] = set()
        with contextlib.suppress(OSError):
            stored = self._medium.names()
        return stored - self._unerased | self._unwritten.keys()

    def get(self, key: str) -> str | None:
        with contextlib.suppress(OSError):
            if key not in self._unwritten and key not in self._unerased:
                return self._medium.read(key)
        return self._unwritten.get(key)

    def put(self, key: str, text: str) -> None:
        self._unerased.discard(key)
        self._unwritten[key] = text
        self.retry()

    def delete(self, key: str) -> None:
        if self._unwritten.pop(key, None) is None:
            self._unerased.add(key)
        self.retry()

    def retry(self) -> None:
        failure = None
        self._erase()
        try:
            for key in list(self._unwritten):  # in order, since a play's head needs its parts
                self._medium.write(key, self._unwritten[key])
                del self._unwritten[key]
        except OSError as error:
            failure = StorageFailed(full=error.errno in (errno.ENOSPC, errno.EDQUOT))
        self._erase()
        if failure != self._failure:
            self._failure = failure
            self._tell(failure or StorageBack())

    def _erase(self) -> None:
        """While the entry that replaces one is only in memory, that one is the last good save."""
        replaced = set(map(name_of, self._unwritten))
        for key in [key for key in self._unerased if name_of(key) not in replaced]:
            with contextlib.suppress(OSError):
                self._medium.erase(key)
                self._unerased.remove(key)
