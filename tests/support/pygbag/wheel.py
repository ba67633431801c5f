"""pygame-ce as pygbag has it: unchanged under Emscripten, on SDL's own driver for a page, with SDL_image.

It has no fonts, since under pygbag the page sets the text, and no mixer.
"""

import tempfile
from pathlib import Path

from game.tools import cache
from game.tools.runtime import archives, compiler, mirrors, pins, sdl, toolchain
from game.tools.runtime.download import Pin


def in_debian(filename):
    return f"{mirrors.debian_archives()[0]}/pool/main/libs/{filename.partition('_')[0]}/{filename}"


SDL = Pin(f"libsdl2_{pins.SDL_VERSION}+dfsg.orig.tar.gz", pins.SDL_DEBIAN_SHA256, in_debian)
SDL_IMAGE = Pin(
    "libsdl2-image_2.6.3+dfsg.orig.tar.gz",
    "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6",
    in_debian,
)
SDL_FOLDERS = (
    *sdl.COMPILED,
    *("src/video/emscripten", "src/filesystem/emscripten", "src/locale", "src/locale/emscripten"),
)
LEFT_OUT = r"pixelcopy|_freetype|font|pg_mixer|mixer|mixer_music|music|freetype/\w+"
PATCHES = (
    *(patch for patch in compiler.PATCHES if patch[0] == "python/pyconfig.h"),
    ("sdl/include/SDL_config_emscripten.h", r"(SDL_JOYSTICK)_EMSCRIPTEN", r"\1_DUMMY"),
    ("sdl/include/SDL_config_emscripten.h", r"SDL_LOADSO_DLOPEN", "SDL_LOADSO_DUMMY"),
    ("sdl/include/SDL_config_emscripten.h", r"#define SDL_(AUDIO_DRIVER_(DISK|EMSCRIPTEN)|VIDEO_(RENDER_OGL_ES2|OPENGL_(ES2|EGL))) .*", ""),
    ("src_c/base.c", rf'#include <SDL_ttf.h>|TTF_Init\(\);|#include "({LEFT_OUT})\.c"|^ +load_submodule\("[\w.]+", PyInit_({LEFT_OUT})\(.*', ""),
)  # fmt: skip
FLAGS = ("-O1", "-fPIC", "-fwrapv", "-fvisibility=hidden", "-w", "-DNDEBUG", "-DDECLSPEC=", "-Isdl/include", "-Iimage")  # fmt: skip
EXPORTED = '-DPyMODINIT_FUNC=__attribute__((used, visibility("default"))) PyObject*'
FORMATS = ("-DUSE_STBIMAGE", "-DLOAD_JPG", "-DLOAD_PNG", "-DLOAD_SVG")


def packed():
    """A zip of the package, compiled once into the cache."""
    key = cache.fingerprint(compiler.key(), Path(__file__))
    return cache.entry(f"tests/pygame-{key}", build) / "pygame.zip"


def build(folder):
    with tempfile.TemporaryDirectory(dir=folder) as temporary:
        work = Path(temporary)
        archives.write_tree(work / "sdl", archives.members(SDL, "include/", "src/"))
        archives.write_tree(work / "image", archives.members(SDL_IMAGE, ""))
        compiler.gather(work, PATCHES)

        html5 = toolchain.root() / f"lib/emscripten-{pins.EMSCRIPTEN}/system/lib/html5/dom_pk_codes.c"
        library = [html5, *work.glob("image/IMG*.c")]
        library += [path for each in SDL_FOLDERS for path in work.glob(f"sdl/{each}/*.c")]
        library = sorted(map(str, library))
        units = [f"src_c/{unit}.c" for unit in ("base", "bitmask", "rotozoom", "SDL_gfx/SDL_gfxPrimitives")]
        compiler.compile_all(
            {(*FLAGS, *compiler.STATIC_PYGAME, EXPORTED): units, (*FLAGS, *FORMATS): library}, work
        )
        compiler.link(units, library, work / "base.so", work)

        package = archives.members(pins.PYGAME, "src_py/")
        files = {name.replace("src_py/", "pygame/"): data for name, data in package.items()}
        files["pygame/base.so"] = (work / "base.so").read_bytes()
        (folder / "pygame.zip").write_bytes(archives.zipped(files))
