"""A cache entry is whole or absent, whatever happens to its build."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.tools import cache
from game.tools.errors import ToolError

# Builds an entry in two steps. Between them it says so, and waits for a line.
BUILDER = """
import sys
from game.tools import cache

def build(folder):
    (folder / "first").write_text(sys.argv[1])
    print("building", flush=True)
    sys.stdin.readline()
    (folder / "second").write_text(sys.argv[1])

print((cache.entry("kind/name", build) / "second").read_text())
"""


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LIGHTPLAY_CACHE", str(tmp_path / "缓存 folder"))


def builder(name):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", BUILDER, name]
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes)


def make_file(folder):
    (folder / "made").touch()


def contents(build):
    return [path.name for path in cache.entry("kind/name", build).iterdir()]


def test_an_entry_is_built_once_in_the_named_cache(tmp_path):
    assert cache.entry("kind/name", make_file).is_relative_to(tmp_path.resolve())
    assert contents(lambda folder: pytest.fail("built again")) == ["made"]


@pytest.mark.parametrize("fault", [ToolError, KeyboardInterrupt])
def test_a_build_that_fails_leaves_nothing(fault):
    def build(folder):
        (folder / "half").touch()
        raise fault

    with pytest.raises(fault):
        cache.entry("kind/name", build)
    assert not (cache.cache_dir() / "kind/name").exists()
    assert contents(make_file) == ["made"]


def test_a_build_that_is_killed_is_done_afresh():
    with builder("killed") as process:
        assert process.stdout.readline() == "building\n"
        process.kill()
    assert contents(make_file) == ["made"]


def test_a_second_build_waits_for_the_first_and_takes_its_result():
    with builder("first") as first:
        assert first.stdout.readline() == "building\n"
        with builder("second") as second:
            assert "Waiting for another build" in second.stderr.readline()
            assert first.communicate("\n")[0] == "first\n"
            assert second.communicate("\n")[0] == "first\n"


def test_an_entry_that_the_user_deleted_is_built_again():
    cache.entry("kind/name", lambda folder: None).rmdir()
    assert contents(make_file) == ["made"]


def test_a_cache_that_cannot_be_written_is_named():
    cache.cache_dir().write_text("a file is in the way")
    with pytest.raises(ToolError, match="Set LIGHTPLAY_CACHE"):
        cache.entry("kind/name", make_file)


def test_a_fingerprint_tells_where_its_inputs_are_split():
    assert cache.fingerprint("ab", "c") != cache.fingerprint("a", "bc") == cache.fingerprint(b"a", b"bc")
