"""A site's licences/: the texts from the pinned packages, a page that lists them, and the source."""

import re
import textwrap
import zipfile
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from game.system.files import data_path
from game.tools import cache
from game.tools.runtime import archives, compiler, decoder, pins, sdl, toolchain
from game.tools.runtime.download import fetch

SOURCE_ARCHIVE = "runtime-source.zip"
_PACKAGE = Path(__file__).parents[2]
_PAGE = compiler.SOURCES / "licences.html"
# pygame-ce, less its docs, examples and tests, and less its icons, font and Windows objects.
_PYGAME_SOURCE = (
    "src_c/", "src_py/", "buildconfig/", "meson", "setup.", "pyproject.toml", "README.rst", "docs/LGPL.txt",
    "docs/licenses/",
)  # fmt: skip
_NOT_SOURCE = (".bmp", ".icns", ".ico", ".obj", ".ttf")
# CPython's files whose notices its Doc/license.rst leaves out.
_PYTHON_NOTICES = (
    "Include/unicodeobject.h", "Modules/_hacl/Hacl_Hash_SHA3.c", "Modules/_sre/sre.c",
    "Python/dynamic_annotations.c", "Python/getopt.c",
)  # fmt: skip


class Part(NamedTuple):
    name: str
    licence: str  # as SPDX spells it
    text: str
    source: str = ""


PARTS = (
    Part("Lightplay", "MIT", "lightplay.txt"),
    Part(f"pygame-ce {pins.PYGAME_VERSION}", "LGPL-2.1-or-later", "pygame-ce.txt",
         f"https://pypi.org/project/pygame-ce/{pins.PYGAME_VERSION}/#files"),
    Part("SDL_gfx by A. Schiffler, within pygame-ce", "Zlib", "sdl-gfx.txt"),
    Part(f"SDL {pins.SDL_VERSION}", "Zlib", "sdl.txt", sdl.release_url()),
    Part("yuv2rgb, within SDL", "BSD-3-Clause", "yuv2rgb.txt"),
    Part(f"Pyodide {pins.PYODIDE_VERSION}", "MPL-2.0", "pyodide.txt",
         f"https://github.com/pyodide/pyodide/tree/{pins.PYODIDE_VERSION}"),
    Part("hiwire, within Pyodide", "MPL-2.0", "pyodide.txt", "https://github.com/pyodide/hiwire"),
    Part(f"CPython {pins.PYTHON}, within Pyodide", "Python-2.0", "python.txt",
         f"https://docs.python.org/{pins.PYTHON}/license.html"),
    Part("dtoa, SipHash, mimalloc, HACL*, libffi and others, within CPython",
         "MIT AND BSD-2-Clause AND BSD-3-Clause AND HPND AND dtoa", "python-included.txt"),
    Part("Unicode's data, within CPython", "Unicode-3.0", "unicode.txt"),
    Part("zlib, within Pyodide", "Zlib", "zlib.txt", "https://zlib.net/"),
    Part(f"Emscripten {pins.EMSCRIPTEN}", "MIT", "emscripten.txt",
         f"https://github.com/emscripten-core/emscripten/tree/{pins.EMSCRIPTEN}"),
    Part("musl, within Emscripten", "MIT", "musl.txt"),
    Part("LLVM's libraries, within Emscripten", "Apache-2.0 WITH LLVM-exception", "llvm.txt"),
    Part("xz-decompress", "MIT", "xz.txt", "https://github.com/httptoolkit/xz-decompress"),
    Part("image-dimensions", "MIT", "image-dimensions.txt", "https://github.com/sindresorhus/image-dimensions"),
    Part("but-unzip", "Apache-2.0", "but-unzip.txt", "https://github.com/samthor/but-unzip"),
    Part("lean-qr", "MIT", "lean-qr.txt", "https://github.com/davidje13/lean-qr"),
    Part(f"Workbox {pins.WORKBOX_VERSION}", "MIT", "workbox.txt", "https://github.com/GoogleChrome/workbox"),
)  # fmt: skip
# For the metadata of a package that carries the runtime.
EXPRESSION = " AND ".join(dict.fromkeys(each for part in PARTS for each in part.licence.split(" AND ")))


def collect(imported: frozenset[str] | None, modules: list[str]) -> Path:
    """For what `linker.link(imported)` and `library.of_modules(modules)` make."""
    source = _source(imported, modules)
    key = cache.fingerprint(*source.values())

    def write(folder: Path) -> None:
        members = archives.members(pins.PYGAME, *_PYGAME_SOURCE)
        pygame = {name: data for name, data in members.items() if not name.endswith(_NOT_SOURCE)}
        files = {
            **source,
            **{f"pygame-ce/{name}": data for name, data in pygame.items()},
            "pygame-ce.digest": sdl.digest(pygame).encode(),
            "changes.patch": compiler.changes(),
        }
        packed = archives.zipped(files, zipfile.ZIP_DEFLATED)
        archives.write_tree(folder, _texts(pygame) | {"index.html": _page(pygame), SOURCE_ARCHIVE: packed})

    return cache.entry(f"runtime/licences-{key}", write)


def _source(imported: frozenset[str] | None, modules: list[str]) -> dict[str, bytes]:
    """All of ours that it takes to make the same program again, as section 6 of the LGPL asks."""
    shared = (
        "__init__.py",
        "system/__init__.py",
        "system/files.py",
        "tools/__init__.py",
        "tools/cache.py",
        "tools/errors.py",
    )
    steps = [*Path(__file__).parent.glob("*.py"), *compiler.SOURCES.glob("*.*")]
    paths = sorted([*(_PACKAGE / name for name in shared), *steps])
    upstream = [f"{pin.filename}\n    SHA-256 {pin.sha256}" for pin in (pins.PYGAME, pins.PYODIDE)]
    readme = Template((compiler.SOURCES / "README.txt").read_text(encoding="utf-8")).substitute(
        pygame=upstream[0], pyodide=upstream[1], sdl=sdl.release_url(), sdl_digest=pins.SDL_DIGEST,
        toolchain=" ".join(pins.TOOLCHAIN),
    )  # fmt: skip
    return {f"game/{path.relative_to(_PACKAGE).as_posix()}": path.read_bytes() for path in paths} | {
        "README.txt": readme.encode(),
        "LICENSE": Path(data_path("LICENSE")).read_bytes(),
        "modules.txt": "\n".join(sorted(imported or ())).encode(),
        "library.txt": "\n".join(modules).encode(),
    }


def _page(pygame: dict[str, bytes]) -> bytes:
    rows = (
        f'<tr><td>{escape(part.name)}<td><a href="{part.text}">{part.licence}</a><td>'
        + (part.source and f'<a href="{part.source}">Source</a>')
        for part in PARTS
    )
    page = Template(_PAGE.read_text("utf-8"))
    notice = escape(_pygame_notice(pygame))
    return page.substitute(rows="\n".join(rows), archive=SOURCE_ARCHIVE, notice=notice).encode()


def _pygame_notice(pygame: dict[str, bytes]) -> str:
    """The notice of its main file, with the holders that its other files name."""
    heads = re.compile(r"pygame(?:-ce)? - Python Game Library\n((?:.*Copyright.*\n)+)")
    named = "".join(
        lines for data in pygame.values() for lines in heads.findall(data.decode(errors="replace"))
    )
    holders = sorted({" ".join(line.split()) for line in re.findall("Copyright.*", named)})
    notice = textwrap.dedent(_notice(pygame["src_c/base.c"]).strip("/*")).strip()
    return re.sub("Copyright.*", "\n".join(holders), notice)


def _python_notices() -> bytes:
    """All of them, since what pruning leaves of a module depends on the app."""
    files = archives.members(pins.PYTHON_SOURCE, "Doc/license.rst", *_PYTHON_NOTICES)
    listed = files["Doc/license.rst"].decode()
    sections = [
        f"From {pins.PYTHON_SOURCE.filename}. This site holds only some of this software.\n",
        listed[listed.index("Licenses and Acknowledgements for Incorporated Software\n===") :],
        *(f"{name}\n{'-' * len(name)}\n\n{_notice(files[name])}\n" for name in _PYTHON_NOTICES),
    ]
    return "\n\n".join(sections).encode()


def _notice(c_source: bytes) -> str:
    comments: list[str] = re.findall(r"/\*.*?\*/", c_source.decode(), re.DOTALL)
    return next(comment for comment in comments if "Copyright" in comment)


def _texts(pygame: dict[str, bytes]) -> dict[str, bytes]:
    pyodide = archives.unzip(fetch(pins.PYODIDE_LICENCE).read_bytes())
    emscripten = toolchain.root() / f"lib/emscripten-{pins.EMSCRIPTEN}"
    mit = Path(data_path("LICENSE")).read_text(encoding="utf-8")
    return {
        "xz.txt": f"{decoder.notice()}\n{mit[mit.index('Permission is') :]}".encode(),
        "image-dimensions.txt": archives.member(pins.IMAGE_DIMENSIONS, "license"),
        "but-unzip.txt": archives.member(pins.BUT_UNZIP, "LICENSE"),
        "lean-qr.txt": archives.member(pins.LEAN_QR, "LICENSE"),
        "workbox.txt": archives.member(pins.WORKBOX["workbox-core"], "LICENSE"),
        "lightplay.txt": mit.encode(),
        "python.txt": (toolchain.root() / f"lib/python{pins.PYTHON}/LICENSE.txt").read_bytes(),
        "python-included.txt": _python_notices(),
        "unicode.txt": archives.member(pins.UNICODE_LICENCE, "LICENSE"),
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
