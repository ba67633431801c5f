"""CPython and the side module as one program at fixed addresses: a dynamic loader's work, done ahead."""

import re
import struct

from game.tools.runtime.wat import Import, Module, escape

PAGE = 65536
STACK_LOW = 1024
# The stack lies below the data, where an overflow traps. Addresses are then all above table slots.
DATA_START = 64 * PAGE
INITIAL_HEAP = 128 * PAGE
EXPORTS = ("lightplay_start", "lightplay_allocate", "lightplay_call")

GLOBAL_GET = re.compile(r"\(global\.get (\S+)\)")
CALL = re.compile(r"\(call (\$[^\s)]+)")


class Program:
    def __init__(self, python: Module, side: Module) -> None:
        self.modules = (python, side)
        self.functions = python.functions | side.functions
        self.symbols = python.exports | side.exports
        self.table = ["$trap", *side.table, *python.table]
        self.values: dict[str, int] = {}  # of every global that never changes
        self.bases: dict[str, int] = {}  # of those that start a module's data or slots, how many follow
        self.pointers: dict[int, int] = {}  # an address → the address or table slot stored there
        self.aliases: dict[str, str] = {}  # an import → what it is bound to
        self.constructors = [module.exports["__wasm_call_ctors"] for module in self.modules]

        self.side_start = _align(DATA_START + python.memory_size)
        self.arities = _align(self.side_start + side.memory_size)
        self.heap_start = _align(self.arities + len(self.table) + len(side.imports))
        self.memory = bytearray(self.heap_start)
        self.layout = {
            "__heap_base": self.heap_start,
            "__stack_low": STACK_LOW,
            "__stack_high": DATA_START,
            "lightplay_arities": self.arities,
        }
        self.addresses: dict[str, int] = {}  # of the data that CPython exports
        self._place(python, DATA_START, 1 + len(side.table))
        self._place(side, self.side_start, 1)

    def text_at(self, address: int) -> str:
        return self.memory[address : self.memory.index(0, address)].decode()

    def store(self, address: int, pointer: int) -> None:
        self.pointers[address] = pointer
        struct.pack_into("<I", self.memory, address, pointer)

    def _place(self, module: Module, address: int, slot: int) -> None:
        self.memory[address : address + len(module.data)] = module.data
        bases = {"__memory_base": (address, module.memory_size), "__table_base": (slot, len(module.table))}
        for item in module.imports:
            self._bind(item, bases)
        for name, symbol in module.exports.items():
            if symbol in module.globals:
                self.addresses[name] = address + self._evaluate(module.globals[symbol])
        self._relocate(module, module.start)
        self._relocate(module, module.exports["__wasm_apply_data_relocs"])

    def _relocate(self, module: Module, function: str) -> None:
        """Run a function that fills in the module's offset table or its data's pointers, and drop it."""
        for statement in module.statements(function):
            if statement.startswith("(global.set"):
                self.values[statement.split()[1]] = self._evaluate(statement)
            elif statement.startswith("(i32.store"):
                _, target, value = re.split(r"\n   (?=\()", statement)
                self.store(self._evaluate(target), self._evaluate(value))
            elif called := CALL.match(statement):
                self._relocate(module, called[1])
            elif not statement.startswith("(memory.fill"):  # of zeros, which new memory holds already
                raise ValueError(f"Unknown relocation: {statement}")
        del self.functions[function]

    def _bind(self, item: Import, bases: dict[str, tuple[int, int]]) -> None:
        if item.name in bases:
            self.values[item.id], self.bases[item.id] = bases[item.name]
        elif item.module == "GOT.mem":
            self.values[item.id] = (self.addresses | self.layout)[item.name]
        elif item.module == "GOT.func":
            self.values[item.id] = self._slot(item.name)
        elif item.kind == "func" and item.name in self.symbols:
            self.aliases[item.id] = self.symbols[item.name]

    def _slot(self, name: str) -> int:
        if name not in self.symbols:  # WebGL and the like, which only JavaScript had
            return 0
        if self.symbols[name] not in self.table:
            self.table.append(self.symbols[name])
        return self.table.index(self.symbols[name])

    def _evaluate(self, expression: str) -> int:
        """A global, a constant, or their sum or difference."""
        base = sum(self.values[name] for name in GLOBAL_GET.findall(expression))
        offset = sum(map(int, re.findall(r"i32\.const (-?\d+)", expression)))
        return base - offset if "i32.sub" in expression else base + offset

    def as_text(self) -> str:
        imports = [item for module in self.modules for item in module.imports]
        table = [self.aliases.get(name, name) for name in self.table]
        signatures = {item.id: item.text for item in imports} | self.functions
        arities = bytes(_arity(signatures.get(name, "")) for name in table)
        self.memory[self.arities : self.arities + len(arities)] = arities
        fields = [
            *(field for module in self.modules for field in module.types),
            *(item.text for item in imports if item.kind == "func" and item.id not in self.aliases),
            *(f"(tag {item.id} (param i32))" for item in imports if item.kind == "tag"),
            f"(global $stack (mut i32) (i32.const {DATA_START}))",
            *(text for m in self.modules for name, text in m.globals.items() if name not in self.values),
            f"(memory $memory {(self.heap_start + INITIAL_HEAP) // PAGE} {2**30 // PAGE})",
            f"(table $table {len(self.table)} {len(self.table)} funcref)",
            *(field for module in self.modules for field in module.private_tables),
            f"(elem (table $table) (i32.const 0) func {' '.join(table)})",
            '(export "memory" (memory $memory))',
            '(export "initialize" (func $initialize))',
            *(f'(export "{name}" (func {self.symbols[name]}))' for name in EXPORTS),
            "(func $trap (unreachable))",
            f"(func $initialize {' '.join(f'(call {name})' for name in self.constructors)})",
            self._bound_code(imports),
            f'(data (i32.const {DATA_START}) "{escape(bytes(self.memory[DATA_START:]))}")',
        ]
        return "(module\n" + "\n".join(fields) + ")"

    def _bound_code(self, imports: list[Import]) -> str:
        shared = {"__stack_pointer": "$stack", "__indirect_function_table": "$table", "memory": "$memory"}
        names = self.aliases | {item.id: shared[item.name] for item in imports if item.name in shared}
        code = "\n".join(self.functions.values())
        code = GLOBAL_GET.sub(
            lambda get: f"(i32.const {self.values[get[1]]})" if get[1] in self.values else get[0], code
        )
        return re.sub(r"\$\w+\.\wimport\$\d+", lambda match: names.get(match[0], match[0]), code)


def _arity(function: str) -> int:
    signature = function.partition("\n")[0]
    return sum(parameters.split().count("i32") for parameters in re.findall(r"\(param ([^)]*)", signature))


def _align(address: int) -> int:
    return -(-address // 64) * 64
