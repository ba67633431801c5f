"""Adds the game in tests/lamps to a copy of the project, by the steps in docs/architecture.md."""

import shutil

from dev.dist import copy_project
from tests.support.commands import REPO

LEVEL_2 = (0, 4)  # the taps that win it


def project_with_lamps(folder):
    project = copy_project(folder)
    shutil.copytree(REPO / "tests" / "lamps", project / "game" / "lamps")
    registry = project / "game" / "registry.py"
    registry.write_text(registry.read_text().replace('    "jigsaw",\n', '    "jigsaw",\n    "lamps",\n'))
    return project
