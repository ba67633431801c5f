"""The table, the faint picture and the finished puzzle."""

from math import dist
from pathlib import Path

import pygame
import pytest

from game.events import View
from game.jigsaw.drawing.guide import Guide
from game.jigsaw.drawing.materials import MATERIALS, oklab, samples, suited_material
from game.paint.artwork import Artwork
from game.paint.surfaces import layer
from tests.support.jigsaw import JigsawDriver, repaint_matches

STILL = View(358, 500, reduced_motion=True)
FOREST, NIGHT, SNOW, GREY, SAND = (28, 62, 36), (6, 7, 12), (240, 243, 248), (128, 128, 128), (222, 196, 156)


def plain(colour):
    picture = layer((300, 200))
    picture.fill(colour)
    return picture


def puzzle(colour, view=STILL, **options):
    return JigsawDriver(view, size=3, picture=lambda: plain(colour), **options)


def seen(game, point):
    return tuple(game.frame.surface.get_at(point))[:3]


@pytest.mark.parametrize("colour", [FOREST, NIGHT, SNOW, GREY, SAND])
def test_pieces_stand_out_on_the_table_and_a_placed_one_from_the_faint_picture(colour):
    game = puzzle(colour)
    table, faint = seen(game, (2, 2)), seen(game, game.slot(5))
    game.place(0)
    assert dist(oklab(table), oklab(colour)) > 0.25
    assert dist(oklab(faint), oklab(seen(game, game.slot(0)))) > 0.25


@pytest.mark.parametrize("grey", [5, 60, 128, 250])
def test_the_faint_picture_of_a_grey_is_grey_on_any_table(grey):
    game = puzzle((grey,) * 3)
    for name in MATERIALS:
        game.command(f"table:{name}")
        assert len(set(seen(game, game.slot(4)))) == 1


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parents[2] / "levels/pictures").glob("*.jpg")), ids=lambda path: path.stem
)
def test_little_of_a_built_in_picture_is_lost_on_its_table_or_on_its_faint_copy(path):
    picture = layer((240, 240))
    picture.blit(pygame.transform.smoothscale(pygame.image.load(path), picture.size))
    colours = samples(Artwork(picture, 1 + 1j))
    table, (scale, lift) = oklab(suited_material(colours).colour), Guide.suited_to(colours)
    assert sum(dist(oklab(colour), table) < 0.08 for colour in colours) < 0.05 * len(colours)
    faint = ((colour, tuple(min(255, part * scale + lift) for part in colour)) for colour in colours)
    assert sum(dist(*map(oklab, pair)) < 0.08 for pair in faint) < 0.15 * len(colours)


def test_the_reader_chooses_a_table_and_it_lasts_until_they_leave_it_to_the_picture():
    game = puzzle(FOREST)
    suited = seen(game, (2, 2))
    game.command("settings")
    game.command("table:walnut")
    assert game.panel.dialog.title == "Settings" and repaint_matches(game)
    for each in (game, later := puzzle(SNOW, storage=game.storage)):
        assert seen(each, (2, 2)) == pytest.approx(MATERIALS["walnut"].colour, abs=15)
    game.command("table:auto")
    assert seen(game, (2, 2)) == suited != seen(later, (2, 2))


@pytest.mark.parametrize("view", [STILL, STILL._replace(density=3), View(744, 390)])
@pytest.mark.parametrize("colour", [NIGHT, SNOW])
def test_a_finished_puzzle_keeps_faint_seams_and_lies_on_its_table(view, colour):
    game = puzzle(colour, view)
    table = game.screen.display.material.colour
    game.win()
    game.run(4)
    surface = game.frame.surface
    assert seen(game, (1, 1)) == pytest.approx(table, abs=15)
    first, *others = pygame.mask.from_threshold(surface, colour, (5, 5, 5)).get_bounding_rects()
    inside = first.unionall(others).scale_by(0.9)
    plain_share = pygame.mask.from_threshold(surface.subsurface(inside), colour, (16, 16, 16)).count() / (
        inside.w * inside.h
    )
    assert 0.9 < plain_share < 0.997
