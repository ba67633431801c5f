"""The part of the standard library that the app needs, with pygame's Python files, as bytecode."""

import functools
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from game.tools import cache
from game.tools.errors import ToolError
from game.tools.runtime import archives, bytecode, compiler, pins, toolchain
from game.tools.runtime.download import say

# What CPython and pygame import from C.
HIDDEN = (
    "_imp", "_io", "_thread", "_warnings", "_weakref", "builtins", "encodings.utf_8", "errno", "io",
    "marshal", "posix", "pygame.colordict", "sys",
)  # fmt: skip
# Shipped whole, whichever of their names the app uses, so that an edit seldom costs readers a new runtime.
COMMON = (
    "abc", "binascii", "bisect", "collections", "contextlib", "enum", "functools", "gc", "heapq", "importlib",
    "itertools", "json", "math", "operator", "os", "time", "types", "typing",
)  # fmt: skip
NOT_IN_A_PAGE = ("game/tools/", "game/hosts/window/")
PYGAME_INIT = compiler.SOURCES / "pygame_init.py.txt"


class Library(NamedTuple):
    pack: Path
    imported: frozenset[str]  # every name that it or the app imports, built-in modules among them
    modules: list[str]  # those that were asked for


def build(app: Path) -> Library:
    return of_modules(sorted({*HIDDEN, *COMMON, *app_imports(app)}))


def of_modules(modules: list[str]) -> Library:
    ours = (Path(__file__), Path(bytecode.__file__), PYGAME_INIT)
    key = cache.fingerprint(pins.PYODIDE.sha256, pins.PYGAME.sha256, *pins.TOOLCHAIN, *ours, *modules)
    folder = cache.entry(f"runtime/library-{key}", lambda folder: _pack(modules, folder))
    return Library(folder / "library.data", frozenset((folder / "imported.txt").read_text().split()), modules)


def compile_app(app: Path, out: Path) -> None:
    _run_bytecode("app", app, out)


def cache_app(app: Path) -> None:
    """Writes __pycache__ folders, whose files Python uses only while their source is unchanged."""
    options = ("-q", "--invalidation-mode", "checked-hash", "-s", app, "-p", "/assets")
    toolchain.run("python3", "-I", "-X", "no_debug_ranges", "-m", "compileall", *options, app)


def app_imports(app: Path) -> set[str]:
    """The standard modules that the app's browser code imports anywhere, less what is always there."""
    found = set()
    for path in sorted(app.glob("game/**/*.py")):
        name = path.relative_to(app).as_posix()
        if name.startswith(NOT_IN_A_PAGE):
            continue
        for module in _imports(path.read_bytes(), name.rpartition("/")[0].replace("/", ".")):
            top = module.partition(".")[0]
            if top not in sys.stdlib_module_names and top not in ("game", "pygame"):
                raise ToolError(f"{name} imports {top}; a page has only the standard library and pygame.")
            if top not in ("game", "pygame") and _may_be_new(module):
                found.add(module)
    return found


@functools.cache  # a preview builds again after each edit
def _imports(source: bytes, package: str) -> set[str]:
    return set(bytecode.imports(source, package, lazy=True))


def _may_be_new(module: str) -> bool:
    """Of the modules that are always there, only these two packages have parts that are not."""
    top = module.partition(".")[0]
    return top in ("encodings", "importlib") or top not in (*HIDDEN, *COMMON)


def _pack(modules: list[str], folder: Path) -> None:
    sources = archives.unzip(archives.member(pins.PYODIDE, "python_stdlib.zip"))
    sources["pygame/__init__.py"] = PYGAME_INIT.read_bytes()
    sources["pygame/colordict.py"] = archives.member(pins.PYGAME, "src_py/colordict.py")
    with tempfile.TemporaryDirectory(dir=folder) as temporary:
        work = Path(temporary)
        archives.write_tree(work, sources)
        imported = _run_bytecode("library", work, work / "pack", *modules)
        say("Packing the part of Python's library that the games import")
        (folder / "imported.txt").write_text(imported)
        (folder / "library.data").write_bytes(archives.xz((work / "pack").read_bytes()))


def _run_bytecode(*arguments: str | Path) -> str:
    return toolchain.run("python3", "-I", "-X", "no_debug_ranges", bytecode.__file__, *arguments)
