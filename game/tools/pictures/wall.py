"""The site's own pictures as the wall shows them: a thumbnail for each, and their list."""

import json
from pathlib import Path

from PIL import Image, ImageOps

from game.pictures import names
from game.pictures.picture import Picture
from game.tools import cache

_SIDE = 320  # px
_CHINESE = {
    "lantern-street": "灯笼街",
    "koi-pond": "锦鲤池",
    "balloons": "热气球",
    "aurora": "极光",
    "rose-window": "玫瑰窗",
    "lighthouse": "灯塔",
    "firefly-wood": "萤火森林",
    "coral-reef": "珊瑚礁",
    "moon-bridge": "月下拱桥",
    "harbour-fireworks": "港湾烟花",
    "jellyfish": "水母",
    "canal-houses": "运河人家",
    "planets": "行星",
    "lamp-bazaar": "灯市",
}


def with_thumbnail(picture: Picture, out: Path) -> Picture:
    """It writes that into `out`, where the picture is."""

    def shrink(folder: Path) -> None:
        with Image.open(out / picture.url) as image:
            ImageOps.fit(image, (_SIDE, _SIDE)).save(folder / "small.webp", quality=66)

    key = cache.fingerprint(out / picture.url, Path(__file__))
    data = (cache.entry(f"thumbnails/{key}", shrink) / "small.webp").read_bytes()
    url = f"pictures/small-{picture.id}.{cache.fingerprint(data)[:10]}.webp"
    (out / url).write_bytes(data)
    return picture._replace(thumbnail=url)


def list_of(pictures: list[Picture]) -> bytes:
    """For a file in assets/. An album's photos have no names to show."""
    records = [
        {"id": each.id, "picture": (name := names.built_in(each.id))}
        | {"url": f"../{each.url}", "thumbnail": f"../{each.thumbnail}"}
        | ({} if names.needs_network(name) else _captions(each.id))
        for each in pictures
    ]
    return json.dumps({"pictures": records}, separators=(",", ":")).encode()


def _captions(name: str) -> dict[str, str]:
    return {"caption": name.replace("-", " ").capitalize(), "caption_zh": _CHINESE.get(name, "")}
