"""Turns pointers and keys into moves."""

from collections.abc import Callable, Sequence

from game.beam.board import Move
from game.beam.drawing.board_view import BoardView
from game.beam.drawing.rack import Rack
from game.beam.drawing.renderer import Pointers
from game.beam.input.hand import Drag, Hand
from game.beam.pieces import EMPTY, PIECES, Cell
from game.beam.rules.moves import destination
from game.events import Key, Pointer
from game.host import Box
from game.paint.compositor import Stamp
from game.play.context import Context

_DRAG_DISTANCE = 12  # CSS px


class Handling:
    """For one play. `play` makes a move, and `refuse` is told why a tap made none."""

    def __init__(
        self,
        context: Context,
        view: BoardView,
        hand: Hand,
        play: Callable[[Move], None],
        refuse: Callable[[str], None],
    ) -> None:
        self._context, self._view, self.hand, self._play, self._refuse = context, view, hand, play, refuse
        self._touched: list[Cell] = []  # the latest last
        self.lay_out()

    def lay_out(self) -> None:
        self.rack = Rack.of(self._context.view, self.hand.dealt)
        self._view.lay_out(self.rack.board_area)

    def on_pointer(self, pointer: Pointer) -> None:
        hand, view, point = self.hand, self._view, complex(pointer.x, pointer.y)
        drag, tap = hand.drag, view.tap(pointer, may_pan=hand.drag is None)
        if pointer.action == "down":
            hand.drag = None if drag else self._grasp(pointer)
            if pointer.secondary and (cell := view.cell_at(point)):
                self._make(hand.take(cell))
        elif drag and drag.finger == pointer.id:
            if drag.point is not None or abs(point - drag.start) > _DRAG_DISTANCE:
                hand.drag = drag = drag._replace(point=point)
            if pointer.action != "move":
                hand.drag = None
            # A short slip within its own cell is still a tap.
            if pointer.action == "up" and drag.point is not None and not (tap and self._is_home(drag, point)):
                tap = None
                self._make(hand.drop(drag, view.cell_at(point)), during_sweep=True)
        if tap:
            self._tap(complex(tap.x, tap.y))

    def on_key(self, key: Key) -> None:
        if key.name in ("Delete", "Backspace"):
            self._make(self.hand.take(self._view.cursor))
        elif cell := self._view.press(key):
            self._press(cell)

    def grabs(self) -> Sequence[Box]:
        """What can be dragged; elsewhere the page scrolls."""
        full = (index for index, slot in enumerate(self.hand.slots) if slot.is_full)
        return (*map(self.rack.box, full), *map(self._view.geometry.box, self.hand.placed))

    def pointers(self) -> Pointers:
        hand, view, drag = self.hand, self._view, self.hand.drag
        focus = view.cursor if self._context.keyboard else None
        takeable = tuple(hand.placed) if hand.is_taking else ()
        if drag and drag.point is not None:
            cell = view.cell_at(drag.point)
            is_free = cell and hand.drop(drag, cell)
            return Pointers(
                cell, ghost=(*cell, drag.symbol) if cell and is_free else None, lifted=drag.origin
            )
        cell = view.hovered or focus
        move = cell and hand.tap(cell)
        ghost = move if move and len(move) == 3 and move[2] in PIECES else None
        return Pointers(view.hovered if move else None, focus, view.hint, ghost, takeable=takeable)

    def stamps(self) -> list[Stamp]:
        drag, view = self.hand.drag, self._view
        stamps = self.rack.stamps(self.hand.slots, view.theme)
        return [*stamps, view.carried(drag.symbol, drag.point)] if drag and drag.point is not None else stamps

    def cursor(self) -> str:
        mouse, drag = self._view.resting, self.hand.drag
        if drag and drag.point is not None:
            return "grabbing"
        is_on_slot = mouse and self.rack.slot_at(complex(mouse.x, mouse.y)) is not None
        return "pointer" if is_on_slot or self.pointers().hover else "default"

    def _is_home(self, drag: Drag, point: complex) -> bool:
        return self._view.cell_at(point) == drag.origin

    def _grasp(self, pointer: Pointer) -> Drag | None:
        hand, point = self.hand, complex(pointer.x, pointer.y)
        index, cell = self.rack.slot_at(point), self._view.cell_at(point)
        if pointer.secondary:
            return None
        if index is not None and hand.slots[index].is_full:
            return Drag(hand.slots[index].symbol, None, pointer.id, point)
        return (
            Drag(hand.board.symbol(cell), cell, pointer.id, point) if cell in hand.placed and cell else None
        )

    def _tap(self, point: complex) -> None:
        hand = self.hand
        if cell := self._view.cell_at(point):
            self._press(cell)
        elif (index := self.rack.slot_at(point)) is not None:
            kind = PIECES[hand.slots[index].symbol].kind
            if hand.slots[index].is_full:
                hand.choose(kind)
                self._context.sound("select")
                return
            cells = [cell for cell in (*hand.placed, *self._touched) if cell in hand.placed]
            self._make(hand.take([cell for cell in cells if hand.board.piece(cell).kind == kind][-1]))

    def _press(self, cell: Cell) -> None:
        hand, hint = self.hand, self._view.hint
        if move := hint if hint and hint[:2] == cell and not hand.is_taking else hand.tap(cell):
            self._make(move)
        elif hand.is_taking:
            hand.is_taking = False
        else:
            self._refuse(
                "stock.empty" if hand.dealt.stock and hand.board.symbol(cell) == EMPTY else "cannot_turn"
            )

    def _make(self, move: Move | None, during_sweep: bool = False) -> None:
        if move and (during_sweep or not self._view.busy):
            self._touched = [*self._touched[-24:], destination(move)]
            self._play(move)
