"""The claims of docs/architecture.md that import-linter cannot hold."""

import ast
import sys

import pytest

from tests.support.commands import REPO, run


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
