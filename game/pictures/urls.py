"""Where a picture is fetched from."""

_SIDE = "1080"  # px, for {width} and {height}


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
