"""Reading the pinned archives, and writing the ones that the worker unpacks."""

import io
import tarfile
import zipfile
from pathlib import Path

import zopfli.gzip  # type: ignore[import-untyped]

from game.tools.runtime.download import Pin, fetch


def members(pin: Pin, *prefixes: str) -> dict[str, bytes]:
    """The files of a tar archive whose paths, less the top folder, start with one of `prefixes`."""
    found = {}
    with tarfile.open(fetch(pin)) as tar:
        for member in tar:
            name = member.name.partition("/")[2]
            if member.isfile() and name.startswith(prefixes) and (file := tar.extractfile(member)):
                found[name] = file.read()
    return found


def member(pin: Pin, name: str) -> bytes:
    return members(pin, name)[name]


def unzip(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_tree(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def gzip(data: bytes) -> bytes:
    """Zopfli is 4% smaller than zlib, and gives the same bytes on every machine."""
    packed: bytes = zopfli.gzip.compress(data, numiterations=2)
    return packed
