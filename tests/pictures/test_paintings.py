"""The built-in pictures, as published: each must make a good puzzle even at 10×10."""

import importlib.util
import sys

import numpy as np
import pygame
import pytest
from PIL import Image

from game.jigsaw.drawing.backdrop import FELT, TRAY
from game.tools.pictures import paintings, publish, write_jpegs
from game.tools.pictures.scenes import SCENES

PIECE = 36  # px, a piece of a 10×10 puzzle on a phone

each_painting = pytest.mark.parametrize("name", SCENES)


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    return {picture.name: (picture, out / picture.url) for picture in publish(out, None)}


def pieces(image):
    pixels = np.asarray(image.resize((10 * PIECE,) * 2, Image.Resampling.LANCZOS), dtype=float)
    return pixels.reshape(10, PIECE, 10, PIECE, 3).swapaxes(1, 2).reshape(100, PIECE, PIECE, 3)


def detail(image):
    """For each piece, the mean change of colour from one pixel to the next."""
    down, across = (np.linalg.norm(np.diff(pieces(image), axis=axis), axis=3) for axis in (1, 2))
    return np.hypot(down[:, :, :-1], across[:, :-1]).mean(axis=(1, 2))


def test_there_are_at_least_twelve_light_enough_for_a_phone(published):
    assert len(published) >= 12
    for picture, file in published.values():
        with Image.open(file) as image:
            assert (image.format, image.size) == ("WEBP", (1080, 1080)) == ("WEBP", picture[2:4])
        assert file.stat().st_size <= 150_000, picture.name


@each_painting
def test_every_piece_has_detail(published, name):
    assert detail(Image.open(published[name][1])).min() > 5


def test_a_plain_sky_would_fail_that_measure():
    assert detail(Image.linear_gradient("L").convert("RGB")).max() < 2


@each_painting
def test_no_two_pieces_look_alike(published, name):
    thumbnails = pieces(Image.open(published[name][1])).reshape(100, 6, 6, 6, 6, 3).mean(axis=(2, 4))
    differences = np.sqrt(((thumbnails[:, None] - thumbnails) ** 2).mean(axis=(2, 3, 4)))
    assert differences[~np.eye(100, dtype=bool)].min() > 6


@each_painting
def test_no_piece_vanishes_on_the_dark_table(published, name):
    colours = pieces(Image.open(published[name][1])).mean(axis=(1, 2))
    assert min(np.linalg.norm(colours - ground, axis=1).min() for ground in (FELT, TRAY)) > 60


def test_painting_again_gives_the_same_pixels():
    assert paintings.paint("aurora").tobytes() == paintings.paint("aurora").tobytes()


def test_stock_pygame_gets_jpeg(published, tmp_path):
    write_jpegs(tmp_path / "pictures", None)
    files = sorted((tmp_path / "pictures").iterdir())
    assert [file.name.split(".")[1] for file in files] == list(published)
    for file in files:
        assert file.read_bytes().startswith(b"\xff\xd8") and pygame.image.load(file).width > 700


def test_a_scene_is_painted_once_and_again_when_its_source_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("LIGHTPLAY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def painted(colour):
        source = tmp_path / "plain.py"
        source.write_text(f"def paint(canvas):\n    canvas.dot((500, 500), 900, '{colour}')\n")
        spec = importlib.util.spec_from_file_location("plain", source)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        monkeypatch.setitem(SCENES, "plain", module.paint)
        file = paintings.painting_file("plain")
        return Image.open(file).getpixel((9, 9)), file.stat().st_mtime_ns

    red = painted("#ff0000")
    assert painted("#ff0000") == red
    assert red[0][0] > 240 > 60 > painted("#0000ff")[0][0]
