"""The window's saves, on a medium that may fail."""

import contextlib
import errno
from collections.abc import Callable
from typing import Protocol

from game.events import StorageBack, StorageFailed
from game.saves.store import name_of


class Medium(Protocol):
    """Each call may raise OSError."""

    def names(self) -> set[str]: ...

    def read(self, key: str) -> str: ...

    def write(self, key: str, text: str) -> None: ...

    def erase(self, key: str) -> None: ...


class PatientStorage:
    """What could not be written stays in memory, and is tried again with each later change."""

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
