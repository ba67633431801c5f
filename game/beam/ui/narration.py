"""A board and its light in words, for the line under the board and for a screen reader."""

from functools import cached_property, lru_cache

from game.beam.board import STOCKED, Board
from game.beam.pieces import EMPTY, Cell, Ray
from game.beam.texts import PIECE_NAMES, TEXTS
from game.beam.tracer import ahead, trace
from game.words.texts import translate

_LONGEST_LIST = 80  # beyond this many pieces, a listener is better served by the cursor


class Narrator:
    def __init__(self, board: Board, lang: str) -> None:
        self._board, self._light, self._lang = board, trace(board), lang

    def _say(self, key: str, **values: object) -> str:
        return translate(TEXTS[key], self._lang, **values)

    def sentences(self, *parts: str) -> str:
        return self._say("space").join(filter(None, parts))

    def place(self, cell: Cell) -> str:
        return self._say("place", row=cell[1] + 1, column=cell[0] + 1)

    def piece(self, cell: Cell) -> str:
        name = translate(PIECE_NAMES[self._board.symbol(cell)], self._lang)
        return self._say("piece", place=self.place(cell), name=name)

    def cell(self, cell: Cell) -> str:
        lit = cell in (self._light.content if cell in self._light.received else self._light.lit)
        return self.sentences(self.piece(cell), self._say("lit") if lit else "")

    def stock(self) -> str:
        counts = (
            self._say(f"stock.{kind}", count=count)
            for kind in STOCKED
            if (count := self._board.in_stock(kind))
        )
        return self._say("stock.spoken", pieces=self._say("and").join(counts)) if self._board.stock else ""

    def status(self) -> str:
        """What became of the light."""
        light = self._light
        if light.won:
            return self._say("status.won")
        for target, colour in light.received.items():
            if colour and target not in light.content:
                return self._say(
                    "status.wrong" if colour & ~self._board.piece(target).colour else "status.part"
                )
        if light.content:
            return self._say("status.some", lit=len(light.content), count=len(light.received))
        if light.outcome == "loop":
            return self._say("status.loop")
        ends = self._ends()
        if len(ends) != 1:
            return self._say("status.none")
        return self._say("status.stopped" if self._board.holds(ahead(ends[0])) else "status.left")

    def route(self) -> str:
        """The pieces that the light meets, in order, and where it ends."""
        board = self._board
        met = [self.place(cell) for cell in self._light.lit if board.symbol(cell) != EMPTY][:_LONGEST_LIST]
        exits = [self.place(ray.cell) for ray in self._ends() if not board.holds(ahead(ray))][:_LONGEST_LIST]
        lists = (("route.meets", met), ("route.leaves", exits))
        return self.sentences(*(self._say(key, places=self._say("and").join(at)) for key, at in lists if at))

    @cached_property
    def description(self) -> str:
        cells = list(self._board.pieces())
        size = self._say("size.spoken", cols=self._board.cols, rows=self._board.rows)
        if len(cells) > _LONGEST_LIST:
            return self.sentences(size, self.stock(), self._say("crowded", count=len(cells)), self.status())
        return self.sentences(size, self.stock(), *map(self.piece, cells), self.route(), self.status())

    def _ends(self) -> list[Ray]:
        return [ray for ray, children in self._light.onward.items() if not children]


narrator_of = lru_cache(maxsize=4)(Narrator)  # each frame asks for the description
