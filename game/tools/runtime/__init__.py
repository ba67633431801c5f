"""CPython and pygame for the browser: compiled once into the cache, or carried by the wheel."""

import shutil
from pathlib import Path
from typing import NamedTuple

from game.system.files import data_path
from game.tools.runtime import decoder, library, licences, linker

BUNDLED = Path(data_path("runtime"))
BYTECODE = "bytecode.pack"


class Runtime(NamedTuple):
    files: dict[str, Path]
    licences: dict[str, Path]


def prepare(app: Path, pruned: bool = True) -> Runtime:
    """The runtime for the staged app. It depends on nothing in the app but which modules it imports."""
    if pruned and BUNDLED.is_dir():
        return Runtime(_listing(BUNDLED / "files"), _listing(BUNDLED / "licences"))
    stdlib = library.build(app)
    kept = stdlib.imported if pruned else None
    files = {
        "python.data": linker.link(kept),
        "library.data": stdlib.pack,
        "xz.wasm": decoder.module(),
    }
    return Runtime(files, _listing(licences.collect(kept, stdlib.modules)))


def precompile(app: Path) -> None:
    """Add the app's bytecode to the staged app, which spares every reader's browser from compiling it."""
    if BUNDLED.is_dir():
        shutil.copyfile(BUNDLED / BYTECODE, app / BYTECODE)
    else:
        library.compile_app(app, app / BYTECODE)


def cache_bytecode(app: Path) -> None:
    """A wheel has no compiler for it, and nobody edits a wheel."""
    if not BUNDLED.is_dir():
        library.cache_app(app)


def export(app: Path, out: Path) -> None:
    """Write all that `prepare` and `precompile` need, for a wheel to carry as game/bundled/runtime."""
    runtime = prepare(app)
    for kind, files in runtime._asdict().items():
        (out / kind).mkdir(parents=True, exist_ok=True)
        for name, path in files.items():
            shutil.copyfile(path, out / kind / name)
    precompile(app)
    shutil.copyfile(app / BYTECODE, out / BYTECODE)


def _listing(folder: Path) -> dict[str, Path]:
    return {path.name: path for path in sorted(folder.iterdir())}
