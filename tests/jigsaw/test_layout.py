"""The board and the tray fit every screen."""

from itertools import combinations, product

import pytest

from game.events import View
from game.jigsaw import rules
from game.jigsaw.cut import TAB, Cut
from game.jigsaw.table.layout import FINGER_PIECE, ROOMY_PIECE, Needs, lay_out
from game.jigsaw.table.viewport import Viewport
from game.jigsaw.table.workspace import Workspace
from game.paint.box import square
from tests.support.driver import sample_picture
from tests.support.jigsaw import JigsawDriver

CANVASES = [(286, 402), (320, 410), (356, 476), (420, 300), (390, 294), (380, 260), (798, 498), (1900, 950)]


def overlap(a, b):
    return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height


def within(inner, outer):
    return outer.holds(inner.corner) and outer.holds(inner.corner + complex(inner.width, inner.height))


@pytest.mark.parametrize("canvas", CANVASES)
@pytest.mark.parametrize("ratio", [1, 2.625])
@pytest.mark.parametrize(("cols", "rows"), [(2, 2), (3, 3), (4, 4), (5, 5), (10, 10), (10, 3), (2, 7)])
def test_at_the_deal_no_piece_is_cut_off_or_overlaps_anything(canvas, ratio, cols, rows):
    free = cols != rows or cols > 5
    layout = lay_out(*canvas, ratio, Needs(complex(cols, rows), cols * rows, not free, free))
    workspace = Workspace(rules.deal(cols, rows, True, "seed"), Cut(cols, rows, ""), layout, not free)
    whole = workspace.tray.order[: layout.tray.cols * layout.tray.rows]
    poses = map(workspace.pose, whole)
    boxes = [workspace.viewport.board, *(square(centre, size * (0.5 + TAB)) for centre, size, _ in poses)]
    assert free or len(whole) == cols * rows
    assert not free or layout.tray.size >= 44
    assert all(within(box, layout.canvas) for box in boxes)
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert min(layout.tray.size, layout.cell) >= 22
    assert layout.cell * ratio == pytest.approx(round(layout.cell * ratio))


def test_the_tray_is_below_in_portrait_and_beside_in_landscape():
    upright, sideways = (lay_out(*size, 1, Needs(4 + 4j, 16, True)) for size in ((356, 476), (476, 294)))
    assert upright.tray.box.y > upright.origin.imag + 4 * upright.cell
    assert sideways.tray.box.x > sideways.origin.real + 4 * sideways.cell


@pytest.mark.parametrize(("cell", "pixels"), [(40, 20), (60, 30), (100, 30), (150, 30), (250, 50)])
def test_the_snap_distance_is_30_px_within_a_fifth_and_half_a_cell(cell, pixels):
    layout = lay_out(800, 500, 1, Needs(3 + 3j, 9, True))._replace(cell=cell)
    assert Viewport(layout, True, 1 + 1j).snap * cell == pytest.approx(pixels)


@pytest.mark.parametrize(("cols", "rows"), [(3, 2), (4, 3), (5, 3), (4, 4), (6, 4), (9, 6), (39, 26), (5, 5)])
@pytest.mark.parametrize("smallest", [FINGER_PIECE, ROOMY_PIECE])
def test_on_a_phones_side_a_photo_of_3_to_2_has_half_the_screen(cols, rows, smallest):
    extent = complex(cols, cols / 1.5)
    layout = lay_out(744, 390, 3, Needs(extent, cols * rows, may_scroll=True, smallest=smallest))
    assert extent.real * extent.imag * layout.cell**2 >= 844 * 390 / 2


@pytest.mark.parametrize("canvas", [(390, 742), (1280, 698)])
def test_a_small_puzzles_tray_is_no_deeper_than_its_pieces(canvas):
    tray = lay_out(*canvas, 1, Needs(3 + 2j, 6, may_scroll=True)).tray
    assert min(tray.box.width / tray.cols, tray.box.height / tray.rows) < 1.55 * tray.size
    assert tray.box.width * tray.box.height < 0.35 * canvas[0] * canvas[1]


@pytest.mark.parametrize("canvas", [(378, 416), (356, 516), (744, 390)])
def test_nine_pieces_are_all_in_view(canvas):
    assert not lay_out(*canvas, 2, Needs(3 + 3j, 9, may_scroll=True)).tray.way


@pytest.mark.parametrize("canvas", [(302, 315), *CANVASES])
@pytest.mark.parametrize("ratio", [1, 2.625])
def test_up_to_30_pieces_a_loose_one_is_at_least_half_its_slot(canvas, ratio):
    puzzles = [(complex(side, side), side * side, True) for side in (2, 3, 4, 5)]
    puzzles += [
        (complex(x, y * tall), x * y, False)
        for x, y in ((2, 2), (3, 2), (4, 3), (5, 5), (6, 5), (3, 8))
        for tall in (0.7, 1)
    ]
    for (extent, count, is_level), has_lid in product(puzzles, (False, True)):
        layout = lay_out(*canvas, ratio, Needs(extent, count, is_level, not is_level, has_lid))
        assert 2 * layout.tray.size >= layout.cell - 1e-9, (extent, has_lid)
        assert extent.real * extent.imag * layout.cell**2 > 0.15 * canvas[0] * canvas[1], (extent, has_lid)


@pytest.mark.parametrize("shape", [(600, 400), (500, 500)])
def test_the_dailys_pieces_are_all_in_view_on_a_phone_and_can_be_made_out_on_the_smallest(shape):
    usual, smallest = (
        JigsawDriver(View(*size, 2), mode="daily", picture=lambda: sample_picture(shape))
        for size in ((372, 530), (302, 315))
    )
    assert len(usual.shown) == 25 and usual.pieces[0]["size"] >= 32
    assert smallest.pieces[0]["size"] >= 44
    smallest.win()
