"""Turns pointers and keys into moves."""

from collections.abc import Sequence
from typing import NamedTuple

from game.beam.board import Move, Place
from game.beam.drawing.board_view import BoardView
from game.beam.drawing.rack import Rack
from game.beam.drawing.renderer import Pointers
from game.beam.input.hand import Drag, Hand
from game.beam.input.navigation import Navigation
from game.beam.pieces import EMPTY, PIECES, Cell
from game.beam.rules.moves import destination, origin
from game.events import Key, Pointer
from game.host import Box
from game.paint.compositor import Stamp
from game.play.context import Context

_DRAG_DISTANCE = 12  # CSS px


class Refusal(NamedTuple):
    reason: str  # the key of a text


class Gestures:
    """For one play."""

    def __init__(self, context: Context, view: BoardView, navigation: Navigation, hand: Hand) -> None:
        self._context, self._view, self._navigation, self._hand = context, view, navigation, hand
        self._touched: list[Cell] = []  # the latest last
        self.lay_out()

    def lay_out(self) -> None:
        self.rack = Rack.of(self._context.view, self._hand.dealt)
        self._view.lay_out(self.rack.board_area)

    def on_pointer(self, pointer: Pointer) -> Move | Refusal | None:
        hand, view, point = self._hand, self._view, complex(pointer.x, pointer.y)
        drag, tap = hand.drag, self._navigation.tap(pointer, may_pan=hand.drag is None)
        if pointer.action == "down":
            hand.drag = None if drag else self._grasp(pointer)
            if pointer.secondary and (cell := view.cell_at(point)):
                return self._unless_busy(hand.take(cell))
        elif drag and drag.finger == pointer.id:
            if drag.point is not None or abs(point - drag.start) > _DRAG_DISTANCE:
                hand.drag = drag = drag._replace(point=point)
            if pointer.action != "move":
                hand.drag = None
            is_slip = tap is not None and view.cell_at(point) == drag.origin  # it is still a tap
            if pointer.action == "up" and drag.point is not None and not is_slip:
                return self._noted(hand.drop(drag, view.cell_at(point)))
        return None if tap is None else self._tap(tap)

    def on_key(self, key: Key) -> Move | Refusal | None:
        if key.name in ("Delete", "Backspace"):
            return self._unless_busy(self._hand.take(self._view.cursor))
        cell = self._navigation.press(key)
        return self._press(cell) if cell else None

    def grabs(self) -> Sequence[Box]:
        """What can be dragged; elsewhere the page scrolls."""
        full = (index for index, slot in enumerate(self._hand.slots) if slot.is_full)
        return (*map(self.rack.box, full), *map(self._view.geometry.box, self._hand.placed))

    def pointers(self) -> Pointers:
        hand, view, drag = self._hand, self._view, self._hand.drag
        focus = view.cursor if self._context.keyboard else None
        takeable = tuple(hand.placed) if hand.is_taking else ()
        if drag and drag.point is not None:
            cell = view.cell_at(drag.point)
            is_free = cell and hand.drop(drag, cell)
            return Pointers(
                cell, ghost=Place(*cell, drag.symbol) if cell and is_free else None, lifted=drag.origin
            )
        hovered = self._navigation.hovered
        cell = hovered or focus
        move = cell and hand.tap(cell)
        ghost = move if isinstance(move, Place) else None
        return Pointers(hovered if move else None, focus, view.hint, ghost, takeable=takeable)

    def stamps(self) -> list[Stamp]:
        drag, view = self._hand.drag, self._view
        stamps = self.rack.stamps(self._hand.slots, view.theme)
        return [*stamps, view.carried(drag.symbol, drag.point)] if drag and drag.point is not None else stamps

    def cursor(self) -> str:
        mouse, drag = self._navigation.resting, self._hand.drag
        if drag and drag.point is not None:
            return "grabbing"
        is_on_slot = mouse is not None and self.rack.slot_at(mouse) is not None
        return "pointer" if is_on_slot or self.pointers().hover else "default"

    def _grasp(self, pointer: Pointer) -> Drag | None:
        hand, point = self._hand, complex(pointer.x, pointer.y)
        index, cell = self.rack.slot_at(point), self._view.cell_at(point)
        if pointer.secondary:
            return None
        if index is not None and hand.slots[index].is_full:
            return Drag(hand.slots[index].symbol, None, pointer.id, point)
        return (
            Drag(hand.board.symbol(cell), cell, pointer.id, point) if cell in hand.placed and cell else None
        )

    def _tap(self, point: complex) -> Move | Refusal | None:
        hand = self._hand
        if cell := self._view.cell_at(point):
            return self._press(cell)
        if (index := self.rack.slot_at(point)) is None:
            return None
        kind = PIECES[hand.slots[index].symbol].kind
        if hand.slots[index].is_full:
            hand.choose(kind)
            self._context.sound("select")
            return None
        cells = [cell for cell in (*hand.placed, *self._touched) if cell in hand.placed]
        return self._unless_busy(
            hand.take([cell for cell in cells if hand.board.piece(cell).kind == kind][-1])
        )

    def _press(self, cell: Cell) -> Move | Refusal | None:
        hand, hint = self._hand, self._view.hint
        if move := hint if hint and origin(hint) == cell and not hand.is_taking else hand.tap(cell):
            return self._unless_busy(move)
        if hand.is_taking:
            hand.is_taking = False
            return None
        is_free = hand.dealt.stock and hand.board.symbol(cell) == EMPTY
        return Refusal("stock.empty" if is_free else "cannot_turn")

    def _unless_busy(self, move: Move | None) -> Move | None:
        """A tap does nothing while the light is still sweeping."""
        return None if self._view.busy else self._noted(move)

    def _noted(self, move: Move | None) -> Move | None:
        if move:
            self._touched = [*self._touched[-24:], destination(move)]
        return move
