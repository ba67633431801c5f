"""Compiles SDL, pygame-ce and our launcher into one WebAssembly side module."""

import difflib
import os
import re
import shutil
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from tqdm import tqdm

from game.tools import cache
from game.tools.errors import ToolError
from game.tools.runtime import archives, pins, sdl, toolchain
from game.tools.runtime.download import say

SOURCES = Path(__file__).parent / "sources"

# pygame's modules that a game in a worker can use. The page does text, sound, input and decoding.
PYGAME_MODULES = (
    "constants", "pg_math", "color", "rect", "bufferproxy", "surflock", "surface", "image",
    "transform", "draw",
)  # fmt: skip
PYGAME_UNITS = ("base", "rotozoom", "simd_transform_sse2", "simd_surface_fill_sse2")
FILES_PER_RUN = 8  # emcc takes as long to start as to compile a file

# File, pattern, replacement.
PATCHES = (
    # SDL with dummy drivers only.
    ("sdl/include/SDL_config_emscripten.h", r"(SDL_(VIDEO_DRIVER|JOYSTICK))_EMSCRIPTEN", r"\1_DUMMY"),
    ("sdl/include/SDL_config_emscripten.h", r"SDL_LOADSO_DLOPEN", "SDL_LOADSO_DUMMY"),
    ("sdl/include/SDL_config_emscripten.h", r"#define SDL_AUDIO_DRIVER_(DISK|EMSCRIPTEN) .*", ""),
    ("sdl/include/SDL_config_emscripten.h", r"#define SDL_VIDEO_(RENDER_OGL_ES2|OPENGL_(ES2|EGL)) .*", ""),
    # CPython's headers differ for wasm32 only in the sizes of types.
    ("python/pyconfig.h", r"(#define (SIZEOF|ALIGNOF)_(LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8", r"\1 4"),
    ("python/pyconfig.h", r"(#define ALIGNOF_MAX_ALIGN_T) \d+", r"\1 8"),
    ("python/pyconfig.h", r"^.*(define|undef) HAVE_GCC_ASM_FOR_X.*", ""),
    # pygame's one-file build, less what needs SDL_image, SDL_ttf, SDL_mixer or FreeType.
    ("src_c/base.c", r"#include <SDL_ttf.h>|TTF_Init\(\);", ""),
    ("src_c/base.c", r'#include "(pixelcopy|imageext|_freetype|font|mixer|music|freetype/\w+)\.c"', ""),
    ("src_c/base.c", rf'^ +load_submodule\("[\w.]+", PyInit_(?!({"|".join(PYGAME_MODULES)})\().*', ""),
    # Surfaces need no subsystem and no window, and these calls would link every one.
    ("src_c/base.c", r"PG_InitSubSystem\(PG_INIT_TIMER.*|SDL_(Quit|DestroyWindow)\(.*", "0;"),
    ("src_c/surface.c", r"SDL_GetWindowFlags\(win\)", "0"),
    # pygame's SSE2 code, which it leaves out under Emscripten, compiles to WebAssembly SIMD.
    ("src_c/alphablit.c", r"#if !defined\(__EMSCRIPTEN__\)", "#if 1"),
    ("src_c/surface_fill.c", r"#if !defined\(__EMSCRIPTEN__\)", "#if 1"),
    ("src_c/transform.c", r"defined\(__EMSCRIPTEN__\)", "0"),
    ("src_c/surface_fill.c", r"_pg_has_avx2\(\)", "0"),
    ("src_c/simd_transform_sse2.c", r"^int(?=\npg_\w+_at_runtime_but_uncompiled)", "static int"),
    # The two loops that matter most: see blend.c, and a fill that the compiler can vectorise.
    ("src_c/alphablit.c", r"alphablit_alpha_sse2_argb_(no_)?surf_alpha\(", "lightplay_blend("),
    ("src_c/alphablit.c", r"\A", "void lightplay_blend(SDL_BlitInfo *info);\n"),
    (
        "sdl/src/video/SDL_fillrect.c",
        r"SDL_memset4\(pixels, color, w\);",
        "for (int x = 0; x < w; x++) ((Uint32 *)pixels)[x] = color;",
    ),
)

FLAGS = (
    "-O2", "-msimd128", "-fPIC", "-fwrapv", "-fvisibility=hidden", "-w", "-DNDEBUG", "-DDECLSPEC=",
    "-Isdl/include",
    "-DSDL_LEAN_AND_MEAN=1",  # no quick blits between pixel formats: all our surfaces have the same one
)  # fmt: skip
STATIC_PYGAME = (
    "-Ipython", "-Isrc_c", "-Isrc_c/include", "-DBUILD_STATIC", "-DNO_SDL2", '-DPG_VERSION_TAG=""',
    *(f"-DPG_{part}_VERSION={number}"
      for part, number in zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME_VERSION.split("."), strict=True)),
)  # fmt: skip
PYGAME_FLAGS = (
    *FLAGS, *STATIC_PYGAME,
    "-DPyMODINIT_FUNC=PyObject*",  # not exported, so that the linker drops the modules that we leave out
    "-msse2", "-DSDL_DISABLE_IMMINTRIN_H", "-DSDL_DISABLE_MMINTRIN_H", "-include", "simd.h",
)  # fmt: skip


def key() -> str:
    ours = (Path(__file__), *sorted(SOURCES.glob("*.[ch]")))
    return cache.fingerprint(pins.PYGAME.sha256, pins.SDL_DIGEST, *pins.TOOLCHAIN, *ours)


def side_module() -> Path:
    return cache.entry(f"runtime/pygame-{key()}", _build) / "pygame.wasm"


def _build(folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder) as temporary:
        work = Path(temporary)
        shutil.copytree(sdl.source(), work / "sdl")
        gather(work, PATCHES)
        for ours in SOURCES.glob("*.[ch]"):
            shutil.copy(ours, work)
        say(f"Compiling pygame-ce {pins.PYGAME_VERSION} and SDL {pins.SDL_VERSION} to WebAssembly")
        pygame_units = [*(f"src_c/{unit}.c" for unit in PYGAME_UNITS), "launcher.c", "blend.c"]
        sdl_units = [str(path.relative_to(work)) for path in sorted(work.glob("sdl/src/**/*.c"))]
        compile_all({PYGAME_FLAGS: pygame_units, FLAGS: sdl_units}, work)
        link(pygame_units, sdl_units, folder / "pygame.wasm", work)


def gather(work: Path, patches: Iterable[tuple[str, str, str]]) -> None:
    """Adds pygame's source and CPython's headers to a folder that has sdl/, and patches them."""
    (work / "sdl/include/SDL_revision.h").write_text('#define SDL_REVISION ""\n')
    archives.write_tree(work, archives.members(pins.PYGAME, "src_c/"))
    shutil.copytree(toolchain.root() / f"include/python{pins.PYTHON}", work / "python")
    for name, pattern, replacement in patches:
        text, count = re.subn(pattern, replacement, (work / name).read_text("utf-8"), flags=re.MULTILINE)
        if not count:
            raise ToolError(f"The patch {pattern!r} no longer fits {name}.")
        (work / name).write_text(text, "utf-8")


def changes() -> bytes:
    """What PATCHES does, as a patch for people to read."""
    with tempfile.TemporaryDirectory() as temporary:
        for side, patches in (("a", ()), ("b", PATCHES)):
            shutil.copytree(sdl.source(), Path(temporary, side, "sdl"))
            gather(Path(temporary, side), patches)
        lines: list[str] = []
        for name in dict.fromkeys(name for name, _, _ in PATCHES):
            old, new = (Path(temporary, side, name).read_text("utf-8").splitlines(True) for side in "ab")
            lines += difflib.unified_diff(old, new, f"a/{name}", f"b/{name}")
    return "".join(lines).encode()


def compile_all(units_by_flags: dict[tuple[str, ...], list[str]], work: Path) -> None:
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        runs = [
            pool.submit(toolchain.run, "emcc", "-c", *flags, *units[first : first + FILES_PER_RUN], cwd=work)
            for flags, units in units_by_flags.items()
            for first in range(0, len(units), FILES_PER_RUN)
        ]
        for run in tqdm(as_completed(runs), total=len(runs), unit="batch", leave=False, disable=None):
            run.result()
    finally:
        pool.shutdown(cancel_futures=True)


def link(units: list[str], library: list[str], module: Path, work: Path) -> None:
    """Of `library`, only what the units use."""
    toolchain.run("emar", "rcs", "libSDL2.a", *_objects(library), cwd=work)
    # At -O0, since conda-forge pairs this Emscripten with a Binaryen too old for its flags.
    flags = ("-O0", "-sSIDE_MODULE=2", "-Wl,--strip-all", "-o", module)
    toolchain.run("emcc", *_objects(units), "libSDL2.a", *flags, cwd=work)


def _objects(units: list[str]) -> list[str]:
    return [f"{Path(unit).stem}.o" for unit in units]
