"""`python -m game.tools.runtime MODULES OUT` links the program alone, for the source archive's reader."""

import shutil
import sys
from pathlib import Path

from game.tools.runtime import linker

modules, out = sys.argv[1:]
shutil.copyfile(linker.link(frozenset(Path(modules).read_text(encoding="utf-8").split()) or None), out)
