"""Sites with a collection."""

import json
import zlib

from tests.support.packages import BuiltSite
from tests.support.photos import quartered, saved

VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">'


def photo(number, size=(600, 400)):
    """No two have the same content."""
    image = quartered(size)
    image.paste(tuple(zlib.crc32(str(number).encode()).to_bytes(4)[:3]), (0, 0, 16, 16))
    return saved(image, "JPEG")


def index_of(site):
    """Its records, in their order."""
    parts = json.loads(site.read("games/collection/index.json"))["parts"]
    return [
        record for part in parts for record in json.loads(site.read(f"games/collection/{part}"))["pictures"]
    ]


def build_trips(folder, packages, count=250):
    """Five photos a post, and a post a month back from December 2024. /wall/ has the element."""
    site = BuiltSite(folder, packages)
    site.write(
        "lightplay.yml", "photos: true\ncollection: true\naccent: '#ff0080'\ndefaults: {rotate: false}"
    )
    site.page("index.html", "Home", head="<title>Harbour Notes</title>")
    site.page("wall/index.html", "<lightplay-collection></lightplay-collection>", head=VIEWPORT)
    site.page(
        "daily/index.html", '<lightplay-game game="jigsaw" mode="daily"></lightplay-game>', head=VIEWPORT
    )
    for post in range(count // 5):
        numbers, (years, month) = range(5 * post, 5 * post + 5), divmod(post, 12)
        for number in numbers:
            site.write(f"public/img/{number}.jpg", photo(number, (360, 240)))
        images = "".join(
            f'<p><img src="/blog/img/{number}.jpg" alt="View {number}."></p>' for number in numbers
        )
        site.page(
            f"{2024 - years}/{12 - month:02}/index.html",
            f"<article><h1>Trip {post}</h1>{images}</article>",
            head=VIEWPORT,
        )
    site.finish("--url", "/blog/")
