"""Reading the pinned archives, and writing the ones that the worker unpacks."""

import io
import lzma
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from game.tools.runtime.download import Pin, fetch


def members(pin: Pin, *prefixes: str) -> dict[str, bytes]:
    """The files of a tar archive whose paths, less the top folder, start with one of `prefixes`."""
    if pin.unpacked:
        paths = {path.relative_to(pin.unpacked).as_posix(): path for path in pin.unpacked.rglob("*")}
        return {
            name: path.read_bytes()
            for name, path in paths.items()
            if name.startswith(prefixes) and path.is_file()
        }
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


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip in name order and without dates."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, on whatever system it is built
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], compression, 9)
    return buffer.getvalue()


def xz(data: bytes, *, quickly: bool = False) -> bytes:
    """Neither wasm nor bytecode is aligned, hence `pb`. The decoder knows no other checksum."""
    preset = 0 if quickly else 6 | lzma.PRESET_EXTREME
    filters = [{"id": lzma.FILTER_LZMA2, "preset": preset, "pb": 0}]
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=filters)
