"""Pinned downloads, checked against their SHA-256 and kept in the cache."""

import hashlib
import re
import shutil
import ssl
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import requests
import urllib3
from tqdm import tqdm

from game.tools import cache
from game.tools.errors import ToolError
from game.tools.runtime import mirrors

STALL_SECONDS = 60
USER_AGENT = "lightplay"  # some mirrors refuse a request without one
PYTHON_RELEASES = "https://www.python.org/ftp/python"
NETWORK_ERRORS = (OSError, ValueError, urllib3.exceptions.HTTPError)


class Pin(NamedTuple):
    filename: str
    sha256: str
    # From the file's name to its URL, or to several to try in turn; it may need the network.
    locate: Callable[[str], str | list[str]]
    unpacked: Path | None = None  # a folder that `archives.members` reads in its place


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fetch(pin: Pin) -> Path:
    def build(folder: Path) -> None:
        found = pin.locate(pin.filename)
        *earlier, last = [found] if isinstance(found, str) else found
        for url in earlier:
            try:
                return download(url, folder / pin.filename, pin.sha256)
            except ToolError as fault:
                say(str(fault))
        return download(last, folder / pin.filename, pin.sha256)

    return cache.entry(f"downloads/{pin.sha256[:16]}", build) / pin.filename


def download(url: str, target: Path, sha256: str | None) -> None:
    say(f"Downloading {without_password(url)}")
    try:
        with _session() as session, session.get(url, stream=True, timeout=STALL_SECONDS) as response:
            response.raise_for_status()
            size = int(response.headers.get("Content-Length") or 0) or None
            # The raw bytes, since some servers give a .tar.gz a Content-Encoding.
            with (
                tqdm.wrapattr(response.raw, "read", size, leave=False, disable=None) as body,
                target.open("wb") as file,
            ):
                shutil.copyfileobj(body, file)
    except NETWORK_ERRORS as error:
        raise ToolError(without_password(f"Cannot download {url}: {error}")) from error
    digest = hashlib.sha256(target.read_bytes()).hexdigest()
    if sha256 not in (None, digest):
        raise ToolError(
            f"{without_password(url)} was cut short or altered: its SHA-256 is {digest}, not {sha256}."
        )


def on_npm(filename: str) -> str:
    return f"{mirrors.npm_registry()}/{filename.rpartition('-')[0]}/-/{filename}"


def on_pypi(filename: str) -> str:
    """Not `pip download`, which would run a source package's native build."""
    import pypi_simple  # slow to import, and seldom needed

    project = filename.partition("-")[0]
    with pypi_simple.PyPISimple(mirrors.pip_index(), session=_session()) as index:
        page = index.get_project_url(project)
        try:
            packages = index.get_project_page(project, timeout=STALL_SECONDS).packages
        except (
            *NETWORK_ERRORS,
            pypi_simple.NoSuchProjectError,
            pypi_simple.UnsupportedRepoVersionError,
        ) as error:
            raise ToolError(without_password(f"Cannot read {page}: {error}")) from error
    for package in packages:
        if package.filename == filename:
            return package.url
    raise ToolError(f"{without_password(page)} does not list {filename}.")


def on_debian_or_python_org(filename: str) -> list[str]:
    """For a release of CPython. Debian has mirrors, but keeps a version only while one of its suites does."""
    version = filename.removeprefix("Python-").removesuffix(".tar.xz")
    package = f"python{version.rpartition('.')[0]}"
    in_pool = f"pool/main/p/{package}/{package}_{version}.orig.tar.xz"
    debian = [f"{archive}/{in_pool}" for archive in mirrors.debian_archives()]
    return [*debian, f"{PYTHON_RELEASES}/{version}/{filename}"]


def without_password(text: str) -> str:
    return re.sub(r"//[^/]*@", "//", text)


def _session() -> requests.Session:
    session = requests.Session()
    session.headers.update({"User-Agent": USER_AGENT, "Accept-Encoding": "identity"})
    # The system's certificates, among which a company's mirror has its own.
    session.verify = ssl.get_default_verify_paths().cafile or True
    return session
