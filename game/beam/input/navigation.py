"""Finds the cell that a pointer or a key means, and zooms and pans the board. The editor uses it too."""

from game.beam.board import Board
from game.beam.drawing.board_view import BoardView
from game.beam.input.taps import Taps
from game.beam.pieces import DOWN, LEFT, RIGHT, UP, Cell
from game.beam.ui.narration import narrator_of
from game.events import Key, Pointer, Wheel
from game.paint.camera import wheel_zoom
from game.paint.fingers import Fingers
from game.play.context import Context

ZOOMS = {"zoom-in": 1.6, "zoom-out": 1 / 1.6, "fit": 0.01}  # by command
_ZOOM_KEYS = {"+": "zoom-in", "=": "zoom-in", "-": "zoom-out"}
_ARROWS = {"ArrowRight": RIGHT, "ArrowLeft": LEFT, "ArrowUp": UP, "ArrowDown": DOWN}
_PAN_DISTANCE = 10  # CSS px before a press is a pan


class Navigation:
    def __init__(self, context: Context, view: BoardView) -> None:
        self._context, self._view = context, view
        self._taps, self._fingers, self._viewport = Taps(), Fingers(), view.viewport
        self._start: complex | None = None  # of a press that has not moved the view yet

    @property
    def resting(self) -> complex | None:
        """Where the mouse hovers, or a finger is down."""
        pointer = self._taps.resting
        return complex(pointer.x, pointer.y) if pointer else None

    @property
    def hovered(self) -> Cell | None:
        return None if self.resting is None else self._view.cell_at(self.resting)

    def tap(self, pointer: Pointer, may_pan: bool = True) -> complex | None:
        """Where the tap was, if this event completes one."""
        if self._viewport is not self._view.viewport:  # a pinch does not outlast its layout
            self._fingers, self._viewport = Fingers(), self._view.viewport
        if self._view.zooms and self._moves_view(pointer, may_pan):
            self._taps = Taps()
            return None
        press = self._taps.feed(pointer, slack=self._view.geometry.state()["cell"] / 2)
        return complex(press.x, press.y) if press else None

    def press(self, key: Key) -> Cell | None:
        """Moves the cursor or the view, or returns the cursor's cell if the key acts on it."""
        view = self._view
        self.zoom(_ZOOM_KEYS.get(key.name, ""))
        if cursor := _moved_cursor(view.cursor, key, view.board):
            view.point_at(cursor)
            self._context.announce(narrator_of(view.board, self._context.view.lang).cell(cursor))
        return view.cursor if key.name in ("Enter", " ") else None

    def turn_wheel(self, wheel: Wheel) -> None:
        if self._view.zooms:
            self._view.viewport.zoom(wheel_zoom(wheel.notches), complex(wheel.x, wheel.y))

    def zoom(self, command: str) -> bool:
        """Whether the command was a zoom, and acted."""
        if applies := self._view.zooms and command in ZOOMS:
            self._view.viewport.zoom(ZOOMS[command])
        return applies

    def _moves_view(self, pointer: Pointer, may_pan: bool) -> bool:
        fingers, viewport, point = self._fingers, self._view.viewport, complex(pointer.x, pointer.y)
        if pointer.action == "down":
            self._start = None if fingers.at else point
            fingers.press(pointer.id, point, viewport.camera)
        elif pointer.id not in fingers.at:
            return False
        elif pointer.action != "move":
            viewport.settle()
            fingers.lift(pointer.id, viewport.camera)
        elif self._start is None or (abs(point - self._start) > _PAN_DISTANCE and not viewport.is_fitted):
            step, fingers.at[pointer.id], self._start = point - fingers.at[pointer.id], point, None
            camera = fingers.pinched() or viewport.camera.panned(step if may_pan else 0)
            viewport.aim(camera, fingers.are_pinching)
        return self._start is None


def _moved_cursor(cursor: Cell, key: Key, board: Board) -> Cell | None:
    """Where a key takes the cursor; None if it is no such key."""
    if key.name in _ARROWS:
        (x, y), (dx, dy) = cursor, _ARROWS[key.name]
        return (x + dx, y + dy) if board.holds((x + dx, y + dy)) else cursor
    if key.name == "n":
        cells = board.turnable()
        before = [cell for cell in cells if cell[::-1] < cursor[::-1]]
        after = [cell for cell in cells if cell[::-1] > cursor[::-1]]
        others = after + before
        return others[-1 if key.shift else 0] if others else cursor
    return None
