"""Turns presses, pinches and the wheel into moves, or into changes of the view."""

from enum import Enum, auto
from typing import NamedTuple

from game.events import Pointer, Wheel
from game.host import NEXT_FRAME
from game.jigsaw.cut import QUARTER_TURNS
from game.jigsaw.input import move_builder
from game.jigsaw.input.hand import Hand
from game.jigsaw.input.inertia import CloseUp, EdgePan, Momentum
from game.jigsaw.rules import Move, Spot, on_table
from game.jigsaw.table import hit_testing
from game.jigsaw.table.tray import Strip
from game.jigsaw.table.workspace import Lift, Workspace
from game.paint.box import around
from game.paint.camera import wheel_zoom
from game.paint.fingers import Fingers
from game.play.context import Context

_DRAG_DISTANCE = 15  # px; outside the campaign, less for a small piece
_WHEEL_SCROLL = 110  # px for a notch


class _Stroke(Enum):
    TAP = auto()  # so far
    DRAG = auto()
    SCROLL = auto()
    SCRUB = auto()
    PAN = auto()
    MARQUEE = auto()
    NOTHING = auto()


class _Press(NamedTuple):
    start: complex
    pointer: Pointer
    piece: int | None
    grip: complex = 0j
    was_selected: bool = False
    scroll: float = 0
    stroke: _Stroke = _Stroke.TAP


class PointerControls:
    def __init__(self, context: Context, workspace: Workspace, hand: Hand) -> None:
        self._context, self._workspace, self._hand = context, workspace, hand
        self._fingers = Fingers()
        self._press: _Press | None = None
        self._momentum, self._edge_pan, self._close_up = Momentum(), EdgePan(), CloseUp()
        self._mouse: complex | None = None  # where it has come to, until `_hover` is brought up to date
        self._hover = "default"

    @property
    def cursor(self) -> str:
        press = self._press
        if press and (press.piece is not None or press.stroke is _Stroke.PAN):
            return "grabbing"
        if self._mouse is not None and not press:
            (piece, place), is_on_lid = self._target(self._mouse), self._is_on_lid(self._mouse)
            self._hover = (
                "grab" if piece is not None else "pointer" if place is not None or is_on_lid else "default"
            )
            self._mouse = None
        return self._hover

    @property
    def is_moving(self) -> bool:
        """The tray or the view, by itself."""
        return self._momentum.is_coasting or self._workspace.viewport.is_gliding

    def stop(self) -> None:
        self._momentum.stop()

    def handle(self, pointer: Pointer) -> Move | None:
        point, fingers, viewport = complex(pointer.x, pointer.y), self._fingers, self._workspace.viewport
        move = None
        if pointer.action == "down":
            fingers.press(pointer.id, point, viewport.camera)
            move = self._down(point, pointer)
        elif pointer.id in fingers.at and pointer.action in ("move", "up", "cancel"):
            if pointer.action != "cancel":
                self._move(pointer.id, point)
            if pointer.action == "up" and self._press:
                move = self._up(self._press)
            if pointer.action != "move":
                self._let_go()
                if not viewport.is_gliding:
                    viewport.aim(viewport.camera.settled())
                fingers.lift(pointer.id, viewport.camera)
        self._workspace.set_pressed(bool(fingers.at))
        if pointer.action in ("hover", "up") and not pointer.touch:
            self._mouse = point
        return move

    def turn_wheel(self, wheel: Wheel) -> None:
        workspace, point = self._workspace, complex(wheel.x, wheel.y)
        if workspace.layout.table.holds(point):
            if abs(wheel.sideways) > abs(wheel.notches):
                workspace.viewport.pan(-wheel.sideways * _WHEEL_SCROLL)
            elif wheel.notches:
                workspace.viewport.zoom(wheel_zoom(wheel.notches), point)
        elif isinstance(strip := workspace.tray, Strip):
            self.stop()
            strip.scroll_to(strip.scroll + (wheel.sideways - wheel.notches) * _WHEEL_SCROLL)

    def update(self) -> float | None:
        """What goes on moving by itself: the tray after a flick, and the camera."""
        workspace, now = self._workspace, self._context.now
        if isinstance(strip := workspace.tray, Strip) and self._momentum.is_coasting:
            strip.scroll_to(wanted := strip.scroll + self._momentum.coast(now))
            if strip.scroll != wanted:
                self.stop()
            return NEXT_FRAME
        self.stop()
        sleeps = self._edge_pan.update(workspace, now), self._close_up.update(workspace, now)
        return min((sleep for sleep in sleeps if sleep is not None), default=None)

    def _is_on_lid(self, point: complex) -> bool:
        lid = self._workspace.layout.lid
        return lid is not None and lid.holds(point)

    def _target(self, point: complex) -> tuple[int | None, complex | None]:
        """The piece at a point, and the place there if the selected piece could go to it."""
        if self._is_on_lid(point):
            return None, None
        place = None if self._workspace.is_selecting else hit_testing.tapped_place(self._workspace, point)
        return hit_testing.piece_at(self._workspace, point, forgiving=place is None), place

    def _down(self, point: complex, pointer: Pointer) -> Move | None:
        workspace, was_coasting = self._workspace, self._momentum.is_coasting
        self._let_go()
        self.stop()
        dismisses = workspace.is_peeking and (workspace.layout.table.holds(point) or self._is_on_lid(point))
        workspace.let_go()
        workspace.set_peeking(False)
        if workspace.layout.table.holds(point):
            workspace.viewport.aim(workspace.viewport.camera.settled())  # it stops under the finger
        if self._fingers.are_pinching:
            return None
        self._press = press = _Press(point, pointer, None)
        piece, place = self._target(point)
        if dismisses:
            self._press = press._replace(stroke=_Stroke.NOTHING)
        elif isinstance(strip := workspace.tray, Strip) and strip.is_on_bar(point):
            self._press = press._replace(stroke=_Stroke.SCRUB)
        elif piece is not None:
            was_selected = piece in workspace.chosen and not was_coasting
            self._press = self._take(press._replace(was_selected=was_selected), piece)
            if pointer.secondary and not workspace.is_selecting:
                self._press = None
                return self._hand.turn()
        elif workspace.is_fixed and place is None and not self._is_on_lid(point):
            workspace.select(None)
        return None

    def _take(self, press: _Press, piece: int) -> _Press:
        workspace = self._workspace
        centre, size, turns = workspace.pose(piece)
        grip = (press.start - centre) / size / QUARTER_TURNS[int(turns)]
        press = press._replace(piece=piece, grip=grip, scroll=workspace.tray.scroll)
        if not workspace.is_selecting:
            self._hand.select(piece, press.pointer.touch)
        return press

    def _take_near_miss(self, press: _Press) -> _Press:
        """A tap beside a piece would have meant the free place there, but a drag means the piece."""
        if press.pointer.secondary or self._is_on_lid(press.start):
            return press
        piece = hit_testing.piece_at(self._workspace, press.start)
        return press if piece is None else self._take(press, piece)

    def _move(self, finger: int, point: complex) -> None:
        workspace, fingers, press = self._workspace, self._fingers, self._press
        step, fingers.at[finger] = point - fingers.at[finger], point
        if camera := fingers.pinched():
            workspace.viewport.aim(camera)
        if press is None:
            return
        if (
            press.stroke is _Stroke.TAP
            and press.piece is None
            and abs(point - press.start) > self._wobble(press)
        ):
            press = self._take_near_miss(press)
        stroke = self._stroke(press, point)
        if press.stroke is _Stroke.TAP:
            step = point - press.start
        self._press, strip = press._replace(stroke=stroke), workspace.tray
        if (press.stroke, stroke) == (_Stroke.SCROLL, _Stroke.DRAG) and isinstance(strip, Strip):
            strip.scroll_to(press.scroll)  # it was no scroll after all
        if stroke is _Stroke.DRAG and press.piece is not None and press.piece in workspace.chosen:
            workspace.set_selecting(False)
            workspace.select(press.piece)
            point = workspace.layout.canvas.clamp(point)
            workspace.hold(Lift(press.piece, point, press.grip, is_by_touch=press.pointer.touch))
        elif stroke is _Stroke.PAN:
            workspace.viewport.pan(step)
        elif stroke is _Stroke.MARQUEE:
            workspace.set_marquee(around((press.start, workspace.layout.canvas.clamp(point))))
        elif stroke is _Stroke.SCROLL and isinstance(strip, Strip):
            strip.scroll_to(strip.scroll - strip.along(step))
            self._momentum.push(-strip.along(step), self._context.now)
        elif stroke is _Stroke.SCRUB and isinstance(strip, Strip):
            strip.scroll_to(
                strip.furthest * (1.2 * strip.along(point - strip.box.corner) / strip.length - 0.1)
            )

    def _stroke(self, press: _Press, point: complex) -> _Stroke:
        workspace, view, way = self._workspace, self._context.view, point - press.start
        table, has_piece = workspace.layout.table, press.piece is not None
        if press.stroke is _Stroke.SCROLL and has_piece and table.holds(point):
            return _Stroke.DRAG  # a slanting pull out of the tray
        if press.stroke is not _Stroke.TAP or abs(way) <= self._wobble(press):
            return press.stroke
        is_marquee = workspace.is_selecting or (press.pointer.secondary and not workspace.is_fixed)
        if is_marquee and press.piece not in workspace.chosen:
            return _Stroke.MARQUEE
        if (
            isinstance(strip := workspace.tray, Strip)
            and strip.furthest
            and not (table.holds(press.start) or table.holds(point))
            and (not has_piece or abs(strip.along(way)) > 0.85 * abs(way))
        ):
            return _Stroke.SCROLL
        if has_piece:
            return _Stroke.DRAG
        scrolls_page = press.pointer.touch and view.shares_page
        return _Stroke.PAN if table.holds(press.start) and not scrolls_page else _Stroke.NOTHING

    def _wobble(self, press: _Press) -> float:
        if self._workspace.is_fixed:
            return _DRAG_DISTANCE
        size = 32 if press.piece is None else self._workspace.pose(press.piece).size
        return min(max(size / 4, 6), _DRAG_DISTANCE - 3)

    def _up(self, press: _Press) -> Move | None:
        workspace = self._workspace
        if lift := workspace.lift:
            return self._drop(lift.piece, move_builder.landing(workspace, lift.piece))
        if workspace.marquee:
            framed = set(workspace.loose_within(workspace.marquee))
            earlier = workspace.chosen if workspace.is_selecting else ()
            workspace.set_selecting(False)
            self._hand.gather(framed.union(earlier))
        elif press.stroke is _Stroke.SCROLL:
            if press.piece is not None:
                workspace.select(None)
            if not self._context.view.reduced_motion:
                self._momentum.release(self._context.now)
        elif press.stroke is _Stroke.TAP and not press.pointer.secondary:
            return self._tap(press)
        return None

    def _tap(self, press: _Press) -> Move | None:
        workspace, hand, piece = self._workspace, self._hand, press.piece
        if self._is_on_lid(press.start):
            workspace.set_peeking(True)
        elif workspace.is_selecting:
            workspace.set_selecting(piece is not None)
            hand.gather(set(workspace.chosen) ^ set(() if piece is None else workspace.jigsaw.group(piece)))
        elif piece is not None and workspace.has_several:
            workspace.choose((), piece)
        elif press.was_selected:
            return hand.turn()
        elif piece is None and workspace.selected is not None:
            return self._send(workspace.selected, press)
        return None

    def _send(self, piece: int, press: _Press) -> Move | None:
        """To the place that was tapped."""
        workspace = self._workspace
        if (place := hit_testing.tapped_place(workspace, press.start)) is None:
            workspace.select(None)
            return None
        is_hard_to_aim = press.pointer.touch and workspace.viewport.has_tiny_cells
        move = self._drop(piece, on_table(place))
        if is_hard_to_aim and not (move and move.fits_in):
            self._close_up.come_to(press.start, workspace, self._context.now)
        return move

    def _drop(self, piece: int, spot: Spot) -> Move | None:
        if (move := self._hand.drop(piece, spot)) and move.fits_in:
            self._close_up.go_back(self._workspace, self._context.now)
        return move

    def _let_go(self) -> None:
        """A piece that is still in the air goes back to where it lay, and no move is made."""
        if self._press:
            self._workspace.let_go()
            self._workspace.set_marquee(None)
        self._press = None
