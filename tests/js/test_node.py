"""The page's and the plugin's logic, under `node --test`."""

from pathlib import Path

from tests.support.commands import run


def test_node():
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    run("node", "--test", *files)
