"""Reads a position-independent WebAssembly module, from the text that Binaryen's wasm-dis prints."""

import re
from typing import NamedTuple

_ESCAPES = {b"t": b"\t", b"n": b"\n", b"r": b"\r"}


class Import(NamedTuple):
    module: str
    name: str
    kind: str
    id: str
    text: str


class Module:
    """Every id in it starts with `$prefix.`, so that the parts of several modules can be put together."""

    def __init__(self, text: str, prefix: str) -> None:
        self.types: list[str] = []
        self.private_tables: list[str] = []
        self.imports: list[Import] = []
        self.exports: dict[str, str] = {}
        self.globals: dict[str, str] = {}
        self.functions: dict[str, str] = {}
        self.table: list[str] = []
        self.data = b""
        self.start = ""
        self.memory_size = int(_find(r";; +memorysize: (\d+)", text[-2000:]))
        for field in re.split(r"\n (?=\(|;;)", text)[1:]:
            if field.startswith("(data"):
                self.data = _unescape(field[field.index('"') + 1 : field.rindex('"')])
            elif field.startswith("("):
                self._add(re.sub(r"([ (])\$", rf"\1${prefix}.", field))

    def _add(self, field: str) -> None:
        kind, name = field[1:].split(maxsplit=2)[:2]
        if kind == "func":
            self.functions[name] = field
        elif kind == "global":
            self.globals[name] = field
        elif kind == "export":
            self.exports[name.strip('"')] = _find(r"(\$[^\s)]+)\)\)", field)
        elif kind == "import":
            module, name, kind, identifier = (word.strip('"()') for word in field.split()[1:5])
            self.imports.append(Import(module, name, kind, identifier, field))
        elif kind == "elem":
            self.table = re.findall(r"\$[^\s)]+", field[field.index(")", field.index("(global.get")) :])
        elif kind == "start":
            self.start = name.rstrip(")")
        else:
            {"type": self.types, "table": self.private_tables}[kind].append(field)

    def statements(self, function: str) -> list[str]:
        return re.split(r"\n  (?=\()", self.functions[function])[1:]


def escape(data: bytes) -> str:
    return "\\" + data.hex("\\")


def _unescape(text: str) -> bytes:
    def byte(match: re.Match[bytes]) -> bytes:
        code = match[1]
        return bytes([int(code, 16)]) if len(code) == 2 else _ESCAPES.get(code, code)

    return re.sub(rb"\\([0-9a-f]{2}|.)", byte, text.encode())


def _find(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    if not match:
        raise ValueError(f"Expected {pattern!r} in {text[:200]!r}")
    return match[1]
