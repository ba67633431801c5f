"""One record for a picture. Whoever first sees the picture makes it."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.pictures.urls import from_root
from game.system.dates import is_date
from game.system.hashing import digest


class Picture(NamedTuple):
    id: str  # what saves know it by; a site's build derives it from the content, so that the file can move
    url: str  # to fetch
    original: str = ""  # the address that its author gave, by which saves of formats 1 and 2 know it
    since: str = ""  # the date from which it counts for the daily puzzle
    thumbnail: str = ""  # the address of a small square of it
    caption: str = ""
    post: str = ""  # the address of the post that shows it
    title: str = ""  # that post's
    formerly: tuple[str, ...] = ()  # the ids of its smaller files, from which it may have been played


def read_picture(record: str | Mapping[str, str], page: str) -> Picture:
    """From a record that a site's build wrote, or from a bare URL, which is then known by its address."""
    fields = {"url": record} if isinstance(record, str) else record
    url, since = from_root(fields["url"], page), fields.get("since", "")
    original = fields.get("original", fields["url"])
    formerly = (  # an id, or an address
        digest(from_root(each, page)) if "/" in each else each for each in fields.get("formerly", "").split()
    )
    return Picture(
        fields.get("id") or digest(url),
        url,
        original,
        since if is_date(since) else "",
        fields.get("thumbnail", ""),
        fields.get("caption", ""),
        fields.get("post", ""),
        fields.get("title", ""),
        tuple(formerly),
    )


def write_list(pictures: Iterable[Picture]) -> str:
    """The site's own pictures, as `pictures.json` in its app."""
    return json.dumps(
        [
            {"name": each.id, "url": each.url, "since": each.since, "small": each.thumbnail}
            for each in pictures
        ]
    )


def read_list(text: str | bytes) -> list[Picture]:
    return [
        Picture(each["name"], each["url"], since=each.get("since", ""), thumbnail=each.get("small", ""))
        for each in json.loads(text)
    ]
