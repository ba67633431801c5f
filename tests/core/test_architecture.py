"""The claims of docs/architecture.md that import-linter cannot hold."""

import ast
import sys

import pytest

from tests.support.beam import BeamDriver
from tests.support.commands import REPO, run
from tests.support.jigsaw import JigsawDriver


def nodes(pattern, kind):
    for path in sorted(REPO.glob(pattern)):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, kind):
                yield path, node


def test_only_the_workspace_changes_its_fields():
    written = [
        f"{path.name}: {ast.unparse(node)}"
        for path, node in nodes("game/jigsaw/**/*.py", ast.Attribute)
        if isinstance(node.ctx, ast.Store) and "workspace" in ast.unparse(node.value)
    ]
    assert written == []


def test_drawing_is_given_no_input():
    imported = {
        alias.name for _, node in nodes("game/*/drawing/*.py", ast.ImportFrom) for alias in node.names
    }
    assert "Surface" in imported and not imported & {"Pointer", "Key", "Wheel", "Fingers"}


@pytest.mark.parametrize("module", ["game.jigsaw.rules", "game.beam.solver", "game.beam.generator"])
def test_a_program_that_uses_only_rules_does_not_load_pygame(module):
    code = f"import sys, {module}; print('pygame' in sys.modules)"
    assert run(sys.executable, "-c", code).stdout == "False\n"


def test_one_module_knows_how_a_picture_is_named():
    """Apart from the reader of older formats."""
    knowing = {
        path.relative_to(REPO).as_posix()
        for path, node in nodes("game/**/*.py", ast.Constant)
        if str(node.value).startswith(("builtin:", "link:", "photo/"))
    }
    assert knowing == {"game/pictures/names.py", "game/saves/legacy.py"}


@pytest.mark.parametrize("driver", [BeamDriver, JigsawDriver])
def test_asking_the_rules_stores_nothing(driver):
    game = driver()
    context, rules, puzzle = game.session.context, game.session.controller.rules, game.play.puzzle
    game.storage.clear()
    context.saves.reread()
    rules.first(context)
    rules.daily(context, "2026-03-14")
    for ask in (rules.is_named, rules.after, rules.again, rules.still_offered, rules.earns_reward):
        ask(context, puzzle)
    assert rules.from_link(context, rules.to_link(context, puzzle)) is not None
    assert not game.storage and not context.cues
