"""The app as pygbag sees it: a staged copy of the game, and the archive that pygbag packs from it."""

import functools
import os
import shutil
import subprocess
import sys
import traceback
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import game
from game.system.files import data_path
from game.tools.errors import ToolError
from game.tools.runtime import BYTECODE, archives, bytecode
from game.tools.site import parts
from game.tools.site.output import read_files

NAME = "lightplay"  # pygbag names its archives after the staged folder
PACKAGE = Path(game.__file__).parent
STATIC = Path(data_path("static"))
ICON = STATIC / "lightplay.png"
_OF_THE_WINDOW = ("game/hosts/window", "game/hosts/photos.py")

# pygbag reformats the app if it can import black, so the archive would depend on what is installed.
_RUN_PYGBAG = (
    "import runpy, sys; sys.modules['black'] = None; runpy.run_module('pygbag', run_name='__main__')"
)


def sources(*, window: bool) -> Iterator[tuple[str, Path]]:
    """Each file of the app, with its name there. A page has no use for the window host."""
    left_out = ("game/tools", "game/bundled", *(() if window else _OF_THE_WINDOW))
    yield "main.py", Path(data_path("main.py"))
    for top in (PACKAGE, Path(data_path("levels"))):
        for folder, folders, files in os.walk(top):
            inside = Path(folder).relative_to(top.parent).as_posix()
            folders[:] = sorted(name for name in folders if f"{inside}/{name}" not in left_out)
            for file in sorted(files):
                is_source = file.endswith((".py", ".txt", ".json", ".js")) and not file.startswith(".")
                if is_source and f"{inside}/{file}" not in left_out:
                    yield f"{inside}/{file}", Path(folder, file)


def static_files() -> dict[str, bytes]:
    """What a site publishes as it is."""
    return {name: data for name, data in read_files(STATIC).items() if not name.startswith(("src/", "."))}


def stage(scratch: Path, pack: str | None = None, *, window: bool = False) -> Path:
    """Copies the app into `scratch`. An author's `pack` replaces Beam's own levels."""
    app = scratch / NAME
    for name, source in sources(window=window):
        (app / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, app / name)
        if source.suffix == ".py":
            _compiled(name, (app / name).read_bytes())  # for its syntax errors
    if pack is not None:
        shutil.rmtree(app / "levels" / "beam")
        (app / "levels" / "beam").mkdir()
        (app / "levels" / "beam" / "levels.txt").write_bytes(pack.encode())
    return app


def copy_to_run(app: Path, copy: Path) -> Path:
    """With bytecode for this Python, since compiling would be most of a preview's rebuild."""
    files = read_files(app)
    sources = {name: source for name, source in files.items() if name.endswith(".py")}
    archives.write_tree(copy, files | {_cached_as(name): _compiled(name, sources[name]) for name in sources})
    return copy


@functools.cache  # a preview builds again after each edit
def _compiled(path: str, source: bytes) -> bytes:
    try:
        return bytecode.compiled(source, path)
    except (SyntaxError, ValueError) as error:  # the second is for a null byte
        raise ToolError(
            f"{path} does not compile:\n{''.join(traceback.format_exception_only(error)).rstrip()}"
        ) from error


def run_pygbag(app: Path, template: Path) -> Path:
    """Packs a staged app, and gives the folder of pygbag's results.

    It runs apart because importing pygbag shadows other modules. Without a local template and icon it
    would wait for its CDN for ever.
    """
    options = ["--build", "--no_opt", "--title", "Lightplay", "--template", template, "--icon", ICON]
    result = subprocess.run(
        [sys.executable, "-c", _RUN_PYGBAG, *map(str, options), str(app)],
        cwd=app.parent,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        raise ToolError(f"pygbag could not pack the app:\n{result.stderr or result.stdout}")
    return app / "build" / "web"


def for_the_worker(archive: Path, games: Iterable[str]) -> dict[str, bytes]:
    """pygbag's zip in its parts, each compressed as a whole, with bytecode in place of the sources."""
    files = archives.unzip(archive.read_bytes())
    compiled = archives.unzip(files.pop(f"assets/{BYTECODE}"))
    data = {name: content for name, content in files.items() if not name.endswith(".py")}
    divided = parts.divide(data | compiled, files, games)
    with ThreadPoolExecutor() as pool:
        return dict(zip(divided, pool.map(archives.xz, map(archives.zipped, divided.values())), strict=True))


def for_a_preview(files: dict[str, bytes]) -> bytes:
    """The same, but quickly, and with the sources for a traceback to show."""
    return archives.xz(
        archives.zipped({f"assets/{name}": data for name, data in files.items()}), quickly=True
    )


def _cached_as(name: str) -> str:
    """Not `importlib`'s answer, which PYTHONPYCACHEPREFIX would move out of the copy."""
    folder, slash, file = name.rpartition("/")
    return f"{folder}{slash}__pycache__/{file.removesuffix('.py')}.{sys.implementation.cache_tag}.pyc"
