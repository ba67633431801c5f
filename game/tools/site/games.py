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

FRAMES = "first-frames/"
_MOST_FRAMES = 200  # levels of an author's pack beyond these get the game's own poster

Table = dict[str, dict[str, Any]]


class Described(NamedTuple):
    games: Table
    attributes: Table
    palettes: Table

    def names(self, *affects: str) -> list[str]:
        return [name for name, attribute in self.attributes.items() if attribute["affects"] in affects]


def describe(app: Path, picture: Path, assets: Assets, *, dev: bool) -> Described:
    """Of the staged app. It adds the posters to `assets`; for a preview, fewer and more quickly."""

    def webp(drawn: str, kind: str) -> bytes:
        return artwork.quick_poster(Path(drawn)) if dev else artwork.poster(Path(drawn), kind)

    side, frames = (artwork.PREVIEW_SIDE, 1) if dev else (artwork.SIDE, _MOST_FRAMES)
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
                str(frames),
            ],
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
            if symbols := game.get("symbols"):
                symbols["sheet"] = assets.add(f"{name}-symbols.webp", webp(symbols["sheet"], "large"))
            if drawn := game.get("frames"):
                files = {
                    f"{number}.webp": webp(path, "first-frame") for number, (path, _) in enumerate(drawn, 1)
                }
                shapes = [[*map(int, shape)] for _, shape in drawn]
                game["frames"] = {"folder": assets.add_folder(f"{FRAMES}{name}", files), "shapes": shapes}
    return Described(games, attributes, palettes)
