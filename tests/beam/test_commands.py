import argparse
import json
from pathlib import Path

import pytest

from game.beam.level_file import read_levels
from game.tools.errors import ToolError
from game.tools.levels import add_commands, load_checked
from tests.support.commands import lightplay

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "v1"
PACK = "title: One\n>.\\\n..*\n\n>./\n..*\n\n>#*\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "pack.txt"
    path.write_text(PACK)
    return path


@pytest.fixture
def levels(capsys):
    def levels(*words):
        parser = argparse.ArgumentParser()
        add_commands(parser.add_subparsers())
        args = parser.parse_args(["levels", *map(str, words)])
        assert args.run(args) == 0
        return capsys.readouterr().out

    return levels


def test_trace(levels, file):
    assert json.loads(levels("trace", file, "--json")) == [
        {"outcome": "target", "lit": [[1, 0], [2, 0], [2, 1]]},
        {"outcome": "wall", "lit": [[1, 0], [2, 0]]},
        {"outcome": "wall", "lit": [[1, 0]]},
    ]
    assert json.loads(levels("trace", file, "--json", "--limit", 1))[0] == {
        "outcome": "limit",
        "lit": [[1, 0]],
    }
    assert levels("trace", file).startswith("level 1 “One”: target\n  >+\\\n  ..*\n")


def test_solve(levels, file):
    assert json.loads(lightplay("levels", "solve", file, "--json").stdout) == [
        {"solvable": True, "par": 0, "taps": []},
        {"solvable": True, "par": 1, "taps": [[2, 0]]},
        {"solvable": False, "par": None, "taps": []},
    ]
    assert "level 2: par 1, one light path; tap (2,0)\nlevel 3: unsolvable" in levels("solve", file)


def test_solve_says_unknown_past_its_budget(levels, file):
    file.write_text(".ZN.\n.|Z.\n....\n>/.*")
    assert json.loads(levels("solve", file, "--json", "--budget", 1)) == [
        {"solvable": None, "par": None, "taps": []}
    ]


def test_check_names_every_board_that_is_no_puzzle(file):
    result = lightplay("levels", "check", file, check=False)
    assert result.returncode == 1
    assert "line 2: level 1 “One” is already solved" in result.stderr
    assert "line 8: level 3 is unsolvable" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b">*\n" * 400_000, "over 1 MB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "save it as UTF-8"),
        (b">.?", "line 1, column 3"),
    ],
    ids=["huge", "binary", "unknown"],
)
def test_a_bad_file_is_refused_by_name(file, data, cause):
    file.write_bytes(data)
    with pytest.raises(ToolError, match=f"pack.txt: .*{cause}"):
        load_checked(file)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "nothing.txt", tmp_path):
        with pytest.raises(ToolError, match=path.name):
            load_checked(path)


def test_an_authors_pack_comes_out_clean(file):
    file.write_bytes("Title：初光\r\n  》 。 /\r\n  。 。 *\r\n".encode("gbk"))
    assert load_checked(file) == "title: 初光\n>./\n..*\n"


def test_generate_writes_a_pack_that_passes_the_check_and_overwrites_nothing(levels, tmp_path):
    new = tmp_path / "new.txt"
    options = ("--count", 3, "--size", "6x5", "--pieces", "portal", "--seed", "spring")
    levels("generate", new, *options)
    assert levels("check", new).count("one light path") == 3
    assert levels("generate", *options) == new.read_text()
    assert all(
        level.board[:2] == (6, 5) and level.board.find("portal") for level in read_levels(new.read_text())
    )
    with pytest.raises(ToolError, match="exists already"):
        levels("generate", new)


@pytest.mark.parametrize(
    "option", [("--size", "2x9"), ("--size", "26"), ("--count", "0"), ("--pieces", "lens")]
)
def test_generate_refuses_what_cannot_be(levels, option, capsys):
    with pytest.raises(SystemExit):
        levels("generate", *option)
    assert option[1] in capsys.readouterr().err


def test_a_level_file_of_version_1_still_means_the_same(levels):
    solutions = json.loads(levels("solve", VERSION_1 / "levels.txt", "--json"))
    assert [solution["taps"] for solution in solutions] == [[[3, 0]], [[1, 2], [1, 0]], [[2, 1]], [[1, 3]]]
