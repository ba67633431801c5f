"""The licences of all that the runtime's files hold, taken from the pinned packages themselves."""

from pathlib import Path

from game.files import data_path
from game.tools import cache
from game.tools.runtime import archives, decoder, pins, sdl, toolchain
from game.tools.runtime.download import fetch

NOTICE = f"""\
The games run on the files in assets/runtime, which are built from the parts below.

Part               Licence                 Source
CPython {pins.PYTHON}       python.txt              https://www.python.org/downloads/source/
Pyodide, hiwire    pyodide.txt             https://github.com/pyodide/pyodide (npm: {pins.PYODIDE.filename})
pygame-ce {pins.PYGAME_VERSION}    pygame-ce.txt           https://pypi.org/project/pygame-ce/{pins.PYGAME_VERSION}/
SDL_gfx            sdl-gfx.txt             within pygame-ce
SDL {pins.SDL_VERSION}         sdl.txt, yuv2rgb.txt    https://github.com/libsdl-org/SDL
zlib               zlib.txt                https://zlib.net/
Emscripten {pins.EMSCRIPTEN}   emscripten.txt          https://github.com/emscripten-core/emscripten
musl               musl.txt                within Emscripten
LLVM's libraries   llvm.txt                within Emscripten
xz-decompress      xz.txt                  https://github.com/httptoolkit/xz-decompress

The notices of the code that CPython incorporates are at https://docs.python.org/{pins.PYTHON}/license.html.

These parts are altered. CPython and Pyodide have lost their unused code. SDL has dummy drivers only.
pygame-ce has fewer modules, a shorter __init__.py, its SSE2 code turned on and another alpha blit.
Lightplay's source makes every change (game/tools/runtime). From that source, `lightplay build` compiles
and links it all again, and PATCHES in compiler.py is the place for changes of your own to pygame-ce.
"""


def collect() -> Path:
    key = cache.fingerprint(Path(__file__), Path(pins.__file__))
    return cache.entry(f"runtime/licences-{key}", lambda folder: archives.write_tree(folder, _texts()))


def _texts() -> dict[str, bytes]:
    pygame = archives.members(pins.PYGAME, "docs/LGPL.txt", "docs/licenses/")
    pyodide = archives.unzip(fetch(pins.PYODIDE_LICENCE).read_bytes())
    emscripten = toolchain.root() / f"lib/emscripten-{pins.EMSCRIPTEN}"
    mit = Path(data_path("LICENSE")).read_text(encoding="utf-8")
    return {
        "xz.txt": f"{decoder.notice()}\n{mit[mit.index('Permission is') :]}".encode(),
        "runtime-notice.txt": NOTICE.encode(),
        "python.txt": (toolchain.root() / f"lib/python{pins.PYTHON}/LICENSE.txt").read_bytes(),
        "pyodide.txt": next(text for name, text in pyodide.items() if name.endswith("licenses/LICENSE")),
        "pygame-ce.txt": pygame["docs/LGPL.txt"],
        "sdl-gfx.txt": pygame["docs/licenses/LICENSE.sdl_gfx.txt"],
        "zlib.txt": pygame["docs/licenses/LICENSE.zlib.txt"],
        "sdl.txt": (sdl.source() / "LICENSE.txt").read_bytes(),
        "yuv2rgb.txt": (sdl.source() / "src/video/yuv2rgb/LICENSE").read_bytes(),
        "emscripten.txt": (emscripten / "LICENSE").read_bytes(),
        "musl.txt": (emscripten / "system/lib/libc/musl/COPYRIGHT").read_bytes(),
        "llvm.txt": (emscripten / "system/lib/compiler-rt/LICENSE.TXT").read_bytes(),
    }
