"""The files under assets/: named by their content, so that no cache can mix two versions."""

import posixpath
import re
from pathlib import Path

import rcssmin
import rjsmin

from game.files import data_path
from game.tools.cache import fingerprint

STATIC = Path(data_path("static"))

# A relative specifier in minified code, where no comment is left to look like one.
_IMPORT = re.compile(r"""(\b(?:from|import)\(?["'])(\.\.?/[^"']+)""")


class Assets:
    """Collects published files. For the dev server, sources keep their names and their text."""

    def __init__(self, *, dev: bool) -> None:
        self.files: dict[str, bytes] = {}
        self._dev = dev

    def add(self, name: str, data: bytes) -> str:
        """Publishes bytes under a hashed name, and gives their URL from the site's root."""
        stem, ending = posixpath.splitext(name)
        return self._publish(f"{stem}.{fingerprint(data)[:10]}{ending}", data)

    def add_source(self, name: str, data: bytes) -> str:
        return self._publish(name, data) if self._dev else self.add(name, data)

    def add_styles(self, name: str) -> str:
        text = _read(name)
        return self.add_source(name, (text if self._dev else rcssmin.cssmin(text)).encode())

    def add_module(self, name: str) -> str:
        """Publishes an ES module of static/ with all that it imports."""
        folder = posixpath.dirname(name)

        def link(match: re.Match[str]) -> str:
            url = self.add_module(posixpath.normpath(posixpath.join(folder, match[2])))
            return match[1] + posixpath.join(posixpath.dirname(match[2]), posixpath.basename(url))

        source = _read(name)
        linked = _IMPORT.sub(link, rjsmin.jsmin(source))
        return self.add_source(name, (source if self._dev else linked).encode())

    def script(self, name: str) -> str:
        """The text to publish for a classic script of static/."""
        return _read(name) if self._dev else str(rjsmin.jsmin(_read(name)))

    def _publish(self, name: str, data: bytes) -> str:
        url = f"assets/{name}"
        self.files[url] = data
        return url


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
