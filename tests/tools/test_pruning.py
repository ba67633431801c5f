"""What pruning keeps and drops, on programs small enough to read. Dropping too much is the danger."""

import pytest

from game.tools.runtime.program import DATA_START
from game.tools.runtime.pruning import SHORTEST_DEAD_STRETCH, SHORTEST_ERASED_STRETCH, UNUSED_CONSTRUCTORS
from tests.support.wasm import MEMORY, TABLE, Source, kept, last_byte, plus

LONG, HUGE = SHORTEST_DEAD_STRETCH, SHORTEST_ERASED_STRETCH


@pytest.fixture
def source():
    """The first slot and the first object count as used by any code that reads their base."""
    source = Source()
    source.slot("first")
    source.object(16)
    return source


def between_live_objects(source, size, *pointers):
    """An object that only dead code points to. Gives its offset, and the code that uses its neighbour."""
    offset = source.object(size, *pointers)
    source.function(f"dead_{offset}", plus(MEMORY, offset))
    return offset, plus(MEMORY, source.object(16))


def test_calls_are_followed_and_a_dead_circle_goes(source):
    source.function("ping", "(call $pong)")
    source.function("pong", "(call $ping)", source.function("shared"))
    program = source.link(
        source.function("outer", source.function("inner", "(call $outer)", "(call $shared)"))
    )
    assert kept(program, "outer", "inner", "shared", "ping", "pong") == {"outer", "inner", "shared"}


def test_a_dead_slot_traps_and_the_others_keep_their_numbers(source):
    source.function("dead", source.slot("unused"))
    program = source.link(source.slot("used"))
    assert program.table == ["$trap", "$python.first", "$trap", "$python.used"]
    assert kept(program, "used", "unused") == {"used"}


@pytest.mark.parametrize(
    "statements",
    [
        [f"(local.set $7\n   {TABLE}\n  )", plus("(local.get $7)", 1)],
        [plus(f"(local.tee $7\n     {TABLE}\n    )", 1)],
        [f"(i32.sub\n   {TABLE}\n   (i32.const -1)\n  )"],
        [
            f"(i32.add\n   {TABLE}\n   (select\n    (i32.const 0)\n    (i32.const 1)\n    (local.get $0)\n   )\n  )"
        ],
    ],
    ids=["by a local", "by a tee", "by subtraction", "by a choice"],
)
def test_a_slot_is_found_however_the_compiler_adds_it_up(source, statements):
    source.slot("used")
    source.slot("unused")
    assert kept(source.link(*statements), "used", "unused") == {"used"}


def test_a_number_that_is_not_added_to_the_table_keeps_no_slot(source):
    source.slot("unused")
    assert kept(source.link(plus(TABLE, 0), "(i32.const 1)"), "unused") == set()


def test_pointers_in_live_data_are_followed(source):
    inner = source.object(HUGE, source.slot("method"))
    program = source.link(plus(MEMORY, source.object(HUGE, plus(MEMORY, inner))))
    assert (kept(program, "method"), last_byte(program, inner, HUGE)) == ({"method"}, 7)


@pytest.mark.parametrize(
    "use", ["(i32.load offset={}\n   {}\n  )", "(i32.add\n   (i32.const {})\n   {}\n  )"]
)
def test_data_is_found_however_the_compiler_adds_up_its_address(source, use):
    offset, neighbour = between_live_objects(source, HUGE)
    program = source.link(neighbour, source.function("reader", use.format(offset + 40, MEMORY)))
    assert last_byte(program, offset, HUGE) == 7


@pytest.mark.parametrize(
    ("size", "functions", "byte"),
    [(1020, {"method"}, 7), (1024, set(), 7), (16380, set(), 7), (16384, set(), 0)],
)
def test_dead_data_goes_only_past_the_margins(source, size, functions, byte):
    offset, neighbour = between_live_objects(source, size, source.slot("method"))
    program = source.link(neighbour)
    assert (kept(program, "method"), last_byte(program, offset, size)) == (functions, byte)
    assert last_byte(program, offset, size + 1) == last_byte(program, 0, offset) == 7


def test_what_a_short_stretch_points_to_is_kept_with_it(source):
    far, neighbour = between_live_objects(source, HUGE)
    _, other_neighbour = between_live_objects(source, 64, plus(MEMORY, far))
    assert last_byte(source.link(neighbour, other_neighbour), far, HUGE) == 7


def test_an_exported_object_is_not_cut_by_pointers_into_it(source):
    _, neighbour = between_live_objects(source, LONG, plus(MEMORY, 16 + LONG + 16 + 64))
    runtime = source.exported["_PyRuntime"] = source.object(2 * HUGE)
    program = source.link(neighbour, plus(MEMORY, runtime), plus(MEMORY, source.object(16)))
    assert last_byte(program, runtime, 2 * HUGE) == 7


def rows(program, table, size):
    row, names = program.pointers[program.addresses[table]], []
    while name := int.from_bytes(program.memory[row : row + 4], "little"):
        assert program.pointers[row] == name
        names.append(program.text_at(name))
        row += size
    return names


def test_built_in_modules_that_nothing_imports_are_struck_off(source):
    built_in = {name: source.slot(f"init_{name}") for name in ("_ssl", "math", "_sqlite3", "zlib")}
    program = source.link(built_in=built_in, imported=["zlib", "math", "json"])
    assert rows(program, "PyImport_Inittab", 8) == ["math", "zlib"]
    assert kept(program, *(f"init_{name}" for name in built_in)) == {"init_math", "init_zlib"}
    second_row = program.pointers[program.addresses["PyImport_Inittab"]] + 8
    assert program.table[program.memory[second_row + 4]] == "$python.init_zlib"


def test_of_the_frozen_modules_only_the_import_system_stays(source):
    code = {name: source.object(HUGE) for name in ("zipimport", "_frozen_importlib")}
    program = source.link(
        frozen={name: plus(MEMORY, at) for name, at in code.items()}, imported=["zipimport"]
    )
    assert rows(program, "_PyImport_FrozenBootstrap", 16) == ["_frozen_importlib"]
    assert [last_byte(program, at, HUGE) for at in code.values()] == [0, 7]


def test_what_holds_javascript_values_leaves_the_table(source):
    source.function("bridge", "(local $0 externref)")
    assert kept(source.link(source.slot("bridge")), "bridge") == set()


def test_only_the_streams_constructors_are_dropped(source):
    calls = [f"(call ${UNUSED_CONSTRUCTORS[0]})", source.function("wanted"), "(nop)"]
    assert kept(source.link(constructors=calls), "wanted", *UNUSED_CONSTRUCTORS) == {"wanted"}


def test_relocation_puts_addresses_and_slots_into_the_data(source):
    target = source.object(8)
    holder = DATA_START + source.object(8, plus(MEMORY, target), source.slot("method"))
    program = source.link(plus(MEMORY, holder - DATA_START))
    address, slot = (int.from_bytes(program.memory[at : at + 4], "little") for at in (holder, holder + 4))
    assert (address, program.table[slot]) == (DATA_START + target, "$python.method")


def test_a_stretch_that_becomes_short_as_others_are_kept_is_kept_too(source):
    pointed_to = source.object(LONG)
    source.function("also_dead", plus(MEMORY, pointed_to))
    _, neighbour = between_live_objects(source, 64, source.slot("method"))
    _, other_neighbour = between_live_objects(source, 64, plus(MEMORY, pointed_to))
    assert kept(source.link(neighbour, other_neighbour), "method") == {"method"}


@pytest.mark.parametrize(("instruction", "byte"), [("i32.mul", 0), ("i32.store", 0), ("local.set $0", 7)])
def test_a_constant_keeps_data_only_if_it_could_be_an_offset(source, instruction, byte):
    offset, neighbour = between_live_objects(source, HUGE)
    use = f"({instruction}\n   (local.get $1)\n   (i32.const {offset + 40})\n  )"
    program = source.link(source.function("counts", neighbour, use))
    assert last_byte(program, offset, HUGE) == byte


def test_docstrings_go_and_messages_stay(source):
    def text(words):
        source.object(4, content=b"\0")
        return source.object(64, content=words.encode().ljust(64, b"\0"))

    message, name = text("a message that live code raises"), text("a_name_that_is_as_long_as_a_sentence")
    docstring, shared = (
        text("What a method does, at some length."),
        text("Another docstring that ends in keys"),
    )
    pointers = (plus(MEMORY, offset) for offset in (name, docstring, shared, shared + 31))
    program = source.link(plus(MEMORY, message), plus(MEMORY, source.object(16, *pointers)))
    texts = [program.text_at(DATA_START + at) for at in (message, name, docstring, shared, shared + 31)]
    assert texts == [
        "a message that live code raises",
        "a_name_that_is_as_long_as_a_sentence",
        "",
        "",
        "keys",
    ]
