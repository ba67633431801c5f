"""`lightplay hexo`: puts the built games and a plugin that publishes them into a Hexo site."""

import json
import sys
from pathlib import Path

from game.beam import level_file
from game.beam.board import MAX_SIDE
from game.beam.pieces import PIECES
from game.tools.errors import ToolError
from game.tools.site import Content, build_site, write_files
from game.tools.site.games import attribute_names
from game.tools.site.minify import WEB

HOME = "_lightplay"


def install(site: Path, content: Content) -> None:
    _check_site(site)
    built, games = build_site(content)
    options = [name for name, path in (("--pictures", content.album), ("--levels", content.levels)) if path]
    for dropped in sorted(set(_earlier_options(site)) - set(options)):
        print(f"The last install had {dropped}. To keep your own, run this again with it.", file=sys.stderr)
    installed = {
        "files": sorted(built),
        "options": options,
        "games": games,
        "attributes": attribute_names(games),
        "notation": _notation(),
    }
    plugin = {path.name: path.read_bytes() for path in (WEB / "hexo").glob("*.cjs")}
    entry = plugin.pop("plugin.cjs")
    home = {
        **{f"site/{name}": data for name, data in built.items()},
        **plugin,
        "installed.json": json.dumps(installed, indent=1).encode(),
        # Git must keep every byte, even where it converts line ends or is set to ignore *.apk.
        ".gitattributes": b"* -text\n",
        ".gitignore": b"!*\n.DS_Store\n",
    }
    write_files(
        site, {**{f"{HOME}/{name}": data for name, data in home.items()}, "scripts/lightplay.js": entry}
    )


def _earlier_options(site: Path) -> list[str]:
    try:
        return list(json.loads((site / HOME / "installed.json").read_bytes())["options"])
    except (OSError, ValueError, LookupError, TypeError):
        return []


def _check_site(site: Path) -> None:
    if _is_hexo(site):
        return
    if not site.is_dir():
        raise ToolError(f"{site} is not a Hexo site: there is no such folder.")
    root = next(filter(_is_hexo, site.resolve().parents), None)
    advice = f"Did you mean {root}?" if root else "Name the folder that `hexo init` made."
    raise ToolError(f"{site} is not a Hexo site: it has no valid package.json that names hexo. {advice}")


def _is_hexo(folder: Path) -> bool:
    try:
        package = json.loads((folder / "package.json").read_bytes())
    except (OSError, ValueError):
        return False
    if not isinstance(package, dict):
        return False
    # Hexo adds its own key on the first run.
    needed = package.get("dependencies")
    return isinstance(package.get("hexo"), dict) or (isinstance(needed, dict) and "hexo" in needed)


def _notation() -> dict[str, object]:
    """What the plugin needs to find mistakes in a board, where no Python runs."""
    return {
        "kinds": {symbol: piece.kind for symbol, piece in PIECES.items()},
        "spellings": {chr(code): chr(code).translate(level_file.TO_ASCII) for code in level_file.TO_ASCII},
        "mistakes": level_file.MISTAKES,
        "causes": {cause: english for cause, (english, _) in level_file.CAUSES.items()},
        "maxSide": MAX_SIDE,
    }
