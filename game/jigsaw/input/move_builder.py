"""The move that each of the player's acts makes in a workspace."""

from game.jigsaw import rules
from game.jigsaw.rules import TABLE, Move, Piece, Spot, on_table
from game.jigsaw.rules.spread import pitch_of, places_round
from game.jigsaw.table import uncovering
from game.jigsaw.table.uncovering import Kind
from game.jigsaw.table.workspace import Workspace
from game.paint.box import square


def landing(workspace: Workspace, piece: int) -> Spot:
    """Where a dragged piece comes to lie: always within reach."""
    layout, camera = workspace.layout, workspace.viewport.camera
    centre = layout.canvas.clamp(workspace.pose(piece).centre)
    if not layout.table.holds(centre):
        return workspace.tray.spot(workspace.jigsaw, centre)
    if workspace.is_fixed:
        return on_table(camera.place(centre))
    return on_table(camera.place(layout.canvas.inset(min(camera.cell / 2, 20)).clamp(centre)))


def drop(workspace: Workspace, piece: int, spot: Spot) -> Move | None:
    """With all that is chosen with it. Joined pieces do not go into the tray."""
    jigsaw = workspace.jigsaw
    has_several = workspace.has_several and piece in workspace.chosen
    if spot.compartment != TABLE and (has_several or len(jigsaw.group(piece)) > 1):
        return put_back(workspace) if has_several else None
    if not has_several:
        return _single("drop", workspace, piece, spot, jigsaw.pieces[piece].turns)
    offsets, own = workspace.offsets(piece), jigsaw.group(piece)[0]
    others = (each for each in offsets if each == jigsaw.group(each)[0] != own)
    move = uncovering.shift(workspace.table, {each: spot.point + offsets[each] for each in (piece, *others)})
    return _completed(workspace, move)


def turn(workspace: Workspace, piece: int) -> Move:
    """With all that is chosen with it, each where it lies."""
    jigsaw, at = workspace.jigsaw, workspace.table.at
    if workspace.has_several:
        firsts = [each for each in sorted(workspace.chosen) if each == jigsaw.group(each)[0]]
        changes = dict(
            uncovering.shift(workspace.table, {each: at[each] for each in firsts if each in at}, 1).changes
        )
        for each in set(firsts).difference(at):
            changes[each] = Piece(jigsaw.pieces[each].spot, (jigsaw.pieces[each].turns + 1) % 4)
        return Move("turn", tuple(changes.items()))
    spot, turns, _ = jigsaw.pieces[piece]
    if spot.compartment == TABLE and at[piece] != spot.point:
        spot = on_table(at[piece])
    return _single("turn", workspace, piece, spot, (turns + 1) % 4)


def spread(workspace: Workspace) -> Move | None:
    """The pieces that the tray shows go round the board, clear of those that are there."""
    jigsaw, table, window = workspace.jigsaw, workspace.table, workspace.layout.canvas
    pieces = sorted(workspace.tray.order, key=lambda piece: (jigsaw.pieces[piece].spot, piece))
    pitch = pitch_of(jigsaw.shape)
    places = places_round(jigsaw.extent, pitch, window.width / window.height)
    free = (
        place for place in places if not any(map(jigsaw.is_free, table.within(square(place, pitch - 0.01))))
    )
    changes = tuple(
        (piece, Piece(on_table(place), jigsaw.pieces[piece].turns))
        for piece, place in zip(pieces, free, strict=False)
    )
    workspace.let_go()
    workspace.select(None)
    return Move("tidy", changes) if changes else None


def put_back(workspace: Workspace) -> Move | None:
    """The chosen pieces that are alone on the table."""
    jigsaw, table = workspace.jigsaw, workspace.table
    pieces = [piece for piece in workspace.chosen if piece in table.at and table.is_alone(piece)]
    pieces.sort(key=lambda piece: jigsaw.pieces[piece].spot)
    changes = tuple(
        (piece, Piece(Spot(compartment), jigsaw.pieces[piece].turns))
        for piece, compartment in zip(pieces, workspace.tray.vacancies(jigsaw), strict=False)
    )
    return Move("tidy", changes) if changes else None


def tidy(workspace: Workspace) -> Move | None:
    """A strip has no gaps to close, so there only the table's pieces move."""
    if not workspace.has_several and workspace.tray.way:
        workspace.choose(workspace.table.at)
    move = (
        put_back(workspace) if workspace.has_several or workspace.tray.way else rules.tidy(workspace.jigsaw)
    )
    if not workspace.is_fixed:
        workspace.select(None)
    return move


def _single(kind: Kind, workspace: Workspace, piece: int, spot: Spot, turns: int) -> Move:
    if spot.compartment != TABLE:
        return _completed(workspace, Move(kind, ((piece, Piece(spot, turns)),)))
    snap, may_join = workspace.viewport.snap, not workspace.is_fixed
    return _completed(
        workspace, uncovering.lay(kind, workspace.table, piece, spot.point, turns, snap, may_join)
    )


def _completed(workspace: Workspace, move: Move) -> Move:
    changes = dict(move.changes) | workspace.tray.consequences(workspace.jigsaw, move)
    return move._replace(changes=tuple(changes.items()))
