"""What the player has in front of them. Undo restores none of it."""

from collections.abc import Iterable
from itertools import compress, count
from math import ceil
from operator import is_not
from typing import NamedTuple

from game.jigsaw.cut import Cut
from game.jigsaw.rules import Jigsaw
from game.jigsaw.table.layout import COMPARTMENT, Layout
from game.jigsaw.table.tabletop import Tabletop
from game.jigsaw.table.tray import Strip, contents_of
from game.jigsaw.table.viewport import Viewport
from game.paint.box import Box, around


class Pose(NamedTuple):
    centre: complex
    size: float
    turns: float


class Rest(NamedTuple):
    """Where a piece lies, whatever the camera and the tray's scrolling."""

    is_on_table: bool
    point: complex  # in cells on the table, and in px in the tray
    turns: int


class Lift(NamedTuple):
    """A piece in the air, at the size of a cell."""

    piece: int
    point: complex
    grip: complex = 0j  # the part of the upright piece that is at `point`, in sides from its centre
    place: complex | None = None  # the cell's centre that the keyboard holds it over
    is_by_touch: bool = False

    def pose(self, size: float, turns: float) -> Pose:
        return Pose(self.point - self.grip * size * 1j**turns, size, turns)


class Filter(NamedTuple):
    edges: bool = False
    colour: str = ""
    of_colour: frozenset[int] = frozenset()


class Workspace:
    """Anyone may read its fields, but only its own methods change them."""

    def __init__(self, jigsaw: Jigsaw, cut: Cut, layout: Layout, is_fixed: bool) -> None:
        self.jigsaw, self.cut = jigsaw, cut
        self.is_fixed = is_fixed  # in the campaign no pieces join, and the camera stays still
        self.is_peeking = False  # the whole picture is shown over the table
        self.is_selecting = False  # a tap or a marquee adds to the selection
        self.is_pressed = False  # a finger or a mouse button is down
        self.marquee: Box | None = None  # the frame that is being dragged round some pieces
        self.filter = Filter()  # of the tray
        self.selected: int | None = None  # the piece that a turn, a tap on a slot or Enter acts on
        self.chosen: frozenset[int] = frozenset()  # its group, and all else that is selected with it
        self.lift: Lift | None = None  # the piece in the air
        self.carried: dict[int, complex] = {}  # all that is in the air, in cells from the lifted piece
        self._changed: dict[str, set[int]] = {}
        self._singles_of: Jigsaw | None = None
        self._has_singles = False
        self.viewport = Viewport(layout, is_fixed, jigsaw.shape)
        self._furnish(layout)

    # Where things are

    def rest(self, piece: int) -> Rest | None:
        """None for a piece that the tray's filter hides."""
        point, turns = self.table.at.get(piece), self.jigsaw.pieces[piece].turns
        if point is not None:
            return Rest(True, point, turns)
        point = self.tray.point(piece)
        return None if point is None else Rest(False, point, turns)

    def seen(self, rest: Rest) -> Pose:
        camera = self.viewport.camera
        if rest.is_on_table:
            return Pose(camera.point(rest.point), camera.cell, rest.turns)
        return Pose(rest.point + self.tray.offset, self.tray.size, rest.turns)

    def pose(self, piece: int) -> Pose:
        """Where a piece is, or will be once it has stopped moving."""
        turns, lift, camera = self.jigsaw.pieces[piece].turns, self.lift, self.viewport.camera
        if lift and piece in self.carried:
            held = lift.pose(camera.cell, self.jigsaw.pieces[lift.piece].turns).centre
            centre = held if lift.place is None else camera.point(lift.place)
            return Pose(centre + self.carried[piece] * camera.cell, camera.cell, turns)
        return self.seen(self.rest(piece) or Rest(False, self.tray.box.corner, turns))

    def is_in_view(self, rest: Rest | None) -> bool:
        window = self.viewport.camera.window if rest and rest.is_on_table else self.tray.box
        return rest is not None and window.holds(self.seen(rest).centre)

    def loose_within(self, box: Box) -> list[int]:
        """Those with their centres in this part of the canvas, from the lowest up."""
        camera, is_free = self.viewport.camera, self.jigsaw.is_free
        seen = around((camera.window.clamp(box.corner), camera.window.clamp(box.far_corner)))
        on_table = self.table.within(camera.places(seen)) if seen.width and seen.height else []
        in_tray = (piece for piece in self.tray.near_view() if box.holds(self.pose(piece).centre))
        return [*self.table.stacked(filter(is_free, on_table)), *in_tray]

    @property
    def shown(self) -> list[int]:
        """The loose pieces in view."""
        return [piece for piece in self.loose_within(self.layout.canvas) if self.is_in_view(self.rest(piece))]

    @property
    def is_tray_empty(self) -> bool:
        return len(self.table.at) == len(self.jigsaw.pieces)

    @property
    def has_singles(self) -> bool:
        """Whether a loose piece lies alone on the table."""
        if self._singles_of is not self.jigsaw:  # each frame asks
            self._singles_of, table = self.jigsaw, self.table
            self._has_singles = any(
                piece in table.at and table.is_alone(piece) for piece in reversed(self.jigsaw.loose)
            )
        return self._has_singles

    def take_changed(self, who: str) -> Iterable[int]:
        """The pieces that lie or look otherwise since `who` last asked."""
        changed = self._changed.get(who)
        self._changed[who] = set()
        return range(len(self.jigsaw.pieces)) if changed is None else changed

    # What is in hand

    def select(self, piece: int | None) -> None:
        """The others stay chosen if it is one of them."""
        self.choose(self.chosen if piece in self.chosen else (), piece)

    @property
    def has_several(self) -> bool:
        return self.selected is not None and len(self.chosen) > len(self.jigsaw.group(self.selected))

    def choose(self, pieces: Iterable[int], selected: int | None = None) -> None:
        """Those of them that are loose and on offer, with their groups."""
        jigsaw = self.jigsaw
        chosen: set[int] = set()
        for piece in (*pieces, *(() if selected is None else (selected,))):
            if piece not in chosen and jigsaw.is_free(piece) and self.rest(piece):
                chosen.update(jigsaw.group(piece))
        self._note(chosen ^ self.chosen)
        self.chosen = frozenset(chosen)
        self.selected = selected if selected in chosen else min(chosen, default=None)

    def hold(self, lift: Lift | None) -> None:
        before, self.lift = self.lift, lift
        if (before and before.piece) != (lift and lift.piece):
            self._gather()

    def let_go(self) -> None:
        """What is in the air goes back to where it lay."""
        self.hold(None)

    def set_selecting(self, is_on: bool) -> None:
        self.is_selecting = is_on

    def set_marquee(self, marquee: Box | None) -> None:
        self.marquee = marquee

    def set_pressed(self, is_pressed: bool) -> None:
        self.is_pressed = is_pressed

    def set_peeking(self, is_on: bool) -> None:
        self.is_peeking = is_on

    def offsets(self, lifted: int) -> dict[int, complex]:
        """Pieces from the table keep their places round the lifted one; those from the tray form rows."""
        at = self.table.at
        pieces = sorted(self.chosen if lifted in self.chosen else self.jigsaw.group(lifted))
        on_table = [piece for piece in pieces if piece in at]
        in_tray = sorted((piece for piece in pieces if piece not in at), key=lambda piece: piece != lifted)
        places = {piece: at[piece] for piece in on_table}
        start = around(places.values()).far_corner + COMPARTMENT if places else 0j
        for number, piece in enumerate(in_tray):
            row, col = divmod(number, ceil(len(in_tray) ** 0.5))
            places[piece] = start + complex(col, -row) * COMPARTMENT
        return {piece: place - places[lifted] for piece, place in places.items()}

    def _gather(self) -> None:
        self._note(self.carried)
        self.carried = self.offsets(self.lift.piece) if self.lift else {}
        self._note(self.carried)

    # Changes

    def show(self, jigsaw: Jigsaw) -> None:
        before, self.jigsaw, self.is_peeking = self.jigsaw, jigsaw, False
        changed = set(compress(count(), map(is_not, before.pieces, jigsaw.pieces)))
        if before.groups is not jigsaw.groups:
            some, others = sorted((before.groups, jigsaw.groups), key=len)
            regrouped = map(is_not, some, others) if some else (len(group) > 1 for group in others)
            changed.update(compress(count(), regrouped))
        self._note(self.table.show(jigsaw, changed))
        self._note(self.tray.show(jigsaw, changed))
        self._review()

    def recut(self, cut: Cut) -> None:
        self.cut = cut

    def sift(self, by: Filter) -> None:
        self.filter, everything = by, set(range(len(self.jigsaw.pieces)))
        self.tray.show(self.jigsaw, everything)
        if isinstance(self.tray, Strip):
            self.tray.scroll_to(0)
        self._note(everything.difference(self.table.at))
        self._review()

    def resize(self, layout: Layout) -> None:
        if layout == self.layout:
            return
        first, was_fitted = next(iter(self.tray.near_view()), None), self.viewport.is_fitted
        self.viewport.resize(layout)
        self._furnish(layout)
        if was_fitted:
            self.fit_view()
        if isinstance(self.tray, Strip) and first is not None:
            self.tray.scroll_to(self.tray.furthest)
            self.tray.reveal(first)
        if self.lift:
            self.lift = self.lift._replace(point=layout.canvas.clamp(self.lift.point))

    def turn_page(self, step: int) -> None:
        """Of the tray. A piece that was selected there may leave the view, so it is let go."""
        self.let_go()
        if isinstance(self.tray, Strip):
            self.tray.turn_page(step)
        if self.selected not in self.table.at:
            self.select(None)

    def fit_view(self) -> None:
        self.viewport.fit(at for piece, at in self.table.at.items() if self.jigsaw.is_free(piece))

    def reveal(self, piece: int) -> None:
        if self.rest(piece) is None:
            self.sift(Filter())
        if piece in self.table.at:
            self.viewport.bring_into_view(self.table.at[piece])
        elif isinstance(self.tray, Strip):
            self.tray.reveal(piece)

    def _furnish(self, layout: Layout) -> None:
        self.layout = layout
        self.table = Tabletop(self.jigsaw, self.viewport.camera.world)
        self.tray = contents_of(layout.tray, layout.ratio, self._admits)
        self.tray.show(self.jigsaw, set(range(len(self.jigsaw.pieces))))
        self._changed.clear()

    def _admits(self, piece: int) -> bool:
        edges, colour, of_colour = self.filter
        return (not edges or self.jigsaw.is_edge(piece)) and (not colour or piece in of_colour)

    def _review(self) -> None:
        """A filter ends with its last piece, and what has locked or is hidden leaves the hand."""
        if self.filter != Filter() and not self.tray.order:
            self.sift(Filter())
        self.choose(self.chosen, self.selected)
        if self.lift:
            self.lift = self.lift if self.lift.piece in self.chosen else None
            self._gather()

    def _note(self, pieces: Iterable[int]) -> None:
        pieces = set(pieces)
        for changed in self._changed.values():
            changed |= pieces
