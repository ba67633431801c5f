"""The pictures in levels/pictures, as a site and the stock bundle get them."""

import pygame
import pytest
from PIL import Image

from game.hosts.window import Gallery
from game.system import files
from game.tools.errors import ToolError
from game.tools.pictures import publish, write_jpegs
from tests.support.photos import is_upright, quartered

# Saves and links hold these names, and their order decides which level gets which.
NAMES = [
    *("lantern-street", "koi-pond", "balloons", "aurora", "rose-window", "lighthouse", "firefly-wood"),
    *(
        "coral-reef",
        "moon-bridge",
        "harbour-fireworks",
        "jellyfish",
        "canal-houses",
        "planets",
        "lamp-bazaar",
    ),
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty levels/pictures."""
    monkeypatch.setenv("LIGHTPLAY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(files, "ROOT", str(tmp_path))
    (tmp_path / "levels" / "pictures").mkdir(parents=True)
    return tmp_path / "levels" / "pictures"


def test_a_site_and_the_window_have_the_same_pictures_under_their_lasting_names(tmp_path):
    names = [picture.id for picture in publish(tmp_path, None)]
    assert names == Gallery().names() and names[: len(NAMES)] == NAMES


def test_each_is_sharp_and_light_enough_for_a_phone(tmp_path):
    for picture in publish(tmp_path, None):
        with Image.open(tmp_path / picture.url) as image:
            assert image.format == "WEBP"
            assert min(image.size) >= 1080
        assert (tmp_path / picture.url).stat().st_size <= 143_000, picture.id


def test_stock_pygame_gets_jpeg(tmp_path):
    write_jpegs(tmp_path / "pictures", None)
    written = sorted((tmp_path / "pictures").iterdir())
    assert [file.name.split(".")[1] for file in written] == Gallery().names()
    for file in written:
        assert file.read_bytes().startswith(b"\xff\xd8") and pygame.image.load(file).width >= 1080


def test_a_file_in_the_folder_is_a_built_in_picture(folder, tmp_path):
    for name in ("01.zebra.jpg", "Dusk.JPEG", "西湖.png", "._01.zebra.jpg"):
        quartered().save(folder / name)
    (folder / "notes.txt").touch()
    published = publish(tmp_path / "site", None)
    assert [picture.id for picture in published] == Gallery().names() == ["zebra", "Dusk", "西湖"]
    for picture in published:
        with Image.open(tmp_path / "site" / picture.url) as image:
            assert is_upright(image.size, image.getpixel)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("my photo #1.jpg", r"Rename .*my photo #1\.jpg"),
        ("empty.jpg", r"empty\.jpg: it is not a picture"),
        ("notes.txt", "There is no picture in levels/pictures"),
    ],
)
def test_what_cannot_be_used_stops_the_build(folder, tmp_path, name, message):
    (folder / name).touch()
    with pytest.raises(ToolError, match=message):
        publish(tmp_path / "site", None)
