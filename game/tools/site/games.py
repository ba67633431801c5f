"""What the build tells the page and the plugin about the games and their attributes."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

from game.tools.errors import ToolError
from game.tools.site import artwork
from game.tools.site.assets import Assets

Table = dict[str, dict[str, Any]]


class Described(NamedTuple):
    games: Table
    attributes: Table
    palettes: Table

    def names(self, *affects: str) -> list[str]:
        return [name for name, attribute in self.attributes.items() if attribute["affects"] in affects]


def describe(app: Path, picture: Path, assets: Assets, *, dev: bool) -> Described:
    """Of the staged app. It adds the posters to `assets`; for a preview, smaller ones."""

    def webp(drawn: str, kind: str) -> bytes:
        return artwork.quick_poster(Path(drawn)) if dev else artwork.poster(Path(drawn), kind)

    side = artwork.PREVIEW_SIDE if dev else artwork.SIDE
    script = Path(__file__).with_name("describe.py")
    with tempfile.TemporaryDirectory(prefix="lightplay-") as folder:
        result = subprocess.run(
            [sys.executable, "-B", "-P", "-X", "utf8", script, picture, folder, str(side)],
            env={**os.environ, "PYTHONPATH": str(app), "SDL_VIDEODRIVER": "dummy"},
            capture_output=True,
            encoding="utf-8",
        )
        if result.returncode:
            raise ToolError(f"A game failed:\n{result.stderr.replace(str(app) + os.sep, '').rstrip()}")
        games, attributes, palettes = json.loads(Path(folder, "games.json").read_bytes())
        for name, game in games.items():
            game["posters"] = {
                size: assets.add(f"{name}-{size}.webp", webp(game["posters"], size))
                for size in ("small", "large")
            }
    return Described(games, attributes, palettes)
