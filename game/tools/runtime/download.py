"""Pinned downloads, checked against their SHA-256 and kept in the cache."""

import base64
import hashlib
import http.client
import re
import sys
import urllib.parse
import urllib.request
from collections.abc import Callable
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game.tools import cache
from game.tools.errors import ToolError
from game.tools.runtime import mirrors

STALL_SECONDS = 60
USER_AGENT = "lightplay"  # some mirrors refuse a request without one
PYTHON_RELEASES = "https://www.python.org/ftp/python"
NETWORK_ERRORS = (OSError, ValueError, http.client.HTTPException)


class Pin(NamedTuple):
    filename: str
    sha256: str
    # From the file's name to its URL, or to several to try in turn; it may need the network.
    locate: Callable[[str], str | list[str]]
    unpacked: Path | None = None  # a folder that `archives.members` reads in its place


class _Links(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.by_filename: dict[str, str] = {}
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a" and (link := dict(attrs).get("href")):
            url = urllib.parse.urldefrag(link).url
            self.by_filename[urllib.parse.unquote(urllib.parse.urlsplit(url).path).rpartition("/")[2]] = url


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
    digest = hashlib.sha256()
    try:
        with _open(url) as response, target.open("wb") as file:
            size = int(response.headers.get("Content-Length") or 0) or None
            with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as bar:
                while chunk := response.read(1 << 16):
                    file.write(chunk)
                    digest.update(chunk)
                    bar.update(len(chunk))
    except NETWORK_ERRORS as error:
        raise ToolError(f"Cannot download {without_password(url)}: {error}") from error
    if sha256 not in (None, digest.hexdigest()):
        raise ToolError(
            f"{without_password(url)} was cut short or altered: "
            f"its SHA-256 is {digest.hexdigest()}, not {sha256}."
        )


def on_npm(filename: str) -> str:
    return f"{mirrors.npm_registry()}/{filename.rpartition('-')[0]}/-/{filename}"


def on_pypi(filename: str) -> str:
    """Read the index ourselves: `pip download` would run a source package's native build."""
    page = f"{mirrors.pip_index()}/{filename.partition('-')[0].replace('_', '-')}/"
    try:
        with _open(page) as response:
            listing, location = response.read().decode(), response.url
    except NETWORK_ERRORS as error:
        raise ToolError(f"Cannot read {without_password(page)}: {error}") from error
    link = _Links(listing).by_filename.get(filename)
    if not link:
        raise ToolError(f"{without_password(page)} does not list {filename}.")
    base = page if location == without_password(page) else location
    return urllib.parse.urljoin(base, link)


def on_debian_or_python_org(filename: str) -> list[str]:
    """For a release of CPython. Debian has mirrors, but keeps a version only while one of its suites does."""
    version = filename.removeprefix("Python-").removesuffix(".tar.xz")
    package = f"python{version.rpartition('.')[0]}"
    in_pool = f"pool/main/p/{package}/{package}_{version}.orig.tar.xz"
    debian = [f"{archive}/{in_pool}" for archive in mirrors.debian_archives()]
    return [*debian, f"{PYTHON_RELEASES}/{version}/{filename}"]


def without_password(url: str) -> str:
    return re.sub(r"//[^/]*@", "//", url, count=1)


def _open(url: str) -> http.client.HTTPResponse:
    request = urllib.request.Request(without_password(url), headers={"User-Agent": USER_AGENT})
    parts = urllib.parse.urlsplit(url)
    if parts.username:
        login = urllib.parse.unquote(f"{parts.username}:{parts.password or ''}")
        request.add_unredirected_header("Authorization", f"Basic {base64.b64encode(login.encode()).decode()}")
    response: http.client.HTTPResponse = urllib.request.urlopen(request, timeout=STALL_SECONDS)
    return response
