"""The built-in pictures, painted once and then kept in the cache."""

import inspect
from pathlib import Path

from PIL import Image

from game.tools import cache
from game.tools.pictures import kit, webp
from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.scenes import SCENES

BUDGET = 150_000


def paint(name: str) -> Image.Image:
    canvas = Canvas(seed=name)
    SCENES[name](canvas)
    return canvas.finish()


def painting_file(name: str) -> Path:
    """A change to the scene, the kit or the encoding paints it anew."""
    sources = [Path(inspect.getfile(SCENES[name])), Path(__file__), Path(webp.__file__)]
    key = cache.fingerprint(*sources, *sorted(Path(kit.__file__).parent.glob("*.py")))
    folder = cache.entry(f"pictures/{name}-{key}", lambda folder: webp.save(paint(name), folder, BUDGET))
    return folder / webp.FILE_NAME
