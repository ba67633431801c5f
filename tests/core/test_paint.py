"""The compositor and the shape kit that all games share."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.paint.compositor import Compositor, Stamp, centred
from game.paint.shapes import Pen, rounded_box
from game.paint.surfaces import layer

NIGHT, RED, BLUE = (20, 20, 40), (200, 30, 30), (30, 30, 200)


def patch(colour, side=8, alpha=255):
    sprite = layer((side, side))
    sprite.fill((*colour, alpha))
    return sprite


SPRITES = [patch(RED), patch(BLUE, 12), patch((60, 60, 0), 10, 128)]
FLOORS = [None, Stamp(patch((0, 90, 0), 20), 5, 5), Stamp(patch((90, 90, 90), 40), 0, 0)]
places = st.sampled_from([-4, 3, 9, 34])
stamps = st.lists(
    st.builds(Stamp, st.sampled_from(SPRITES), places, places, st.sampled_from([255, 99])), max_size=5
)


@given(st.booleans(), st.lists(st.tuples(st.sampled_from(FLOORS), stamps, stamps), max_size=6), st.randoms())
@settings(max_examples=80, derandomize=True, deadline=None, database=None)
def test_repainting_what_changed_equals_painting_all(premultiplied, pictures, rng):
    compositor, piecemeal, whole = Compositor(premultiplied), layer((40, 40)), layer((40, 40))
    for floor, moving, still in pictures:
        for order in (moving, rng.sample(moving, len(moving)), moving + moving[:1]):
            compositor.paint(piecemeal, False, NIGHT, floor, order, still)
            Compositor(premultiplied).paint(whole, True, NIGHT, floor, order, still)
            assert pygame.image.tobytes(piecemeal, "RGBA") == pygame.image.tobytes(whole, "RGBA")


def test_only_where_a_stamp_left_and_came_is_repainted():
    compositor, surface, still = Compositor(), layer((40, 40)), [Stamp(SPRITES[1], 0, 28)]

    def repainted(x):
        dirty = compositor.paint(surface, False, NIGHT, None, [centred(SPRITES[0], x + 4j)], still)
        return sorted(map(tuple, dirty))

    assert repainted(4) == [(0, 0, 40, 40)]
    assert repainted(4) == []
    assert repainted(24) == [(0, 0, 8, 8), (20, 0, 8, 8)]
    assert [surface.get_at(at)[:3] for at in [(4, 4), (24, 4), (4, 30)]] == [NIGHT, RED, BLUE]


@pytest.mark.parametrize("premultiplied", [False, True])
def test_a_faded_stamp_lets_the_background_through(premultiplied):
    surface = layer((8, 8))
    Compositor(premultiplied).paint(surface, True, NIGHT, None, [centred(SPRITES[0], 4 + 4j, opacity=0.5)])
    assert surface.get_at((4, 4)) == pytest.approx((110, 25, 35, 255), abs=2)


@pytest.mark.parametrize("edge", [None, RED])
def test_a_pens_edge_is_smooth_in_either_kind_of_alpha(edge):
    pen = Pen.square(30, edge)
    pen.disc(RED, 0.4)
    sprite = pen.finish()
    rim = [pixel for x in range(30) for y in range(30) if 40 < (pixel := sprite.get_at((x, y))).a < 215]
    assert len(rim) > 30
    assert all(abs(pixel.r - (200 if edge else 200 * pixel.a / 255)) <= 3 for pixel in rim)


def test_a_rounded_box_has_no_seam_beside_its_corners():
    surface = patch(NIGHT, 60)
    rounded_box(surface, RED, pygame.Rect(5, 5, 50, 50), 20)
    assert surface.get_at((6, 6))[:3] == NIGHT
    for at in [(24, 24), (26, 24), (45, 45)]:
        assert surface.get_at(at) == pytest.approx((*RED, 255), abs=2)
