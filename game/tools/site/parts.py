"""Divides the app, so that a reader waits only for the game that they play.

`app` is what every start imports, each game has a part under its name, and `extras` has the modules that
are imported only on demand. At the latest, the worker gets a part when Python opens one of its files.
"""

import functools
import json
from collections.abc import Iterable, Mapping

from game.tools.runtime import bytecode

MAIN, EXTRAS = "app", "extras"
_AT_EVERY_START = ("game.hosts.embed", "game.loop")
_CONTENTS = "assets/parts.json"  # as in worker/boot.js


def divide(
    files: Mapping[str, bytes], sources: Mapping[str, bytes], games: Iterable[str]
) -> dict[str, dict[str, bytes]]:
    """`files` are those to send, with bytecode in place of `sources`. Both go by their paths."""
    imported = {game: _imported(sources, f"game.{game}.game") for game in games}
    always = _imported(sources, *_AT_EVERY_START, *(f"game.{game}.about" for game in imported))

    def part_of(path: str) -> str:
        if not path.endswith(".pyc"):
            return next((game for game in imported if path.startswith(f"assets/levels/{game}")), MAIN)
        users = [game for game in imported if path in imported[game]]
        return MAIN if path in always or len(users) > 1 else users[0] if users else EXTRAS

    parts: dict[str, dict[str, bytes]] = {name: {} for name in (*imported, EXTRAS, MAIN)}
    for path in sorted(files):
        parts[part_of(path)][path] = files[path]
    contents = {name: list(part) for name, part in parts.items() if name != MAIN}
    parts[MAIN][_CONTENTS] = json.dumps(contents, separators=(",", ":")).encode()
    return parts


def _imported(sources: Mapping[str, bytes], *modules: str) -> set[str]:
    """The bytecode files that importing these modules runs."""
    pending, found = list(modules), set()
    while pending:
        module = pending.pop()
        stem = f"assets/{module.replace('.', '/')}"
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in sources and f"{path}c" not in found:
                found.add(f"{path}c")
                package = path.removeprefix("assets/").rpartition("/")[0].replace("/", ".")
                pending += module.rpartition(".")[0], *_imports(sources[path], package)
    return found


@functools.cache  # the games share most of their modules
def _imports(source: bytes, package: str) -> list[str]:
    return list(bytecode.imports(source, package, lazy=False))
