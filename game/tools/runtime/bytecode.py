"""Follows imports and compiles to bytecode.

The toolchain's Python, which is the runtime's version, runs this as a script, so it imports nothing of ours:

    bytecode.py library FOLDER OUT MODULE...    packs those modules and all that they import; prints the names
    bytecode.py app FOLDER OUT                  packs every module in the folder
"""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

# Imported only on other systems, for integers too long to print, or in place of what is built in.
UNWANTED = {"ntpath", "_decimal", "_py_abc", "importlib._bootstrap", "importlib._bootstrap_external"}
UNCHECKED_HASH = 0b01


def imports(source: bytes, package: str, *, lazy: bool) -> Iterator[str]:
    """What a module imports; with `lazy`, also from inside functions. `from a import b` gives a and a.b."""
    pending: list[ast.AST] = [ast.parse(source)]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
        elif isinstance(node, ast.If) and _is_never_true(node.test):
            pending += node.orelse
        elif lazy or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            pending += (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr))


def _is_never_true(test: ast.expr) -> bool:
    return ast.unparse(test) in ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


def _pack_library(folder: Path, out: Path, modules: list[str]) -> None:
    files = {}
    seen = set()
    while modules:
        module = modules.pop()
        if not module or module in seen or module in UNWANTED:
            continue
        seen.add(module)
        modules.append(module.rpartition(".")[0])
        stem = module.replace(".", "/")
        for name in (f"{stem}/__init__.py", f"{stem}.py"):
            if (folder / name).is_file():
                source = (folder / name).read_bytes()
                modules += imports(source, name.rpartition("/")[0].replace("/", "."), lazy=False)
                files[f"lib/{name}c"] = compiled(source, f"/lib/{name}")
    _write(out, files)
    print(*sorted(seen))


def _pack_app(folder: Path, out: Path) -> None:
    files = {}
    for path in sorted(folder.rglob("*.py")):
        name = f"assets/{path.relative_to(folder).as_posix()}"
        files[f"{name}c"] = compiled(_without_signatures(path.read_bytes()), f"/{name}")
    _write(out, files)


def _without_signatures(source: bytes) -> ast.Module:
    """A function's annotations are code that runs at import, and only mypy reads them."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def compiled(source: bytes | ast.Module, filename: str) -> bytes:
    code = compile(source, filename, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH.to_bytes(4, "little") + bytes(8)
    return header + marshal.dumps(code)


def _write(out: Path, files: dict[str, bytes]) -> None:
    """Not deflated: the pack is compressed as a whole, which is smaller and quicker to undo."""
    with zipfile.ZipFile(out, "w") as pack:
        for name in sorted(files):
            pack.writestr(zipfile.ZipInfo(name), files[name])


if __name__ == "__main__":
    if sys.argv[1] == "library":
        _pack_library(Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
    else:
        _pack_app(Path(sys.argv[2]), Path(sys.argv[3]))
