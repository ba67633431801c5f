"""Draws the workspace. A frame in which one piece moves touches that piece alone."""

from collections.abc import Callable, Iterable

from pygame import Rect, Surface

from game.host import NEXT_FRAME
from game.jigsaw.drawing import effects, overlays
from game.jigsaw.drawing.backdrop import Ground, in_pixels
from game.jigsaw.drawing.effects import Effect
from game.jigsaw.drawing.flights import Flights
from game.jigsaw.drawing.hint import highlight, outlined
from game.jigsaw.drawing.motion import GLIDE_SECONDS
from game.jigsaw.drawing.sprite_cache import SpriteCache
from game.jigsaw.drawing.table_view import TableView
from game.jigsaw.drawing.tray_view import TrayView
from game.jigsaw.table.workspace import Rest, Workspace
from game.paint.artwork import Artwork
from game.paint.box import around, square
from game.paint.compositor import Compositor, Stamp
from game.play.context import Context

_DEAL_SECONDS, _MOST_DEALT = 0.25, 60
# Of a frame, for drawing sharp what is still a draft: while something moves or is about to, and at rest.
_BUSY_SECONDS, _IDLE_SECONDS = 0.003, 0.010
_GLINT = (255, 250, 225)


class Renderer:
    """For one deal, picture, cut and theme, at one size of canvas."""

    def __init__(self, context: Context, workspace: Workspace, artwork: Artwork, ground: Ground) -> None:
        self._workspace, self._artwork = workspace, artwork
        self._theme = ground.material.marks(context.theme)
        self._animated, self._stopwatch = not context.view.reduced_motion, context.time_and_chance.stopwatch
        layout, camera = workspace.layout, workspace.viewport.camera
        self._ratio, cache = layout.ratio, SpriteCache(workspace, artwork, self._theme)
        if workspace.is_fixed:  # there a piece may overhang the tray
            ground = ground._replace(tray=camera.places(layout.tray.box.inset(-3)))
        else:
            ground = ground._replace(world=camera.world)
        self._table = TableView(workspace, cache, ground, artwork)
        self._tray = TrayView(workspace, cache, ground.material)
        self._flights = Flights(workspace, cache, self._animated)
        self._compositor = Compositor()
        workspace.take_changed("renderer")
        self._jigsaw, self._scroll = workspace.jigsaw, workspace.tray.scroll
        self._rests = [workspace.rest(piece) for piece in range(len(workspace.jigsaw.pieces))]
        self._layers: dict[str, tuple[object, list[Stamp]]] = {}
        self._still: list[Stamp] = []
        self._effects: list[Effect] = []
        self._hint: Effect | None = None
        self._changes, self._is_ready, self._now = 0, False, 0.0

    @property
    def turning(self) -> bool:
        return self._flights.turning

    @property
    def is_sharp(self) -> bool:
        return self._table.is_complete

    def update(self, now: float) -> float | None:
        """The seconds until the picture next changes by itself."""
        workspace, has_moved = self._workspace, self._follow(now)
        self._effects = [effect for effect in self._effects if now < effect.end]
        if self._hint and now >= self._hint.end:
            self._hint = None
        is_lively = (
            self._flights.glides or self._effects or self._tray.lag(now) or (self._hint and self._animated)
        )
        is_scrolling, self._scroll = workspace.tray.scroll != self._scroll, workspace.tray.scroll
        is_busy = has_moved or is_scrolling or workspace.lift or workspace.is_pressed
        has_time = self._timer(_BUSY_SECONDS if is_busy else _IDLE_SECONDS)
        self._is_ready &= not (has_moved or is_scrolling)
        if not self._table.catch_up(has_time) or is_lively:
            return NEXT_FRAME
        if not (self._is_ready or workspace.is_fixed or workspace.lift or workspace.marquee):
            if has_moved or is_scrolling:
                return _BUSY_SECONDS * 40  # to see whether it has stopped
            self._is_ready = self._tray.prepare(has_time) and self._table.prepare(has_time)
            if not self._is_ready:
                return NEXT_FRAME
        return self._hint.end - now if self._hint else None

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        workspace, table, now = self._workspace, self._table, self._now
        moving = self._flights.stamps(surface.get_rect(), now)
        for effect in (*self._effects, self._hint):
            moving += effect.at(now) if effect else []
        moving += overlays.marquee(workspace.marquee, self._theme, self._ratio) if workspace.marquee else []

        def paint_floor(area: Rect) -> None:
            table.paint(surface, area)
            if not workspace.is_fixed:
                self._tray.paint(surface, area)

        damage, table.damage = [surface.get_rect()] if everything else table.damage, []
        return self._compositor.paint_over(surface, paint_floor, damage, moving, self._lay_still())

    def deal(self, now: float) -> None:
        """The pieces pop into view one after another, unless there are too many."""
        shown = list(filter(self._workspace.table.is_alone, self._workspace.shown))
        pieces = (
            sorted(shown, key=lambda piece: self._workspace.jigsaw.pieces[piece].spot)
            if len(shown) <= _MOST_DEALT
            else []
        )
        for number, piece in enumerate(pieces):
            self._flights.pop_in(piece, now + _DEAL_SECONDS * number / len(pieces))

    def slide_tray(self, distance: float, now: float) -> None:
        if self._animated:
            self._tray.slide(distance, now)

    def celebrate(self, pieces: Iterable[int], middle: int, is_lock: bool, now: float) -> None:
        """A glint on pieces that have joined or locked, and for a lock, sparks."""
        self._follow(now)
        if not self._animated:
            return
        ratio, pose = self._ratio, self._workspace.pose(middle)
        start = now + GLIDE_SECONDS / 2 if is_lock else now
        near = in_pixels(square(pose.centre, pose.size / 2), ratio)
        reach = (16 + pose.size / 5) * ratio * (1 if is_lock else 0.6)
        self._effects += [
            effects.flash(
                start, outlined(self._workspace, pieces, middle, pose, _GLINT), pose.centre * ratio
            ),
            effects.sparks(start, near, 14 if is_lock else 5, reach, self._theme, ratio),
        ]

    def show_hint(self, piece: int, now: float) -> None:
        self._follow(now)
        self._hint = highlight(now, self._workspace, piece, self._theme, self._animated)

    def _timer(self, seconds: float) -> Callable[[], bool]:
        end = self._stopwatch() + seconds
        return lambda: self._stopwatch() < end

    def _follow(self, now: float) -> bool:
        """Takes in what has changed in the workspace, and says whether anything has."""
        workspace, table, flights, self._now = self._workspace, self._table, self._flights, now
        if has_panned := table.follow():
            self._effects, self._hint = [], None
        was = {piece: self._rests[piece] for piece in workspace.take_changed("renderer")}
        for piece in was:
            self._rests[piece] = workspace.rest(piece)
        flying = list(flights.glides)
        flights.follow(was, self._jigsaw, now)
        flights.advance(now)
        self._jigsaw = workspace.jigsaw
        if was or flying != list(flights.glides) or (flying and not table.hidden):
            before, table.hidden = table.hidden, flights.aloft
            self._touch(was.get(piece, self._rests[piece]) for piece in (was.keys() | table.hidden) - before)
            self._touch(self._rests[piece] for piece in (was.keys() | before) - table.hidden)
            self._changes += 1
            return True
        return has_panned

    def _touch(self, rests: Iterable[Rest | None]) -> None:
        places = [rest.point for rest in rests if rest and rest.is_on_table]
        for part in ([place] for place in places) if len(places) < 6 else [places]:
            self._table.touch(around(part))

    def _lay_still(self) -> list[Stamp]:
        workspace, artwork, lid = self._workspace, self._artwork, self._workspace.layout.lid
        makers: dict[str, tuple[object, Callable[[], list[Stamp]]]] = {
            "peek": (
                workspace.is_peeking and workspace.viewport.camera,
                lambda: overlays.peek(workspace, artwork) if workspace.is_peeking else [],
            ),
            "lid": (
                lid,
                lambda: [overlays.lid(lid, artwork, self._ratio)] if lid else [],
            ),
            "tray": (
                (self._changes, workspace.tray.scroll, self._tray.lag(self._now)),
                lambda: self._tray.stamps(self._table.hidden, self._now),
            ),
        }
        for name, (made_for, make) in makers.items():
            if name not in self._layers or self._layers[name][0] != made_for:
                self._layers[name] = made_for, make()
                self._still = [each for _, stamps in self._layers.values() for each in stamps]
        return self._still
