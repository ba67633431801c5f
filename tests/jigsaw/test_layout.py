"""The board and the tray fit every screen."""

from itertools import combinations

import pytest

from game.jigsaw import rules
from game.jigsaw.cut import TAB, Cut
from game.jigsaw.play.layout import lay_out
from game.jigsaw.play.viewport import Viewport
from game.jigsaw.play.workspace import Workspace
from game.paint.box import square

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
    layout = lay_out(*canvas, ratio, cols, rows, may_scroll=free)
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
    upright, sideways = lay_out(356, 476, 1, 4, 4, False), lay_out(476, 294, 1, 4, 4, False)
    assert upright.tray.box.y > upright.origin.imag + 4 * upright.cell
    assert sideways.tray.box.x > sideways.origin.real + 4 * sideways.cell


@pytest.mark.parametrize(("cell", "pixels"), [(40, 20), (60, 30), (100, 30), (150, 30), (250, 50)])
def test_the_snap_distance_is_30_px_within_a_fifth_and_half_a_cell(cell, pixels):
    assert Viewport(lay_out(800, 500, 1, 3, 3, False)._replace(cell=cell), True).snap * cell == pytest.approx(
        pixels
    )
