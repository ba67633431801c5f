"""Draws the workspace. A frame in which one piece moves touches that piece alone."""

from pygame import Rect, Surface

from game.host import NEXT_FRAME
from game.jigsaw.drawing import effects
from game.jigsaw.drawing.artwork import Artwork
from game.jigsaw.drawing.backdrop import in_pixels, paint_backdrop, part_of_board
from game.jigsaw.drawing.effects import Effect
from game.jigsaw.drawing.hint import highlight
from game.jigsaw.drawing.motion import GLIDE_SECONDS, Motion
from game.jigsaw.drawing.sprites import Look, Sprite, draw_piece, draw_socket, transformed
from game.jigsaw.play.layout import square
from game.jigsaw.play.workspace import Workspace
from game.paint import layer
from game.paint.compositor import Compositor, Stamp, centred, stamp
from game.paint.theme import Theme

_RESTING, _SELECTED, _LIFTED = 2.0, 3.5, 9.0  # heights above the table, in CSS px
_DEAL_SECONDS = 0.25
# Filtering larger sprites in motion (device px), or more of them, would cost the frame rate.
_SMOOTH_SIDE, _SMOOTH_COUNT = 160, 4


class Renderer:
    """For one deal, picture, cut and theme, at one size of canvas."""

    def __init__(
        self, workspace: Workspace, artwork: Artwork, theme: Theme, animated: bool, has_guide: bool = True
    ) -> None:
        self._workspace, self._artwork, self._theme, self._animated = workspace, artwork, theme, animated
        self._has_guide = has_guide
        self._ratio = workspace.layout.ratio
        self._compositor = Compositor()
        self._backdrop: Surface | None = None
        self._whole: Stamp | None = None
        self._sprites: dict[Look, Sprite] = {}
        self._cross = effects.cross_badge(theme, self._ratio)
        self._still: list[Stamp] = []
        self._still_for: object = None
        self._motion = Motion(animated)
        self._effects: list[Effect] = []
        self._hint: Effect | None = None
        self._seen: object = None
        self._layout = workspace.layout
        self._now = 0.0

    @property
    def turning(self) -> bool:
        return self._motion.turning

    def update(self, now: float) -> float | None:
        """The seconds until the picture next changes by itself."""
        workspace, self._now = self._workspace, now
        if workspace.layout is not self._layout:  # a zoom or a pan, which everything follows at once
            self._layout, self._motion = workspace.layout, Motion(self._animated)
            self._backdrop = self._whole = self._hint = None
            self._effects = []
        seen = (
            workspace.shown,
            workspace.arrangement,
            workspace.lift and (workspace.lift.piece, workspace.lift.slot),
        )
        if seen != self._seen:
            self._seen = seen
            locked = [index for index, piece in enumerate(workspace.jigsaw.pieces) if piece.fit == "locked"]
            on_screen = (*locked, *workspace.shown, *([workspace.lift.piece] if workspace.lift else []))
            self._motion.aim({piece: workspace.pose(piece) for piece in on_screen}, now)
        self._motion.advance(now)
        self._effects = [effect for effect in self._effects if now < effect.end]
        if self._hint and now >= self._hint.end:
            self._hint = None
        if self._motion.glides or self._effects or (self._hint and self._animated):
            return NEXT_FRAME
        return self._hint.end - now if self._hint else None

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        workspace = self._workspace
        if self._backdrop is None:
            self._backdrop = layer(surface.size)
            paint_backdrop(self._backdrop, workspace.layout, self._theme, self._artwork, self._has_guide)
        aloft = {*self._motion.glides, *([workspace.lift.piece] if workspace.lift else [])}
        still_for = self._seen, workspace.selected, workspace.peeking, aloft
        if still_for != self._still_for:
            self._still_for, self._still = still_for, self._lay_still(aloft, self._backdrop)
        moving = [
            self._in_flight(piece) for piece in sorted(aloft, key=lambda piece: piece == workspace.selected)
        ]
        for effect in (*self._effects, self._hint):
            moving += effect.at(self._now) if effect else []
        floor = Stamp(self._backdrop, 0, 0)
        return self._compositor.paint(surface, everything, self._theme.background, floor, moving, self._still)

    def deal(self, now: float) -> None:
        """The pieces pop into the tray one after another."""
        self.update(now)
        compartments = self._layout.tray.compartments
        for piece, pose in self._motion.targets.items():
            delay = (
                _DEAL_SECONDS
                * (self._workspace.jigsaw.pieces[piece].spot.compartment % compartments)
                / compartments
            )
            self._motion.glide(piece, pose._replace(size=pose.size / 20), now + delay)

    def celebrate_lock(self, piece: int, now: float) -> None:
        if self._animated:
            ratio, (centre, size, _) = self._ratio, self._workspace.pose(piece)
            socket = draw_socket(
                Look(piece, round(size * ratio)), self._workspace.cut, (255, 250, 225), ratio
            )
            around, landing = in_pixels(square(centre, size / 2), ratio), now + GLIDE_SECONDS / 2
            self._effects += [
                effects.flash(landing, socket, centre * ratio),
                effects.sparks(landing, around, 14, (16 + size / 5) * ratio, self._theme, ratio),
            ]

    def show_hint(self, piece: int, now: float) -> None:
        self.update(now)
        self._hint = highlight(now, self._workspace, piece, self._theme, self._animated)

    def _lay_still(self, aloft: set[int], backdrop: Surface) -> list[Stamp]:
        workspace, layout, ratio, targets = self._workspace, self._layout, self._ratio, self._motion.targets
        self._stock_sprites(aloft)
        on_table: list[Stamp] = []
        in_tray: list[Stamp] = []
        for piece, pose in targets.items():
            if piece not in aloft and (sprite := self._sprites.get(self._look(piece))):
                self._motion.drawn[piece] = pose
                stamps = on_table if workspace.arrangement.page(piece) is None else in_tray
                stamps.append(stamp(sprite.surface, pose.centre * ratio - sprite.anchor))
                if workspace.jigsaw.pieces[piece].fit == "wrong":
                    corner = pose.centre + (pose.size / 2 - 6) * (1 - 1j)
                    stamps.append(centred(self._cross, corner * ratio))
        if workspace.peeking:
            on_table.append(self._whole_picture())
        if layout.zoom > 1:
            on_table.append(self._tray_cover(backdrop))
        return on_table + in_tray

    def _stock_sprites(self, aloft: set[int]) -> None:
        """Keep the sprites that are in view and no others, so that memory is bounded by the canvas."""
        workspace, known = self._workspace, self._sprites
        near = self._layout.canvas.inset(-self._layout.cell)
        in_view = (
            piece for piece, pose in self._motion.targets.items() if piece in aloft or near.holds(pose.centre)
        )
        self._sprites = {
            look: known.get(look) or draw_piece(look, workspace.cut, self._artwork, self._ratio, self._theme)
            for look in map(self._look, in_view)
        }

    def _whole_picture(self) -> Stamp:
        if self._whole is None:
            area = in_pixels(self._layout.board, self._ratio).clip(in_pixels(self._layout.table, self._ratio))
            self._whole = Stamp(part_of_board(area, self._layout, self._artwork), *area.topleft)
        return self._whole

    def _tray_cover(self, backdrop: Surface) -> Stamp:
        """A zoomed board slides under the tray."""
        table, area = in_pixels(self._layout.table, self._ratio), backdrop.get_rect()
        below = self._layout.table.height < self._layout.canvas.height
        area = area.move((0, table.bottom) if below else (table.right, 0)).clip(area)
        return Stamp(backdrop.subsurface(area), *area.topleft)

    def _look(self, piece: int) -> Look:
        workspace, theme = self._workspace, self._theme
        fit, (_, size, turns) = workspace.jigsaw.pieces[piece].fit, self._motion.targets[piece]
        look = Look(piece, round(size * self._ratio), int(turns))
        if workspace.lift and workspace.lift.piece == piece:
            return look._replace(height=_LIFTED, rim=None if workspace.lift.slot is None else theme.gold)
        if piece == workspace.selected:
            return look._replace(height=_SELECTED, rim=theme.danger if fit == "wrong" else theme.gold)
        return look if fit == "locked" else look._replace(height=_RESTING)

    def _in_flight(self, piece: int) -> Stamp:
        lift, motion = self._workspace.lift, self._motion
        pose, target = motion.pose(piece, self._now), motion.targets[piece]
        if lift and lift.piece == piece and lift.slot is None:
            pose = lift.pose(pose.size, pose.turns)
        motion.drawn[piece] = pose
        smooth = pose.size * self._ratio < _SMOOTH_SIDE and len(motion.glides) <= _SMOOTH_COUNT
        sprite = self._sprites[self._look(piece)]
        sprite = transformed(sprite, pose.size / target.size, pose.turns - target.turns, smooth)
        return stamp(sprite.surface, pose.centre * self._ratio - sprite.anchor)
