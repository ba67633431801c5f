"""Arrows choose a piece or a group, Enter lifts it, arrows carry it over the table, and Enter drops it."""

from math import floor

from game.events import Key
from game.jigsaw.cut import scaled
from game.jigsaw.input.hand import Hand
from game.jigsaw.rules import Move, on_table
from game.jigsaw.table import hit_testing
from game.jigsaw.table.workspace import Workspace
from game.paint.box import Box

_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1j, "ArrowDown": 1j}
_STRIDE = 5  # cells, with Shift


def press_key(key: Key, workspace: Workspace, hand: Hand) -> Move | None:
    lift = workspace.lift
    if key.control:
        return None
    if key.name == "r":
        return hand.turn()
    if key.name == "Escape":
        if not lift or lift.place is None:
            workspace.select(None)
        workspace.let_go()
        workspace.set_peeking(False)
        workspace.set_selecting(False)
    elif key.name in _ARROWS or key.name in ("Enter", " ", "Home", "End"):
        workspace.set_peeking(False)
        if lift is None:
            _choose(key, workspace, hand)
        elif lift.place is not None and key.name not in ("Home", "End"):
            return _carry(key, workspace, hand, lift.piece, lift.place)
    return None


def _choose(key: Key, workspace: Workspace, hand: Hand) -> None:
    jigsaw, table, tray, piece = workspace.jigsaw, workspace.table, workspace.tray, workspace.selected
    groups = {jigsaw.group(each)[0] for each in table.at if jigsaw.is_free(each)}
    in_order = [*sorted(groups, key=lambda each: jigsaw.pieces[each].spot), *tray.order]
    if key.name in ("Home", "End"):
        onward = in_order[0] if key.name == "Home" else next(iter(tray.order), in_order[-1])
    elif piece is None:
        onward = next(filter(set(workspace.shown).__contains__, in_order), in_order[0])
    elif key.name in _ARROWS:
        way = complex(_ARROWS[key.name])
        across, down = (tray.rows, 1) if tray.way == 1 else (1, tray.cols)
        if len(in_order) <= across * down or (piece in table.at and not workspace.is_fixed):
            across = down = 1
        step = int(way.real * across + way.imag * down)
        onward = in_order[(in_order.index(jigsaw.group(piece)[0]) + step) % len(in_order)]
    else:
        workspace.set_selecting(False)
        hand.carry(piece, _start(workspace, piece))
        return
    earlier = set(workspace.chosen)
    hand.select(onward)
    if not workspace.is_fixed and (key.shift or workspace.is_selecting):
        hand.gather(earlier | workspace.chosen)


def _start(workspace: Workspace, piece: int) -> complex:
    """Over the cell where it lies, or from the tray, over the first free slot."""
    jigsaw, at = workspace.jigsaw, workspace.table.at.get(piece)
    if at is None or (workspace.is_fixed and hit_testing.slot_at(workspace, at) is None):
        seen = workspace.viewport.camera.places(workspace.layout.table)
        in_view = (slot for slot in jigsaw.loose if seen.holds(jigsaw.home(slot)))
        return jigsaw.home(min(in_view, default=min(jigsaw.loose)))
    at = jigsaw.in_slots(at)
    return scaled(complex(floor(at.real) + 0.5, floor(at.imag) + 0.5), jigsaw.shape)


def _carry(key: Key, workspace: Workspace, hand: Hand, piece: int, place: complex) -> Move | None:
    jigsaw, slot = workspace.jigsaw, hit_testing.slot_at(workspace, place)
    beside = hit_testing.joining_place(workspace, piece, place)
    if key.name not in _ARROWS and (beside is not None or slot is None or jigsaw.is_free(slot)):
        return hand.drop(piece, on_table(place if beside is None else beside))
    room = Box(0, 0, jigsaw.cols, jigsaw.rows) if workspace.is_fixed else workspace.table.room
    step = scaled(_ARROWS.get(key.name, 0), jigsaw.shape)
    for _ in range(_STRIDE if key.shift else 1):
        if room.holds(place + step) or not room.holds(place):
            place = room.clamp(place + step)
    hand.carry(piece, place)
    return None
