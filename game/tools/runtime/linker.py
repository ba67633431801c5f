"""Makes the one WebAssembly file: Pyodide's CPython and our side module, less all that is never used."""

import tempfile
from pathlib import Path

from game.tools import cache
from game.tools.runtime import archives, compiler, pins, program, pruning, toolchain, wat
from game.tools.runtime.download import say

FEATURES = tuple(
    f"--enable-{feature}"
    for feature in (
        "bulk-memory", "exception-handling", "multivalue", "mutable-globals", "nontrapping-float-to-int",
        "reference-types", "sign-ext", "simd",
    )
)  # fmt: skip
# Both parts come optimised, but their addresses are constants now, and much that they call is gone.
# No inlining: a browser compiles each function whole at its first call, so large ones slow the start.
PASSES = ("-Os", "--skip-pass=inlining-optimizing")


def link(imported: frozenset[str] | None) -> Path:
    """The packed program, with the built-in modules that `imported` names; unpruned if that is None."""
    steps = (Path(__file__), *(Path(str(step.__file__)) for step in (wat, program, pruning)))
    key = cache.fingerprint(pins.PYODIDE.sha256, compiler.key(), *steps, *sorted(imported or ()))
    return cache.entry(f"runtime/python-{key}", lambda folder: _build(imported, folder)) / "python.data"


def _build(imported: frozenset[str] | None, folder: Path) -> None:
    side = compiler.side_module()
    with tempfile.TemporaryDirectory(dir=folder) as temporary:
        python, text, linked = (Path(temporary, name) for name in ("python.wasm", "all.wat", "all.wasm"))
        python.write_bytes(archives.member(pins.PYODIDE, "pyodide.asm.wasm"))
        say("Linking CPython with pygame")
        whole = program.Program(_read(python, "python"), _read(side, "side"))
        if imported is not None:
            say("Dropping what is never used")
            pruning.prune(whole, imported)
        text.write_text(whole.as_text())
        toolchain.run("wasm-opt", *FEATURES, *PASSES, text, "-o", linked)
        say("Compressing the runtime")
        (folder / "python.data").write_bytes(archives.xz(linked.read_bytes()))


def _read(path: Path, prefix: str) -> wat.Module:
    return wat.Module(toolchain.run("wasm-dis", *FEATURES, path), prefix)
