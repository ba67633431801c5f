"""The files under assets/: named by their content, so that no cache can mix two versions."""

import json
import posixpath
import re
from typing import TypedDict

from game.tools.cache import fingerprint
from game.tools.site.minify import FROM_NPM, PAGE_SOURCES, minified

_MODULE_FOLDERS = ("page", "photos", "shared", "wall", "worker")
_PLACEHOLDER = re.compile(r"\bLIGHTPLAY_[A-Z_]+\b")
_CSS_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)


class Template(TypedDict):
    """A file with one blank, which the plugin fills in for each site."""

    parts: list[str]  # the text on both sides of the blank
    value: object  # what the build filled in


class Assets:
    """Collects published files. For the dev server, sources keep their names and their text."""

    def __init__(self, *, dev: bool) -> None:
        self.files: dict[str, bytes] = {}
        self.templates: dict[str, Template] = {}
        self._dev = dev
        checked = minified()  # also for the dev server, since that finds a syntax error
        self._code = PAGE_SOURCES if dev else checked
        self._values: dict[str, object] = {}

    def define(self, **values: object) -> None:
        """In the code that follows, each of these names stands for its value, as JSON."""
        self._values |= values

    def add_modules(self) -> None:
        """What the entry files import, unless they are bundled with it."""
        for folder in _MODULE_FOLDERS if self._dev else ():
            for module in (PAGE_SOURCES / folder).rglob("*.js"):
                self.add_code(module.relative_to(PAGE_SOURCES).as_posix())
        for name in FROM_NPM if self._dev else ():
            self._publish(name, (minified() / name).read_bytes())

    def add(self, name: str, data: bytes) -> str:
        """Publishes bytes under a hashed name, and gives their URL from the site's root."""
        stem, ending = posixpath.splitext(name)
        return self._publish(f"{stem}.{fingerprint(data)[:10]}{ending}", data)

    def add_source(self, name: str, data: bytes) -> str:
        return self._publish(name, data) if self._dev else self.add(name, data)

    def add_code(self, name: str) -> str:
        """Publishes a script or a style sheet of static/src/."""
        return self.add_source(name, self.code(name).encode())

    def keep_template(self, key: str, name: str, blank: str) -> None:
        """Keeps a script of static/src/ with one of its defined names left blank."""
        parts = (self._code / name).read_text(encoding="utf-8").split(blank)
        self.templates[key] = {"parts": [*map(self._filled, parts)], "value": self._values[blank]}

    def code(self, name: str) -> str:
        text = self._filled((self._code / name).read_text(encoding="utf-8"))
        # An adopted style sheet ignores @import, so the dev server too needs it joined.
        return _CSS_IMPORT.sub(lambda line: self.code(posixpath.join(posixpath.dirname(name), line[1])), text)

    def _filled(self, text: str) -> str:
        return _PLACEHOLDER.sub(lambda name: json.dumps(self._values[name[0]], separators=(",", ":")), text)

    def _publish(self, name: str, data: bytes) -> str:
        url = f"assets/{name}"
        self.files[url] = data
        return url
