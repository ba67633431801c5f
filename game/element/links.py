"""An author's pictures: what each is known by, and where it is fetched from."""

from typing import NamedTuple

from game.system.hashing import digest

_SIDE = "1080"  # px, for {width} and {height}


class Link(NamedTuple):
    id: str
    url: str  # to fetch
    original: str  # as the author gave it, or a stand-in for an address that leads to a location


def link_to(original: str, copy: str | None, page: str) -> Link:
    """A site's build names its copy of a picture by the content, which a move does not change."""
    url = from_root(copy or original, page)
    if copy in (None, original):
        return Link(digest(url), url, original)
    name = url.rpartition("/")[2].partition(".")[0]
    # A copy of what would be a link, but for its location, is named after that link's id.
    return Link(name.removeprefix("link-") if name.startswith("link-") else digest(name), url, original)


def from_root(url: str, page: str) -> str:
    """An address on the page's own site, in a form that means the same on every page. Others stay."""
    folders = page.partition("#")[0].partition("?")[0].split("/")[:-1]
    origin = "/".join(folders[:3])
    if page and url.startswith(origin + "/") and not url.startswith(origin + "//"):
        return url.removeprefix(origin)
    if not page or url.startswith("/") or ":" in url.partition("/")[0]:
        return url
    while url.startswith(("./", "../")):
        step, _, url = url.partition("/")
        folders = folders[: max(3, len(folders) - (step == ".."))]
    return "/".join(("", *folders[3:], url))


def is_on_site(url: str, page: str) -> bool:
    """A browser drops a URL's tabs and line breaks, and reads a backslash as a slash."""
    path = "".join(from_root(filled(url, ""), page).split()).replace("\\", "/")
    return path.startswith("/") and not path.startswith("//")


def filled(url: str, seed: str) -> str:
    escaped = "".join(
        chr(byte) if byte < 128 and (chr(byte).isalnum() or chr(byte) in "-_.~") else f"%{byte:02X}"
        for byte in seed.encode(errors="replace")
    )
    return url.replace("{width}", _SIDE).replace("{height}", _SIDE).replace("{seed}", escaped)
