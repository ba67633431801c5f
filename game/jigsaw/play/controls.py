"""Turns presses and keys into what the player means by them."""

from typing import NamedTuple, Protocol

from game.events import Key, Pointer
from game.jigsaw.cut import QUARTER_TURNS
from game.jigsaw.play.workspace import Lift, Workspace
from game.jigsaw.rules import Spot

_DRAG_DISTANCE = 15  # px
_PINCH_STEP = 1.35  # how far two fingers spread for one step of zoom
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Player(Protocol):
    def select(self, piece: int, by_touch: bool = False) -> None: ...

    def drop(self, piece: int, spot: Spot) -> None: ...

    def turn(self) -> None:
        """Turn the selected piece."""

    def hold_over(self, piece: int, slot: int) -> None: ...


class _Press(NamedTuple):
    start: complex
    piece: int | None
    grip: complex = 0j
    was_selected: bool = False
    dragging: bool = False


class PointerControls:
    def __init__(self, workspace: Workspace, player: Player) -> None:
        self._workspace, self._player = workspace, player
        self._fingers: dict[int, complex] = {}
        self._press: _Press | None = None
        self._pinch = 0.0
        self._hover = "default"

    @property
    def cursor(self) -> str:
        press = self._press
        return (
            "grabbing"
            if press and (press.piece is not None or self._workspace.layout.zoom > 1)
            else self._hover
        )

    def handle(self, pointer: Pointer) -> None:
        point = complex(pointer.x, pointer.y)
        if pointer.action == "down":
            self._fingers[pointer.id] = point
            self._down(point, pointer)
        elif pointer.id in self._fingers and pointer.action in ("move", "up", "cancel"):
            if pointer.action != "cancel":
                self._move(pointer.id, point)
            if pointer.action == "up":
                self._up()
            if pointer.action != "move":
                self._let_go()
                del self._fingers[pointer.id]
        if pointer.action in ("hover", "up") and not pointer.touch:
            piece, slot = self._target(point)
            self._hover = "grab" if piece is not None else "default" if slot is None else "pointer"

    def _target(self, point: complex) -> tuple[int | None, int | None]:
        """The piece at a point, and the slot there if the selected piece could go to it."""
        workspace = self._workspace
        slot = workspace.layout.slot_at(point)
        if slot is not None and (workspace.selected is None or not workspace.jigsaw.is_free(slot)):
            slot = None
        return workspace.piece_at(point, forgiving=slot is None), slot

    def _down(self, point: complex, pointer: Pointer) -> None:
        workspace = self._workspace
        self._let_go()
        workspace.lift, workspace.peeking = None, False
        if len(self._fingers) > 1:
            self._pinch = self._spread()[1]
            return
        piece, slot = self._target(point)
        if piece is None:
            if slot is None:
                workspace.selected = None
            self._press = None if pointer.secondary else _Press(point, None)
            return
        was_selected = workspace.selected == piece
        self._player.select(piece, pointer.touch)
        if pointer.secondary:
            self._player.turn()
        else:
            centre, size, turns = workspace.pose(piece)
            self._press = _Press(
                point, piece, (point - centre) / size / QUARTER_TURNS[int(turns)], was_selected
            )

    def _move(self, finger: int, point: complex) -> None:
        workspace, press = self._workspace, self._press
        step, self._fingers[finger] = point - self._fingers[finger], point
        if len(self._fingers) == 2:
            self._move_two(step)
        if press is None or not (press.dragging or abs(point - press.start) > _DRAG_DISTANCE):
            return
        self._press = press._replace(dragging=True)
        if press.piece is None:
            workspace.pan(step if press.dragging else point - press.start)
        elif press.piece == workspace.selected:
            workspace.lift = Lift(press.piece, workspace.layout.canvas.clamp(point), press.grip)

    def _move_two(self, step: complex) -> None:
        middle, spread = self._spread()
        self._workspace.pan(step / 2)
        if not self._pinch / _PINCH_STEP <= spread <= self._pinch * _PINCH_STEP:
            self._workspace.zoom(1 if spread > self._pinch else -1, middle)
            self._pinch = spread

    def _spread(self) -> tuple[complex, float]:
        first, second, *_ = self._fingers.values()
        return (first + second) / 2, abs(first - second)

    def _up(self) -> None:
        workspace, press = self._workspace, self._press
        if press is None or workspace.selected is None:
            return
        if workspace.lift:
            self._player.drop(
                workspace.selected,
                workspace.layout.spot(workspace.pose(workspace.selected).centre, workspace.page),
            )
        elif press.dragging:
            return
        elif press.was_selected:
            self._player.turn()
        elif press.piece is None and (slot := self._target(press.start)[1]) is not None:
            self._player.drop(workspace.selected, workspace.jigsaw.centre(slot))

    def _let_go(self) -> None:
        """A piece that is still in the air goes back to where it lay, and no move is made."""
        if self._press:
            self._workspace.lift = None
        self._press = None


def press_key(key: Key, workspace: Workspace, player: Player) -> None:
    """Arrows choose a piece, Enter lifts it, arrows carry it over the slots, and Enter drops it."""
    lift = workspace.lift
    if key.control:
        return
    if key.name == "r":
        player.turn()
    elif key.name == "Escape":
        workspace.selected = workspace.selected if lift and lift.slot is not None else None
        workspace.lift, workspace.peeking = None, False
    elif key.name in _ARROWS or key.name in ("Enter", " "):
        workspace.peeking = False
        if lift is None:
            _choose(key, workspace, player)
        elif lift.slot is not None:
            _carry(key, workspace, player, lift.piece, lift.slot)


def _choose(key: Key, workspace: Workspace, player: Player) -> None:
    jigsaw, piece = workspace.jigsaw, workspace.selected
    in_order = sorted(workspace.offered, key=lambda piece: jigsaw.pieces[piece].spot)
    if piece is None:
        player.select(next(piece for piece in in_order if piece in workspace.shown))
    elif key.name in _ARROWS:
        across, down = _ARROWS[key.name]
        step = across + down * (
            workspace.layout.tray.cols if len(in_order) > workspace.layout.tray.cols else 1
        )
        player.select(in_order[(in_order.index(piece) + step) % len(in_order)])
    else:
        under = workspace.layout.slot_at(workspace.pose(piece).centre)
        player.hold_over(piece, min(jigsaw.loose) if under is None else under)


def _carry(key: Key, workspace: Workspace, player: Player, piece: int, slot: int) -> None:
    jigsaw = workspace.jigsaw
    if key.name not in _ARROWS and jigsaw.is_free(slot):
        player.drop(piece, jigsaw.centre(slot))
        return
    (row, col), (across, down) = jigsaw.row_col(slot), _ARROWS.get(key.name, (0, 0))
    row, col = min(max(row + down, 0), jigsaw.rows - 1), min(max(col + across, 0), jigsaw.cols - 1)
    player.hold_over(piece, row * jigsaw.cols + col)
