"""SDL's source: the file that the user names, else Debian's source package, else SDL's own release."""

import hashlib
import os
import tarfile
import zlib
from pathlib import Path, PurePosixPath

from game.tools import cache
from game.tools.errors import ToolError
from game.tools.runtime import archives, mirrors, pins
from game.tools.runtime.download import download, say

USER_FILE = "LIGHTPLAY_SDL_SOURCE"
RELEASES = "https://github.com/libsdl-org/SDL/releases/download"
# Surfaces need SDL's core, and its core needs a driver of each kind. The dummy ones never touch a page.
COMPILED = (
    "src", "src/atomic", "src/audio", "src/audio/dummy", "src/cpuinfo", "src/events", "src/file",
    "src/haptic", "src/haptic/dummy", "src/joystick", "src/joystick/dummy", "src/loadso/dummy",
    "src/render", "src/render/software", "src/sensor", "src/sensor/dummy", "src/stdlib", "src/thread",
    "src/thread/generic", "src/timer", "src/timer/unix", "src/video", "src/video/dummy", "src/video/yuv2rgb",
)  # fmt: skip
HEADERS_ONLY = ("include", "src/core/linux", "src/dynapi", "src/hidapi", "src/joystick/hidapi", "src/libm")


def source() -> Path:
    """A folder with the files that we compile, and no others."""
    return cache.entry(f"downloads/sdl-{pins.SDL_DIGEST[:16]}", _obtain)


def release_url() -> str:
    return f"{RELEASES}/release-{pins.SDL_VERSION}/SDL2-{pins.SDL_VERSION}.tar.gz"


def routes() -> list[tuple[str, str | None]]:
    """Each URL to try, with the archive's SHA-256 where we know it."""
    version = pins.SDL_VERSION
    in_pool = f"pool/main/libs/libsdl2/libsdl2_{version}%2Bdfsg.orig.tar.gz"
    debian = [(f"{archive}/{in_pool}", pins.SDL_DEBIAN_SHA256) for archive in mirrors.debian_archives()]
    return [*debian, (release_url(), None)]


def digest(files: dict[str, bytes]) -> str:
    listing = "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return hashlib.sha256(listing.encode()).hexdigest()


def _obtain(folder: Path) -> None:
    if named := os.environ.get(USER_FILE):
        _unpack(Path(named).expanduser(), f"{named} ({USER_FILE})", folder)
        return
    archive = folder / "download"
    faults = []
    for url, sha256 in routes():
        try:
            download(url, archive, sha256)
            _unpack(archive, "That archive", folder)
        except ToolError as fault:
            say(str(fault))
            faults.append(f"  {fault}\n")
        else:
            archive.unlink()
            return
    raise ToolError(
        f"Cannot get the source of SDL {pins.SDL_VERSION}:\n{''.join(faults)}"
        f"Download SDL2-{pins.SDL_VERSION}.tar.gz some other way, and set {USER_FILE} to its path."
    )


def _unpack(archive: Path, called: str, folder: Path) -> None:
    files = {}
    try:
        with tarfile.open(archive) as tar:
            for member in tar:
                name = PurePosixPath(*PurePosixPath(member.name).parts[1:])
                if member.isfile() and _is_needed(name) and (file := tar.extractfile(member)):
                    files[str(name)] = file.read()
    except OSError as error:
        raise ToolError(f"{called} cannot be read: {error.strerror or error}.") from error
    except (tarfile.TarError, EOFError, zlib.error) as error:
        raise ToolError(f"{called} is not a whole tar archive.") from error
    if digest(files) != pins.SDL_DIGEST:
        raise ToolError(
            f"{called} is not the source of SDL {pins.SDL_VERSION}: "
            f"the digest of its files is {digest(files)}, not {pins.SDL_DIGEST}."
        )
    archives.write_tree(folder, files)


def _is_needed(name: PurePosixPath) -> bool:
    if str(name.parent) in COMPILED:
        return name.suffix in (".c", ".h") or name.name == "LICENSE"
    if str(name.parent) in HEADERS_ONLY:
        return name.suffix == ".h" and name.name != "SDL_revision.h"  # that one differs by packager
    return str(name) == "LICENSE.txt"
