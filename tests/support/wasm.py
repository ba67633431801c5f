"""A tiny stand-in for CPython's wasm, written as wasm-dis prints a position-independent module."""

from game.tools.runtime import pruning
from game.tools.runtime.program import DATA_START, EXPORTS, Program
from game.tools.runtime.wat import Module, escape

MEMORY, TABLE = "(global.get $gimport$0)", "(global.get $gimport$1)"
FROZEN = ("_PyImport_FrozenBootstrap", "_PyImport_FrozenStdlib", "_PyImport_FrozenTest")


def plus(base, offset):
    return f"(i32.add\n    {base}\n    (i32.const {offset})\n   )"


class Source:
    """Add functions and data, then `link`. All that `main` names is in use."""

    def __init__(self):
        self.functions, self.slots, self.exported = {}, [], {}
        self.data, self._stores = bytearray(), []

    def function(self, name, *statements):
        self.functions[name] = statements
        return f"(call ${name})"

    def slot(self, name):
        """A function that is only ever called through the table; gives the pointer to it."""
        self.functions.setdefault(name, ())
        self.slots.append(name)
        return plus(TABLE, len(self.slots) - 1)

    def object(self, size, *pointers, content=b"\7"):
        """Gives its offset. It starts with the pointers, where None leaves a zero."""
        offset = len(self.data)
        self.data += bytes(4 * len(pointers)) + (content * size)[: size - 4 * len(pointers)]
        self._stores += [(offset + 4 * at, pointer) for at, pointer in enumerate(pointers) if pointer]
        return offset

    def module_table(self, rows, width):
        """A C array of (name, pointer) in rows of `width` pointers, ended by a row of zeros."""
        names = [self.object(len(name) + 1, content=name.encode() + b"\0") for name in rows]
        fields = [
            [plus(MEMORY, name), to, *[None] * (width - 2)]
            for name, to in zip(names, rows.values(), strict=True)
        ]
        return self.object(
            4 * width * (len(rows) + 1), *(field for row in fields for field in row), content=b"\0"
        )

    def link(self, *main, imported=(), built_in=None, frozen=None, constructors=()):
        """The pruned program."""
        tables = {"PyImport_Inittab": self.module_table(built_in or {}, 2)}
        tables |= {name: self.module_table((frozen or {}) if name == FROZEN[0] else {}, 4) for name in FROZEN}
        self.exported |= {name: self.object(4, plus(MEMORY, table)) for name, table in tables.items()}
        self.function("main", *main, *(plus(MEMORY, self.exported[name]) for name in tables))
        for name in (*pruning.UNUSED_CONSTRUCTORS, *pruning.BRIDGE):
            self.function(name)
        self.function("__wasm_call_ctors", *constructors)
        side = Source()
        for name in (*EXPORTS, "__wasm_call_ctors"):
            side.function(name, "(call $fimport$0)")
        program = Program(
            self._module("python"), side._module("side", '(import "env" "main" (func $fimport$0))')
        )
        pruning.prune(program, frozenset(imported))
        return program

    def _module(self, prefix, *imports):
        stores = [f"(i32.store\n   {plus(MEMORY, at)}\n   {pointer}\n  )" for at, pointer in self._stores]
        self.function("__wasm_apply_data_relocs", *stores)
        self.function("start")
        fields = [
            '(import "env" "__memory_base" (global $gimport$0 i32))',
            '(import "env" "__table_base" (global $gimport$1 i32))',
            *imports,
            *(f"(global ${name} i32 (i32.const {offset}))" for name, offset in self.exported.items()),
            f'(data $0 {MEMORY} "{escape(bytes(self.data)) if self.data else ""}")',
            f"(elem $0 {TABLE} {' '.join(f'${name}' for name in self.slots)})",
            *(f'(export "{name}" (global ${name}))' for name in self.exported),
            *(f'(export "{name}" (func ${name}))' for name in self.functions),
            "(start $start)",
            *("\n  ".join([f"(func ${name}", *body]) + "\n )" for name, body in self.functions.items()),
            f";; dylink section\n ;;   memorysize: {len(self.data)}",
        ]
        return Module("\n ".join(["(module", *fields]) + "\n)", prefix)


def kept(program, *names):
    """Those of these functions that are still there. One that is gone must have left the table too."""
    for name in names:
        assert f"$python.{name}" in program.functions or f"$python.{name}" not in program.table
    return {name for name in names if f"$python.{name}" in program.functions}


def last_byte(program, offset, size):
    return program.memory[DATA_START + offset + size - 1]
