"""A board on the canvas, with its animation and its cursor. The game and the editor each have one."""

from collections.abc import Iterator, Sequence
from typing import Any

from pygame import Rect, Surface

from game.beam.board import Board, Move
from game.beam.drawing import pieces
from game.beam.drawing.colours import suited
from game.beam.drawing.finale import Finale
from game.beam.drawing.geometry import Area, Geometry, fit, is_cramped
from game.beam.drawing.prewarm import prewarm
from game.beam.drawing.renderer import Pointers, Renderer
from game.beam.drawing.sweep import Sweep
from game.beam.drawing.unveiling import Unveiling
from game.beam.drawing.viewport import Viewport
from game.beam.pieces import Cell
from game.host import NEXT_FRAME
from game.paint.compositor import Stamp, centred
from game.paint.stretched_preview import StretchedPreview
from game.paint.theme import Theme
from game.play.context import Context


class BoardView:
    def __init__(self, context: Context, board: Board) -> None:
        self._context = context
        self.sweep = Sweep(board)
        self.cursor: Cell = (0, 0)
        self.hint: Move | None = None
        self.chapter = 0  # whose look it has
        self.picture: Surface | None = None  # it lies under the board
        self._area: Area = (0, 0, *context.view.pixels)  # what the board may fill
        self.viewport = Viewport(fit(board, self._area, context.view.ratio), self._area)
        self._renderer = Renderer(self.geometry, context.theme)
        self._unveiling: Unveiling | None = None
        self._finale: Finale | None = None
        self._preview: StretchedPreview | None = None
        self._prewarmed: object = None
        self._prewarming: Iterator[bool] = iter(())
        self._drawn: object = None

    @property
    def board(self) -> Board:
        return self.sweep.board

    @property
    def geometry(self) -> Geometry:
        return self.viewport.geometry

    @property
    def theme(self) -> Theme:
        return suited(self._context.theme, self.board, self.chapter)

    @property
    def busy(self) -> bool:
        return self._context.now < self.sweep.lit_at

    @property
    def moving(self) -> bool:
        return self._context.now < self._ends

    @property
    def _ends(self) -> float:
        return (self._unveiling or self._finale or self.sweep).ends

    @property
    def is_cramped(self) -> bool:
        return is_cramped(self.board, self._context.view)

    @property
    def zooms(self) -> bool:
        """In a post, a finger on the board scrolls the page."""
        return self.is_cramped and not self._context.view.shares_page

    def cell_at(self, point: complex) -> Cell | None:
        return (
            self.geometry.cell_at(point.real, point.imag)
            if self.viewport.camera.window.holds(point)
            else None
        )

    def lay_out(self, area: Area) -> None:
        fitted = fit(self.board, area, self._context.view.ratio)
        if (fitted, area) != (self.viewport.fitted, self._area) or not self.zooms:
            self._area, self.viewport = area, Viewport(fitted, area)

    def show(self, board: Board, animate: bool) -> None:
        context = self._context
        before = self.sweep if animate and not context.view.reduced_motion else None
        self.sweep = Sweep(board, before, context.now)
        self.cursor = min(self.cursor[0], board.cols - 1), min(self.cursor[1], board.rows - 1)
        self.hint = self._unveiling = self._finale = None
        if (board.cols, board.rows) != (self.geometry.cols, self.geometry.rows):
            self.lay_out(self._area)

    def unveil(self) -> None:
        """After a win, the whole picture takes the board's place."""
        if picture := self.picture:
            self._unveiling = Unveiling(self._context, picture, max(self._ends, self._context.now))

    def end_chapter(self, won: tuple[bool, ...]) -> None:
        self._finale = Finale(won, self.sweep.ends, self._context.view.reduced_motion)

    def point_at(self, cell: Cell) -> None:
        self.cursor = cell
        self.viewport.show(cell)

    def update(self) -> float | None:
        return NEXT_FRAME if self.moving else None

    def prewarm(self) -> bool:
        """A little each idle frame, once for each size and theme. True while there is more."""
        if self._context.view.reduced_motion:
            return False
        if (look := (self.geometry.cell, self.theme)) != self._prewarmed:
            self._prewarmed, self._prewarming = look, prewarm(self._renderer, self.sweep)
            return True  # this frame has yet to be drawn
        return next(self._prewarming, False)

    def carried(self, symbol: str, point: complex) -> Stamp:
        return centred(self._renderer.art.get(pieces.whole, symbol, 1.0), point * self.geometry.ratio)

    def draw(
        self, surface: Surface, everything: bool, pointers: Pointers, extras: Sequence[Stamp] = ()
    ) -> list[Rect]:
        viewport, renderer, picture = self.viewport, self._renderer, self.picture
        moment = min(self._context.now, self._ends)
        showing = self.sweep, moment, pointers, extras, viewport.camera, picture
        if showing == self._drawn and not everything:
            return []
        self._drawn = showing
        if viewport.is_pinching:
            return self._stretch(surface)
        everything, self._preview = everything or self._preview is not None, None
        renderer.follow(self.geometry, self.theme, picture)
        stamps = renderer.stamps(self.sweep, moment, pointers)
        stamps += self._finale.stamps(renderer, moment) if self._finale else ()
        if self.geometry != viewport.fitted or self.sweep.dispersed:
            window = Rect(self._area)
            stamps = [each.within(window) for each in stamps if window.colliderect(each.rect)]
        over = self._unveiling.stamps(moment, surface.size) if self._unveiling else []
        return renderer.draw(surface, everything, [*stamps, *extras, *over], Rect(self._area))

    def _stretch(self, surface: Surface) -> list[Rect]:
        """Drawing every sprite at each size of a pinch would take too long."""
        window, camera, geometry = (
            Rect(self._area).clip(surface.get_rect()),
            self.viewport.camera,
            self.geometry,
        )
        if self._preview is None:
            origin = complex(geometry.x - window.x, geometry.y - window.y)
            self._preview = StretchedPreview(surface.subsurface(window).copy(), origin, geometry.cell)
        origin, side = camera.origin * camera.ratio, camera.cell * camera.ratio
        covered = self._preview.shown_at(origin, side).clip(window)
        if covered != window:
            surface.fill(self._context.theme.background, window)
        if covered:
            self._preview.stretch(surface, covered, origin, side)
        return [window]

    def state(self) -> dict[str, Any]:
        return {
            "busy": self.busy,
            "board": self.geometry.state(),
            "grid": self.board.grid,
            "stock": self.board.stock,
            "outcome": self.sweep.light.outcome,
            "cursor": list(self.cursor),
        }
