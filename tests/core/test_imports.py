"""Which part may import which. Rules that know no screen can be tested, solved and replayed anywhere."""

import ast
import functools
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "game").rglob("*.py")
}
RULES = [
    *(f"game.beam.{name}" for name in ("pieces", "board", "tracer", "solver", "generator", "level_file")),
    *(f"game.jigsaw.{name}" for name in ("rules", "cut", "layout", "arrangement")),
    "game.play.history",
    "game.rng",
]


def within(name, *packages):
    return any(name == package or name.startswith(package + ".") for package in packages)


@functools.cache
def imports(module):
    found = set()
    for node in ast.walk(ast.parse(MODULES[module].read_bytes())):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            found.add(node.module)
            found.update({f"{node.module}.{alias.name}" for alias in node.names} & MODULES.keys())
    return found


def reachable(module):
    seen, waiting = set(), [module]
    while waiting:
        fresh = imports(waiting.pop()) - seen
        seen |= fresh
        waiting += fresh & MODULES.keys()
    return seen


def importers(*packages):
    return {module for module in MODULES if any(within(name, *packages) for name in imports(module))}


@pytest.mark.parametrize("module", RULES)
def test_rules_reach_neither_pygame_nor_a_host_nor_time_nor_chance(module):
    banned = ("pygame", "game.host", "game.hosts", "game.tools", "time", "random")
    assert {name for name in reachable(module) if within(name, *banned)} == set()


@pytest.mark.parametrize(
    ("package", "allowed"),
    [
        ("game.tools", ["game.tools"]),
        ("game.hosts", ["game.hosts", "game.tools"]),
        ("game.beam", ["game.beam", "game.session.chooser", "game.tools"]),
        ("game.jigsaw", ["game.jigsaw", "game.session.chooser", "game.tools"]),
        ("tests", []),
    ],
)
def test_only_these_import_a_package(package, allowed):
    assert {module for module in importers(package) if not within(module, *allowed)} == set()


def test_what_a_page_runs_avoids_modules_that_are_slow_to_start():
    slow = ("asyncio", "dataclasses", "inspect", "logging", "pathlib", "random", "unicodedata", "urllib")
    assert {name for name in reachable("game.hosts.embed") if within(name, *slow)} == set()
