"""What the player has in front of them. None of it is saved, and undo restores none of it."""

from typing import NamedTuple

from game.jigsaw.cut import Cut
from game.jigsaw.play.arrangement import Arrangement, Pose
from game.jigsaw.play.layout import Box, Layout
from game.jigsaw.rules import Jigsaw

_ZOOMS = (1.0, 1.5, 2.2, 3.2)


class Lift(NamedTuple):
    """A piece in the air, at the size of a cell."""

    piece: int
    point: complex
    grip: complex = 0j  # the part of the upright piece that is at `point`, in sides from its centre
    slot: int | None = None  # the slot that the keyboard holds it over

    def pose(self, size: float, turns: float) -> Pose:
        return Pose(self.point - self.grip * size * 1j**turns, size, turns)


class Workspace:
    def __init__(self, jigsaw: Jigsaw, cut: Cut, layout: Layout) -> None:
        self.cut = cut
        self.selected: int | None = None
        self.lift: Lift | None = None
        self.peeking = False
        self.edges_only = False
        self.page = 0
        self.zooms: tuple[float, ...] = _ZOOMS[:1]
        self._unzoomed = layout
        self._grabs: list[Box] | None = None
        self._arrange(jigsaw, layout)

    @property
    def jigsaw(self) -> Jigsaw:
        return self.arrangement.jigsaw

    @property
    def layout(self) -> Layout:
        return self.arrangement.layout

    @property
    def page_number(self) -> int:
        """From 1, leaving out the pages that are empty."""
        return self.pages.index(self.page) + 1

    def pose(self, piece: int) -> Pose:
        """Where a piece is, or will be once it has stopped moving."""
        resting = self.arrangement.poses[piece]
        if self.lift and self.lift.piece == piece:
            return self.lift.pose(self.layout.cell, resting.turns)
        return resting

    def piece_at(self, point: complex, forgiving: bool = True) -> int | None:
        reachable = self.shown
        if self.layout.zoom > 1 and not self.layout.table.holds(point):  # the tray hides the board here
            reachable = [piece for piece in reachable if self.arrangement.page(piece) is not None]
        return self.arrangement.piece_at(point, reachable, self.cut, forgiving)

    def grabs(self) -> list[Box]:
        if self._grabs is None:
            self._grabs = [box for piece in self.shown for box in self.arrangement.grips(piece, self.cut)]
            if len(self.zooms) > 1:
                self._grabs.append(self.layout.table)
        return self._grabs

    def show(self, jigsaw: Jigsaw) -> None:
        self._arrange(jigsaw, self.layout)

    def recut(self, cut: Cut) -> None:
        self.cut = cut
        self._sort()

    def resize(self, layout: Layout, may_zoom: bool) -> None:
        largest_cell = min(layout.table.width, layout.table.height) / 1.5 if may_zoom else 0
        self.zooms = (1.0, *(zoom for zoom in _ZOOMS[1:] if zoom * layout.cell <= largest_cell))
        self._unzoomed = layout
        self._look_at(self.layout.focus, min(self.layout.zoom, self.zooms[-1]))
        if self.selected is not None:
            self.reveal(self.selected)
        if self.lift and self.lift.slot is None:
            self.lift = self.lift._replace(point=layout.canvas.clamp(self.lift.point))

    def zoom(self, steps: int, around: complex | None = None) -> None:
        """The point `around` stays where it is, if it can."""
        layout = self.layout
        zoom = self.zooms[min(max(self.zooms.index(layout.zoom) + steps, 0), len(self.zooms) - 1)]
        aside = 0 if around is None else (around - layout.table.centre) / layout.cell
        self._look_at(layout.focus + aside * (1 - layout.zoom / zoom), zoom)

    def pan(self, by: complex) -> None:
        if self.layout.zoom > 1:
            self._look_at(self.layout.focus - by / self.layout.cell, self.layout.zoom)

    def bring_into_view(self, point: complex) -> None:
        self.pan(self.layout.table.inset(self.layout.cell * 0.75).clamp(point) - point)

    def hold_over(self, piece: int, slot: int) -> None:
        self.bring_into_view(self.layout.point(self.jigsaw.centre(slot)))
        self.lift = Lift(piece, self.layout.point(self.jigsaw.centre(slot)), slot=slot)

    def reveal(self, piece: int) -> None:
        page = self.arrangement.page(piece)
        if page is None:
            self.bring_into_view(self.arrangement.poses[piece].centre)
        elif page != self.page:
            self.page = page
            self._sort()

    def turn_page(self, step: int) -> None:
        self.page = self.pages[(self.pages.index(self.page) + step) % len(self.pages)]
        self._sort()

    def show_edges_only(self, only: bool) -> None:
        self.edges_only = only
        self._sort()

    def _look_at(self, focus: complex, zoom: float) -> None:
        layout = self._unzoomed.zoomed(zoom, focus)
        if layout != self.layout:
            self._arrange(self.jigsaw, layout)
        if self.lift and self.lift.slot is not None:
            self.lift = self.lift._replace(point=layout.point(self.jigsaw.centre(self.lift.slot)))
        self._grabs = None

    def _arrange(self, jigsaw: Jigsaw, layout: Layout) -> None:
        self.arrangement = Arrangement(jigsaw, layout)
        self._sort()

    def _sort(self) -> None:
        """Work out which pieces are on offer, and which of those are on screen."""
        jigsaw, page_of = self.jigsaw, self.arrangement.page
        self.edges_only = self.edges_only and any(map(jigsaw.is_edge, jigsaw.loose))
        self.offered = [piece for piece in jigsaw.loose if not self.edges_only or jigsaw.is_edge(piece)]
        self.pages = sorted({page for page in map(page_of, self.offered) if page is not None}) or [0]
        self.page = min(self.pages, key=lambda page: abs(page - self.page))
        # From the lowest up. The tray's pieces are the smaller ones, so they lie over the table's.
        self.shown = [piece for page in (None, self.page) for piece in self.offered if page_of(piece) == page]
        self._grabs = None
        if self.lift and self.lift.piece not in self.offered:
            self.lift = None
        if self.selected not in self.shown and not self.lift:
            self.selected = None
