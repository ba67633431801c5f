"""Looks into a built site."""

import io
import json
import lzma
import re
import zipfile
from urllib.request import urlopen

from PIL import Image

# Patterns for the paths of what a game needs, in the order of their loading.
FILES = {
    "player": r"/player\.\w+\.js$",
    "live": r"/live\.\w+\.js$",
    "worker": r"/main\.\w+\.js$",
    "decoder": r"/xz\.\w+\.wasm$",
    "runtime": r"/python\.\w+\.data$",
    "app": r"/lightplay\.\w+\.data$",
}


def fetch(url):
    with urlopen(url) as response:
        return response.read()


def player_of(read):
    """The page's module that the loader names, from a function that reads a file of the site."""
    return read(re.search(r'"(assets/page/player[.\w]*\.js)"', read("lightplay.js").decode())[1]).decode()


def manifest_of(read):
    text = player_of(read)
    text = text if '{"live":' in text else read("assets/page/site.js").decode()  # `serve` bundles nothing
    return json.JSONDecoder().raw_decode(text, text.index('{"live":'))[0]


def app_files(read):
    """Those of all its parts."""
    found = {}
    for file in manifest_of(read)["files"].values():
        if file["url"].startswith("assets/lightplay"):
            with zipfile.ZipFile(io.BytesIO(lzma.decompress(read(file["url"])))) as zipped:
                found |= {name.removeprefix("assets/"): zipped.read(name) for name in zipped.namelist()}
    return found


def make_album(folder):
    """An album of one picture, as busy as a picture can be."""
    folder.mkdir()
    Image.effect_noise((900, 600), 90).convert("RGB").save(folder / "海边.JPG")
    return folder
