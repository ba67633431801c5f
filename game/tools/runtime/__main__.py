"""`python -m game.tools.runtime`, in an unpacked source archive, makes the runtime from its pygame-ce."""

import shutil
from pathlib import Path

from game.tools.runtime import archives, library, linker, pins, sdl

pins.PYGAME = pins.PYGAME._replace(unpacked=Path("pygame-ce"))
digest = sdl.digest(archives.members(pins.PYGAME, ""))
if digest != Path("pygame-ce.digest").read_text(encoding="utf-8"):
    pins.PYGAME = pins.PYGAME._replace(sha256=digest)  # the cache's keys hold it

kept, modules = (Path(name).read_text(encoding="utf-8").split() for name in ("modules.txt", "library.txt"))
shutil.copyfile(linker.link(frozenset(kept) or None), "python.data")
shutil.copyfile(library.of_modules(modules).pack, "library.data")
