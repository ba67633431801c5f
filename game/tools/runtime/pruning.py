"""Drops the code and data of CPython that nothing can reach, once the unused modules are struck off.

Binaryen cannot: to it, every function in the table and every byte of data is in use. We know more, since
a position-independent module marks each pointer as one. It does not say where an object ends, so data is
cut at every address that anything points to, and only long stretches that nothing live points into go.
"""

import bisect
import re
from collections.abc import Callable, Iterator

from game.tools.runtime.program import CALL, DATA_START, EXPORTS, GLOBAL_GET, Program

# A short stretch may be the tail of a live object, into which only dead code happens to point. A function
# dropped by mistake would trap, but data would be silently wrong, so data has the wider margin.
SHORTEST_DEAD_STRETCH = 1024
SHORTEST_ERASED_STRETCH = 16384
# The import system itself. The other frozen modules come from the library pack, without docstrings.
KEPT_FROZEN = ("_frozen_importlib", "_frozen_importlib_external")
# What sets up C++'s streams, which only an extension module in C++ could use.
UNUSED_CONSTRUCTORS = ("_ZNSt3__28ios_base4InitC1Ev", "__cxa_atexit")
# CPython calls these only for a JavaScript value, and they would keep all of Pyodide's bridge alive.
BRIDGE = ("JsProxy_GetMethod", "JsProxy_create_with_type")

_PROSE = re.compile(rb"(?<=\0)(?=[^\0]* )[\n -~]{24,}(?=\0)")
_ANY_NUMBER = re.compile(r"(?:\n( +)\(i32\.const -?|offset=)(\d+)")
# An offset is first added to its base, so a constant that these take is none.
_TAKES_NO_ADDRESS = ("(i32.mul", "(i32.and", "(i32.store", "(call")
_TEES = r"(?:\(local\.tee \S+\s+)*"


def prune(program: Program, imported: frozenset[str]) -> None:
    cuts = _cuts(program)
    _strike_off(program, imported)
    reach = _Reach(program, cuts)
    reach.mark([*program.constructors, *(program.symbols[name] for name in EXPORTS)])
    while short := [run for run in reach.dead_stretches() if run[-1] - run[0] < SHORTEST_DEAD_STRETCH]:
        reach.mark([cut for run in short for cut in run[:-1]])

    for first, *_, end in reach.dead_stretches():
        if end - first >= SHORTEST_ERASED_STRETCH:
            program.memory[first:end] = bytes(end - first)
    _erase_prose(program, reach)
    program.table = [name if slot in reach.live else "$trap" for slot, name in enumerate(program.table)]
    program.functions = {name: code for name, code in program.functions.items() if name in reach.live}


def _strike_off(program: Program, imported: frozenset[str]) -> None:
    _keep_rows(program, "PyImport_Inittab", 8, imported.__contains__)
    for frozen in ("_PyImport_FrozenBootstrap", "_PyImport_FrozenStdlib", "_PyImport_FrozenTest"):
        _keep_rows(program, frozen, 16, KEPT_FROZEN.__contains__)

    # Only Pyodide's bridge holds JavaScript values, and the worker has none of its JavaScript half.
    program.table = ["$trap" if "externref" in program.functions.get(f, "") else f for f in program.table]
    inits = (name for name in program.symbols if name.startswith("PyInit_") and name[7:] not in imported)
    for function in (program.symbols[name] for name in (*BRIDGE, *inits)):
        program.functions[function] = program.functions[function].partition("\n")[0] + " (unreachable))"

    unused = {program.symbols[name] for name in UNUSED_CONSTRUCTORS}
    constructor = program.constructors[0]
    for statement in program.modules[0].statements(constructor):
        if unused.intersection(CALL.findall(statement)):
            program.functions[constructor] = program.functions[constructor].replace(statement, "")


def _erase_prose(program: Program, reach: "_Reach") -> None:
    """A sentence that no live code names is a docstring, or the message of a function that is gone."""
    pointed_to = set(program.pointers.values())
    starts = pointed_to.union(reach.cuts)
    for prose in list(_PROSE.finditer(program.memory)):
        start, end = prose.span()
        if start in starts and start not in reach.named:
            # The linker lets a short text share the end of a longer one.
            end = next((at for at in range(start + 1, end) if at in reach.named or at in pointed_to), end)
            program.memory[start:end] = bytes(end - start)


def _keep_rows(program: Program, table: str, size: int, wanted: Callable[[str], bool]) -> None:
    """Filter a C array whose rows start with a name, and whose last row is all zeros."""
    pointers = program.pointers
    read = write = pointers[program.addresses[table]]
    while read in pointers:
        row = program.memory[read : read + size]
        fields = {at: pointers.pop(read + at) for at in range(size) if read + at in pointers}
        program.memory[read : read + size] = bytes(size)
        if wanted(program.text_at(fields[0])):
            program.memory[write : write + size] = row
            pointers |= {write + at: pointer for at, pointer in fields.items()}
            write += size
        read += size


def _cuts(program: Program) -> list[int]:
    """Where objects may start. The side module's linker has pruned it already, so its data is one piece."""
    base = next(item.id for item in program.modules[0].imports if item.name == "__memory_base")
    exported = set(program.addresses.values())
    in_code = {DATA_START + offset for code in program.functions.values() for offset in _offsets(code, base)}
    named = sorted({DATA_START, *exported, *in_code, *program.values.values()})
    # An exported object may be large and full of pointers into itself, as _PyRuntime is.
    in_data = {to for to in program.pointers.values() if named[bisect.bisect(named, to) - 1] not in exported}
    cuts = {address for address in (*named, *in_data) if DATA_START <= address < program.side_start}
    return sorted(cuts | {program.side_start, program.heap_start})


def _offsets(code: str, base: str) -> list[int]:
    return [int(offset) for offset in _added_to(base, r"\(i32\.const -?(\d+)\)", code)]


def _possible_offsets(code: str) -> Iterator[int]:
    for number in _ANY_NUMBER.finditer(code):
        # An operand is indented one space more than its instruction.
        line = code.rfind(f"\n{number[1][1:]}(", 0, number.start()) if number[1] else -1
        if line < 0 or not code.startswith(_TAKES_NO_ADDRESS, line + len(number[1])):
            yield int(number[2])


def _added_to(base: str, addend: str, code: str) -> list[str]:
    """Each match of `addend` that the code adds to the base, or to a local variable that holds it."""
    if f"(global.get {base})" not in code:
        return []
    read = re.escape(f"global.get {base}")
    holders = set(re.findall(rf"local\.(?:set|tee) (\S+)\s+(?={_TEES}\({read}\))", code))
    reads = "|".join([read, *(re.escape(f"local.get {holder}") for holder in holders)])
    return re.findall(rf"\(i32\.(?:add|sub)\s+{_TEES}\((?:{reads})\)[\s)]*{addend}", code)


class _Reach:
    """Marks what is live: functions by name, table slots by number, and data by the cut where it starts."""

    def __init__(self, program: Program, cuts: list[int]) -> None:
        self.program = program
        self.cuts = cuts
        self.holders = sorted(program.pointers)
        self.live: set[str | int] = set()
        self.named: set[str | int] = set()  # by live code

    def mark(self, pending: list[str | int]) -> None:
        while pending:
            item = pending.pop()
            if isinstance(item, int) and item >= DATA_START:
                item = self.cuts[bisect.bisect(self.cuts, item) - 1]
            if item not in self.live:
                self.live.add(item)
                pending += self._references(item)

    def dead_stretches(self) -> Iterator[list[int]]:
        """Each as its cuts, the last of which is its end."""
        stretch: list[int] = []
        for cut in self.cuts:
            stretch.append(cut)
            if cut in self.live or cut == self.cuts[-1]:
                if len(stretch) > 1:
                    yield stretch
                stretch = []

    def _references(self, item: str | int) -> list[str | int]:
        program = self.program
        if isinstance(item, str):
            if item in program.aliases:
                return [program.aliases[item]]
            named = list(self._named_in(program.functions.get(item, "")))
            self.named.update(named)
            return named
        if item < DATA_START:
            return list(program.table[item : item + 1])
        end = self.cuts[min(bisect.bisect(self.cuts, item), len(self.cuts) - 1)]
        held = self.holders[bisect.bisect_left(self.holders, item) : bisect.bisect_left(self.holders, end)]
        return [program.pointers[holder] for holder in held]

    def _named_in(self, code: str) -> Iterator[str | int]:
        yield from CALL.findall(code)
        for name in set(GLOBAL_GET.findall(code)) & self.program.values.keys():
            value = self.program.values[name]
            yield value
            if name not in self.program.bases:
                continue
            # Sums of addresses get rearranged, and a slot may be one of several: then any number counts.
            unclear = value >= DATA_START or _added_to(name, r"\(select", code)
            offsets = _possible_offsets(code) if unclear else _offsets(code, name)
            yield from (value + offset for offset in offsets if offset < self.program.bases[name])
