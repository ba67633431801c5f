"""Motion that outlasts the finger's: a flicked tray, and the camera that helps a piece in hand."""

from math import exp

from game.host import NEXT_FRAME
from game.jigsaw.table.workspace import Workspace
from game.paint.camera import Camera

_FLICK_SECONDS = 0.1  # of the stroke's end, which give its speed
_FRICTION_SECONDS = 0.33
_SLOWEST, _FASTEST = 30, 5000  # px a second
_EDGE = 30  # px
_DWELL_SECONDS = 0.35  # so that a piece which only passes the edge, as from the tray, pans nothing
_PAN_SPEED = 420
_REST_SECONDS, _REST_DISTANCE = 0.4, 6  # a piece that stays within so many px for so long has come to rest
_RETURN_SECONDS = 0.5  # for a lock to be seen
_MOST_CARRIED = 12  # pieces; more would take too long to cut at each size


class Momentum:
    def __init__(self) -> None:
        self._steps: list[tuple[float, float]] = []
        self._speed = self._since = 0.0

    @property
    def is_coasting(self) -> bool:
        return abs(self._speed) > _SLOWEST

    def push(self, distance: float, now: float) -> None:
        if distance:
            self._steps = [*(step for step in self._steps if now - step[0] < _FLICK_SECONDS), (now, distance)]

    def release(self, now: float) -> None:
        steps, self._steps = [step for step in self._steps if now - step[0] < _FLICK_SECONDS], []
        speed = sum(distance for _, distance in steps) / (now - steps[0][0] + 1 / 60) if steps else 0
        self._speed, self._since = min(max(speed, -_FASTEST), _FASTEST), now

    def coast(self, now: float) -> float:
        """The distance since the last call."""
        before, self._speed = self._speed, self._speed * exp((self._since - now) / _FRICTION_SECONDS)
        self._since = now
        return (before - self._speed) * _FRICTION_SECONDS

    def stop(self) -> None:
        self._speed = 0


class EdgePan:
    def __init__(self) -> None:
        self._from: float | None = None  # the time from which panning is due

    def update(self, workspace: Workspace, now: float) -> float | None:
        if not (way := _way(workspace)):
            self._from = None
            return None
        self._from = now + _DWELL_SECONDS if self._from is None else self._from
        if now <= self._from:
            return self._from - now
        workspace.viewport.pan(-way * _PAN_SPEED * min(now - self._from, 0.1))
        self._from = now
        return NEXT_FRAME


class CloseUp:
    """Where a finger rests a piece on tiny cells, the view comes closer until the piece is in."""

    def __init__(self) -> None:
        self._rest: tuple[complex, float] | None = None  # where, and since when
        self._cameras: tuple[Camera, Camera] | None = None  # before and after it came closer

    def update(self, workspace: Workspace, now: float) -> float | None:
        lift, viewport = workspace.lift, workspace.viewport
        if not (lift and lift.is_by_touch and len(workspace.carried) <= _MOST_CARRIED):
            self._rest = None
        elif not workspace.layout.table.holds(lift.point):
            self._rest = None
            self.go_back(workspace, now - _RETURN_SECONDS)
        elif viewport.has_tiny_cells and viewport.board.holds(lift.point) and not viewport.is_gliding:
            if not self._rest or abs(lift.point - self._rest[0]) > _REST_DISTANCE:
                self._rest = lift.point, now
            if (left := self._rest[1] + _REST_SECONDS - now) > 1e-6:
                return left
            self.come_to(lift.point, workspace, now)
        return None

    def come_to(self, point: complex, workspace: Workspace, now: float) -> None:
        viewport = workspace.viewport
        self._cameras = viewport.camera, viewport.close_to(point)
        viewport.glide(self._cameras[1], now)

    def go_back(self, workspace: Workspace, now: float) -> None:
        """Unless the player has zoomed since, or the canvas has changed."""
        if self._cameras:
            (before, close), self._cameras, camera = self._cameras, None, workspace.viewport.camera
            if camera.window == close.window and (camera.cell == close.cell or workspace.viewport.is_gliding):
                workspace.viewport.glide(before, now + _RETURN_SECONDS)


def _way(workspace: Workspace) -> complex:
    """Toward the edge that a dragged piece is near, up to 1 each way."""
    lift, table, camera = workspace.lift, workspace.layout.table, workspace.viewport.camera
    if workspace.is_fixed or not lift or lift.place is not None or not table.holds(lift.point):
        return 0j
    # Over the board it goes no further than the board does, or edge pieces would be hard to place.
    board, world = workspace.viewport.board, camera.world.inset(-1)
    first, last = board.corner, board.far_corner
    if not board.inset(-camera.cell / 2).holds(lift.point):
        first, last = camera.point(world.corner), camera.point(world.far_corner)
    depth = (lift.point - table.inset(_EDGE).clamp(lift.point)) / _EDGE
    before, beyond = table.corner - first, last - table.far_corner
    across = depth.real if (beyond if depth.real > 0 else before).real > 0 else 0
    down = depth.imag if (beyond if depth.imag > 0 else before).imag > 0 else 0
    return complex(across, down)
