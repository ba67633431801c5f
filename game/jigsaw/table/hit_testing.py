"""What a point on the canvas means: the piece there, and the place for a piece that is sent there."""

from math import floor

from game.jigsaw import rules
from game.jigsaw.cut import QUARTER_TURNS, TAB, distance_outside
from game.jigsaw.table.spacing import apart
from game.jigsaw.table.workspace import Workspace
from game.paint.box import Box, square

SLOP = 7  # px by which a press may miss a shape
FINGER = 22  # px; the least reach around a piece's centre, which makes a 44 px target
_TURNED_PENALTY = 50  # px
_RIVALS = 6  # of the pieces under a finger, only the nearest have their shapes tested


def piece_at(workspace: Workspace, point: complex, forgiving: bool = True) -> int | None:
    layout, table = workspace.layout, workspace.table
    near = workspace.loose_within(
        square(point, max(workspace.viewport.camera.cell, layout.tray.size, FINGER))
    )
    if not workspace.is_fixed:  # the tray hides the table
        near = [piece for piece in near if (piece in table.at) == layout.table.holds(point)]
    poses = {piece: workspace.pose(piece) for piece in reversed(near)}
    rivals = sorted(poses, key=lambda piece: abs(point - poses[piece].centre))[:_RIVALS]
    misses: dict[int, float] = {}
    for piece in filter(rivals.__contains__, poses):
        centre, size, turns = poses[piece]
        offset = point - centre
        # A neighbour's tab may lie over a centre, but never takes it away.
        if abs(offset) < size / 10 and (table.is_alone(piece) or 0 not in misses.values()):
            return piece
        local = offset / size / QUARTER_TURNS[int(turns)]
        miss = distance_outside(workspace.cut.outline(piece, 1), local) * size
        # Outside the campaign a notch can be far smaller than a finger.
        is_in_cell = not workspace.is_fixed and workspace.cut.is_in_cell(local)
        if miss == 0 or is_in_cell or (forgiving and (miss <= SLOP or apart(point, centre) <= FINGER)):
            misses[piece] = miss
    return min(misses, key=misses.__getitem__, default=None)


def slot_at(workspace: Workspace, place: complex) -> int | None:
    cols, rows, place = workspace.jigsaw.cols, workspace.jigsaw.rows, workspace.jigsaw.in_slots(place)
    return (
        floor(place.imag) * cols + floor(place.real)
        if 0 <= place.real < cols and 0 <= place.imag < rows
        else None
    )


def joining_place(workspace: Workspace, piece: int, place: complex) -> complex | None:
    """Where the piece would join another, if that is within the cell around `place`."""
    if workspace.is_fixed or workspace.has_several:
        return None
    mates = rules.mates(workspace.jigsaw, piece, workspace.jigsaw.pieces[piece].turns).values()
    return min(
        (at for at in mates if workspace.cut.is_in_cell(at - place)),
        key=lambda at: abs(at - place),
        default=None,
    )


def tapped_place(workspace: Workspace, point: complex) -> complex | None:
    """Where a tap sends the selected piece: beside a neighbour, or to a free slot."""
    piece, place = workspace.selected, workspace.viewport.camera.place(point)
    if piece is None or not workspace.layout.table.holds(point):
        return None
    if (beside := joining_place(workspace, piece, place)) is not None:
        return beside
    slot = slot_at(workspace, place)
    return workspace.jigsaw.home(slot) if slot is not None and workspace.jigsaw.is_free(slot) else None


def easiest(workspace: Workspace) -> int:
    """The piece for a hint: of those in view, if there are any."""
    jigsaw, camera = workspace.jigsaw, workspace.viewport.camera

    def effort(piece: int) -> float:
        centre, _, turns = workspace.pose(piece)
        return abs(centre - camera.point(jigsaw.home(piece))) + (_TURNED_PENALTY if turns else 0)

    return min(workspace.shown or jigsaw.loose, key=effort)


def grips(workspace: Workspace, piece: int) -> list[Box]:
    """Boxes that cover a piece's square and tabs: a touch that begins in one does not scroll the page."""
    centre, size, turns = workspace.pose(piece)
    if not workspace.is_fixed:
        return [square(centre, max(size * (0.5 + TAB), FINGER))]
    reach = max(size / 2 + SLOP, FINGER)
    if size * 0.75 <= reach:
        return [square(centre, reach)]
    tabs = [centre + tab * size * QUARTER_TURNS[int(turns)] for tab in workspace.cut.tabs(piece)]
    return [square(centre, reach), *(square(tab, size * 0.13 + SLOP) for tab in tabs)]
