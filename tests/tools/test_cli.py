"""The command line's help and its errors."""

import pytest

from game import __version__
from tests.support.commands import REPO, lightplay, run


def test_help_lists_every_command():
    listed = {line.split()[0] for line in lightplay("--help").stdout.splitlines() if line.startswith("    ")}
    assert listed >= {"build", "serve", "play", "hexo", "levels"}


def test_build_sh_passes_arguments_on_from_any_folder(tmp_path):
    assert run(REPO / "build.sh", "--version", cwd=tmp_path).stdout == f"lightplay {__version__}\n"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "COMMAND"),
        (["play", "chess"], "chess"),
        (["serve", "--port", "70000"], "not a port"),
        (["build", "--out", "LICENSE/web"], "LICENSE is a file"),
        (["build", "--levels", "absent.txt"], "absent.txt"),
        (["build", "--levels", "LICENSE"], "line 1"),
        (["build", "--pictures", "absent"], "absent"),
        (["hexo", "absent"], "no such folder"),
    ],
)
def test_a_mistake_is_named_without_a_traceback(args, cause):
    result = lightplay(*args, check=False)
    assert result.returncode != 0
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
    assert result.stdout == ""
