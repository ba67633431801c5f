"""Runs the `lightplay` command as a user does."""

import subprocess
import sys
from pathlib import Path

REPO = Path(__file__).parents[2]
LIGHTPLAY = [sys.executable, "-m", "game.tools"]


def run(*command, check=True, cwd=REPO, **options):
    result = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8", **options
    )
    assert not check or result.returncode == 0, f"{command} failed:\n{result.stdout}\n{result.stderr}"
    return result


def lightplay(*args, **options):
    return run(*LIGHTPLAY, *args, **options)
