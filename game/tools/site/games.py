"""What the build tells the page and the plugin about the games and their attributes."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from game.tools.errors import ToolError

Table = dict[str, dict[str, Any]]


class Described(NamedTuple):
    games: Table
    attributes: Table
    palettes: Table

    def names(self, *affects: str) -> list[str]:
        return [name for name, attribute in self.attributes.items() if attribute["affects"] in affects]


def describe(app: Path, picture: Path, side: int, publish: Callable[[str, Path, bool], str]) -> Described:
    """Of the staged app. `publish(name, drawn, is_small)` gives a poster of `side` px its URL."""
    with tempfile.TemporaryDirectory(prefix="lightplay-") as folder:
        result = subprocess.run(
            [
                sys.executable,
                "-B",
                "-P",
                "-X",
                "utf8",
                Path(__file__).with_name("describe.py"),
                picture,
                folder,
                str(side),
            ],
            env={**os.environ, "PYTHONPATH": str(app), "SDL_VIDEODRIVER": "dummy"},
            capture_output=True,
            encoding="utf-8",
        )
        if result.returncode:
            raise ToolError(f"A game failed:\n{result.stderr.replace(str(app) + os.sep, '').rstrip()}")
        games, attributes, palettes = json.loads(Path(folder, "games.json").read_bytes())
        for name, game in games.items():
            drawn = Path(game["posters"])
            game["posters"] = {
                size: publish(f"{name}-{size}.webp", drawn, size == "small") for size in ("small", "large")
            }
            if symbols := game.get("symbols"):
                symbols["sheet"] = publish(f"{name}-symbols.webp", Path(symbols["sheet"]), False)
    return Described(games, attributes, palettes)
