"""The Python that was released goes on working. The fixtures were made at commit 6674859."""

import inspect
import json
import os
import pkgutil
import sys

from tests.support.commands import REPO, run

RELEASED = REPO / "tests" / "fixtures" / "released"
# As `module:name(parameter, optional=)`.
NAMES = (RELEASED / "names.txt").read_text().splitlines()


def takes(function, released):
    """Whether its parameters start with those, as optional as they were, and any more are optional."""
    stars = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}
    present = [
        stars.get(each.kind, "") + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
    ]
    return present[: len(released)] == released and all(
        each.endswith("=") for each in present[len(released) :]
    )


def without_additions(now, released):
    """An object may gain keys, and a named tuple may gain fields at its end that are empty unless asked for."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: without_additions(value, released[key]) for key, value in now.items() if key in released}
    if isinstance(now, list) and isinstance(released, list):
        added = [value for value in now[len(released) :] if value not in ("", [])]
        return [*map(without_additions, now, released), *added]
    return now


def read(printed):
    return [json.loads(line) if line.startswith("[") else line for line in printed.splitlines()]


def test_every_released_name_is_there_with_its_parameters():
    assert len(NAMES) > 300
    for line in NAMES:
        name, is_called, parameters = line.removesuffix(")").partition("(")
        found = pkgutil.resolve_name(name)
        assert not is_called or takes(found, parameters.replace(",", " ").split()), line


def test_the_manual_lists_every_released_module():
    manual = (REPO / "docs" / "interface.md").read_text(encoding="utf-8")
    assert [module for line in NAMES if f"`{(module := line.partition(':')[0])}`" not in manual] == []


def test_a_released_program_prints_what_it_did(tmp_path):
    env = {
        **os.environ,
        "PYTHONPATH": str(REPO),
        "LIGHTPLAY_DATA": str(tmp_path),
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    printed = run(sys.executable, RELEASED / "program.py", env=env).stdout
    released = read((RELEASED / "printed.txt").read_text())
    assert without_additions(read(printed), released) == released
