"""Looks into a built site."""

import io
import json
import re
import zipfile
from urllib.request import urlopen

from PIL import Image


def fetch(url):
    with urlopen(url) as response:
        return response.read()


def manifest_in(loader):
    text = loader.decode()
    return json.JSONDecoder().raw_decode(text, re.search(r'{"player":', text).start())[0]


def app_files(read):
    """The app archive's files, from a function that reads a file of the site."""
    archive = read(manifest_in(read("lightplay.js"))["files"]["app"]["url"])
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        return {name.removeprefix("assets/"): zipped.read(name) for name in zipped.namelist()}


def make_album(folder):
    """An album of one picture, as busy as a picture can be."""
    folder.mkdir()
    Image.effect_noise((900, 600), 90).convert("RGB").save(folder / "海边.JPG")
    return folder
