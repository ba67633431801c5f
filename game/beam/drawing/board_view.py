"""A board on the canvas, with its animation and its cursor. The game and the editor each have one."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.beam.board import Board
from game.beam.drawing.colours import suited
from game.beam.drawing.geometry import Area, Geometry, fit
from game.beam.drawing.renderer import Pointers, Renderer
from game.beam.drawing.sweep import Sweep
from game.beam.pieces import Cell
from game.beam.play.controls import PRESS_KEYS, Taps, moved_cursor
from game.beam.play.words import Words
from game.context import Context
from game.events import Key, Pointer
from game.host import NEXT_FRAME
from game.paint.compositor import Stamp


class BoardView:
    def __init__(self, context: Context, board: Board) -> None:
        self._context = context
        self.sweep = Sweep(board)
        self.area: Area = (0, 0, *context.view.pixels)  # what the board may fill
        self.cursor: Cell = (0, 0)
        self.hint: Cell | None = None
        self._words = Words(board, self.sweep.light, context.view.lang)
        self._taps = Taps()
        self._renderer = Renderer(self.geometry, context.theme)
        self._drawn: object = None

    @property
    def board(self) -> Board:
        return self.sweep.board

    @property
    def geometry(self) -> Geometry:
        return fit(self.board, self.area, self._context.view.ratio)

    @property
    def words(self) -> Words:
        lang = self._context.view.lang
        if self._words.light is not self.sweep.light or self._words.lang != lang:
            self._words = Words(self.board, self.sweep.light, lang)
        return self._words

    @property
    def busy(self) -> bool:
        return self._context.now < self.sweep.lit_at

    @property
    def moving(self) -> bool:
        return self._context.now < self.sweep.ends

    @property
    def resting(self) -> Pointer | None:
        return self._taps.resting

    @property
    def hovered(self) -> Cell | None:
        return self.resting and self.geometry.cell_at(self.resting.x, self.resting.y)

    def show(self, board: Board, animate: bool) -> None:
        context = self._context
        before = self.sweep if animate and not context.view.reduced_motion else None
        self.sweep = Sweep(board, before, context.now)
        self.cursor = min(self.cursor[0], board.cols - 1), min(self.cursor[1], board.rows - 1)
        self.hint = None

    def tap(self, pointer: Pointer) -> Pointer | None:
        return self._taps.feed(pointer, slack=self.geometry.state()["cell"] / 2)

    def press(self, key: Key) -> Cell | None:
        """Moves the cursor, or returns its cell if the key acts on it."""
        if cursor := moved_cursor(self.cursor, key, self.board):
            self.cursor = cursor
            self._context.announce(self.words.cell(cursor))
        return self.cursor if key.name in PRESS_KEYS else None

    def update(self) -> float | None:
        return NEXT_FRAME if self.moving else None

    def draw(
        self, surface: pygame.Surface, everything: bool, pointers: Pointers, extras: Sequence[Stamp] = ()
    ) -> list[pygame.Rect]:
        context, geometry = self._context, self.geometry
        moment = min(context.now, self.sweep.ends)
        showing = self.sweep, moment, pointers, extras, geometry
        if showing == self._drawn and not everything:
            return []
        self._drawn = showing
        self._renderer.follow(geometry, suited(context.theme, self.board))
        stamps = self._renderer.stamps(self.sweep, moment, pointers)
        return self._renderer.draw(surface, everything, [*stamps, *extras])

    def state(self) -> dict[str, Any]:
        return {
            "busy": self.busy,
            "board": self.geometry.state(),
            "grid": self.board.grid,
            "outcome": self.sweep.light.outcome,
            "cursor": list(self.cursor),
        }
