"""Draws the desk. A frame in which one piece moves touches that piece alone."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.jigsaw import effects
from game.jigsaw.arrangement import Pose
from game.jigsaw.artwork import Artwork
from game.jigsaw.backdrop import in_pixels, paint_backdrop, part_of_board
from game.jigsaw.desk import Desk
from game.jigsaw.effects import Effect
from game.jigsaw.layout import Layout, square
from game.jigsaw.sprites import Look, Sprite, draw_piece, draw_socket, transformed
from game.jigsaw.stage import Image, Stage, centred, image
from game.paint import ease_out, glow, layer
from game.theme import Theme

_HINT_SECONDS = 2.0
_GLIDE_SECONDS = 0.17
_RESTING, _SELECTED, _LIFTED = 2.0, 3.5, 9.0  # heights above the table, in CSS px
_SMOOTH_SIDE = 160  # device px; a larger sprite in motion is not filtered, which would cost it the frame rate


class _Glide(NamedTuple):
    source: Pose
    start: float


class Renderer:
    """For one deal, picture, cut and theme, at one size of canvas."""

    def __init__(self, desk: Desk, artwork: Artwork, theme: Theme, animated: bool) -> None:
        self._desk, self._artwork, self._theme, self._animated = desk, artwork, theme, animated
        self._ratio = desk.layout.ratio
        self._stage = Stage()
        self._backdrop: tuple[Layout, Surface] | None = None
        self._whole: Image | None = None
        self._sprites: dict[Look, Sprite] = {}
        self._cross = effects.cross_badge(theme, self._ratio)
        self._still: list[Image] = []
        self._still_for: object = None
        self._poses: dict[int, Pose] = {}  # where each piece on screen was last drawn
        self._targets: dict[int, Pose] = {}
        self._glides: dict[int, _Glide] = {}
        self._effects: list[Effect] = []
        self._hint: Effect | None = None
        self._seen: object = None
        self._layout = desk.layout
        self._now = 0.0

    @property
    def turning(self) -> bool:
        return any(glide.source.turns != self._targets[piece].turns for piece, glide in self._glides.items())

    def update(self, now: float) -> float | None:
        """The seconds until the picture next changes by itself."""
        desk, self._now = self._desk, now
        if desk.layout is not self._layout:
            self._layout, self._whole = desk.layout, None
            self._poses, self._glides, self._effects, self._hint = {}, {}, [], None
        seen = desk.shown, desk.arrangement, desk.lift and (desk.lift.piece, desk.lift.slot)
        if seen != self._seen:
            self._seen = seen
            self._retarget()
        self._glides = {p: glide for p, glide in self._glides.items() if now < glide.start + _GLIDE_SECONDS}
        self._effects = [effect for effect in self._effects if now < effect.start + effect.seconds]
        if self._hint and now >= self._hint.start + _HINT_SECONDS:
            self._hint = None
        if self._glides or self._effects or (self._hint and self._animated):
            return 0.0
        return self._hint.start + _HINT_SECONDS - now if self._hint else None

    def draw(self, surface: Surface, everything: bool) -> list[Rect]:
        desk = self._desk
        if self._backdrop is None or self._backdrop[0] is not desk.layout:
            self._backdrop = desk.layout, layer(surface.size)
            paint_backdrop(self._backdrop[1], desk.layout, self._theme, self._artwork)
        aloft = [
            *self._glides,
            *([desk.lift.piece] if desk.lift and desk.lift.piece not in self._glides else []),
        ]
        aloft.sort(key=lambda piece: piece == desk.selected)
        still_for = self._seen, desk.selected, desk.peeking, aloft
        if still_for != self._still_for:
            self._still_for, self._still = still_for, self._lay_still(aloft, self._backdrop[1])
        moving = [self._in_flight(piece) for piece in aloft]
        for start, seconds, images in (*self._effects, *filter(None, [self._hint])):
            if self._now >= start:
                moving += images((self._now - start) / seconds)
        return self._stage.paint(surface, self._backdrop[1], self._still, moving, everything)

    def deal(self, now: float) -> None:
        """The pieces pop into the tray one after another."""
        self.update(now)
        for piece in self._desk.shown if self._animated else ():
            pose, tray = self._targets[piece], self._layout.tray
            delay = 0.25 * (self._desk.jigsaw.pieces[piece].spot.bay % tray.bays) / tray.bays
            self._glides[piece] = _Glide(pose._replace(size=pose.size / 20), now + delay)

    def celebrate_lock(self, piece: int, now: float) -> None:
        if self._animated:
            ratio, (centre, size, _) = self._ratio, self._desk.pose(piece)
            socket = draw_socket(Look(piece, round(size * ratio)), self._desk.cut, (255, 250, 225), ratio)
            around, landing = in_pixels(square(centre, size / 2), ratio), now + _GLIDE_SECONDS / 2
            self._effects += [
                effects.flash(landing, socket, centre * ratio),
                effects.sparks(landing, around, 14, (16 + size / 5) * ratio, self._theme, ratio),
            ]

    def show_hint(self, piece: int, now: float) -> None:
        self.update(now)
        desk, ratio, gold = self._desk, self._ratio, self._theme.gold
        (centre, size, turns), cell = desk.pose(piece), desk.layout.cell
        slot = desk.layout.point(desk.jigsaw.centre(piece))
        on_piece = draw_socket(Look(piece, round(size * ratio), int(turns)), desk.cut, gold, ratio)
        on_slot = draw_socket(Look(piece, round(cell * ratio)), desk.cut, gold, ratio)
        dot = glow(5 * ratio, gold, 3)
        arrow = effects.turn_badge(4 - int(turns), ratio) if turns else None
        arrow_at = desk.layout.canvas.inset(16).clamp(centre + (size / 2 + 10) * (1 - 1j)) * ratio

        def images(progress: float) -> list[Image]:
            progress = progress if self._animated else 0.5
            opacity = effects.pulse(progress)
            shown = [image(on_slot.surface, slot * ratio - on_slot.anchor, opacity)]
            # Once the piece is picked up, only the slot matters.
            if piece in desk.shown and desk.pose(piece) == (centre, size, turns):
                shown.append(image(on_piece.surface, centre * ratio - on_piece.anchor, opacity))
                shown += effects.trail(centre * ratio, slot * ratio, dot, 16 * ratio, progress * 5)
                shown += [centred(arrow, arrow_at, opacity * 2)] if arrow else []
            return shown

        self._hint = Effect(now, _HINT_SECONDS, images)

    def _retarget(self) -> None:
        """Each piece that is now elsewhere glides there from where it was last drawn."""
        desk = self._desk
        locked = [index for index, piece in enumerate(desk.jigsaw.pieces) if piece.fit == "locked"]
        lifted = [desk.lift.piece] if desk.lift else []
        targets = {piece: desk.pose(piece) for piece in (*locked, *desk.shown, *lifted)}
        for piece, target in targets.items():
            drawn = self._poses.get(piece, target)
            if self._animated and drawn != target and self._targets.get(piece) != target:
                short_way = (drawn.turns - target.turns + 3) % 4 - 3  # clockwise, unless it is an undo
                short_way += 4 if short_way < -2.5 else 0
                self._glides[piece] = _Glide(drawn._replace(turns=target.turns + short_way), self._now)
        self._targets = targets
        self._poses = {piece: self._poses.get(piece, target) for piece, target in targets.items()}
        self._glides = {piece: glide for piece, glide in self._glides.items() if piece in targets}

    def _lay_still(self, aloft: list[int], backdrop: Surface) -> list[Image]:
        desk, layout, ratio = self._desk, self._layout, self._ratio
        known, self._sprites = self._sprites, {}
        on_table: list[Image] = []
        in_tray: list[Image] = []
        near = layout.table.inset(-layout.cell)
        for piece, pose in self._targets.items():
            images = on_table if desk.arrangement.page(piece) is None else in_tray
            look = self._look(piece)
            if piece in aloft:
                self._sprites[look] = known.get(look) or self._sprite(look)
            elif images is in_tray or near.holds(pose.centre):
                sprite = self._sprites[look] = known.get(look) or self._sprite(look)
                self._poses[piece] = pose
                images.append(image(sprite.surface, pose.centre * ratio - sprite.anchor))
                if desk.jigsaw.pieces[piece].fit == "wrong":
                    images.append(
                        centred(self._cross, (pose.centre + (pose.size / 2 - 6) * (1 - 1j)) * ratio)
                    )
        if desk.selected is not None:  # it is about to be lifted, or to be put down again
            self._sprites |= {
                look: sprite
                for look, sprite in known.items()
                if look.piece == desk.selected and look.turns == self._targets[look.piece].turns
            }
        if desk.peeking:
            on_table.append(self._whole_picture())
        if layout.zoom > 1:
            on_table.append(self._tray_cover(backdrop))
        return on_table + in_tray

    def _whole_picture(self) -> Image:
        if self._whole is None:
            area = in_pixels(self._layout.board, self._ratio).clip(in_pixels(self._layout.table, self._ratio))
            self._whole = Image(part_of_board(area, self._layout, self._artwork), *area.topleft)
        return self._whole

    def _tray_cover(self, backdrop: Surface) -> Image:
        """A zoomed board slides under the tray."""
        table, area = in_pixels(self._layout.table, self._ratio), backdrop.get_rect()
        below = self._layout.table.height < self._layout.canvas.height
        area = area.move((0, table.bottom) if below else (table.right, 0)).clip(area)
        return Image(backdrop.subsurface(area), *area.topleft)

    def _look(self, piece: int) -> Look:
        desk, theme = self._desk, self._theme
        fit, (_, size, turns) = desk.jigsaw.pieces[piece].fit, self._targets[piece]
        look = Look(piece, round(size * self._ratio), int(turns))
        if desk.lift and desk.lift.piece == piece:
            return look._replace(height=_LIFTED, rim=None if desk.lift.slot is None else theme.gold)
        if piece == desk.selected:
            return look._replace(height=_SELECTED, rim=theme.danger if fit == "wrong" else theme.gold)
        return look if fit == "locked" else look._replace(height=_RESTING)

    def _sprite(self, look: Look) -> Sprite:
        return draw_piece(look, self._desk.cut, self._artwork, self._ratio, self._theme)

    def _in_flight(self, piece: int) -> Image:
        lift, target = self._desk.lift, self._targets[piece]
        pose = target
        if glide := self._glides.get(piece):
            eased = ease_out((self._now - glide.start) / _GLIDE_SECONDS)
            (centre, size, turns), left = glide.source, 1 - eased
            pose = Pose(
                target.centre + (centre - target.centre) * left,
                target.size + (size - target.size) * left,
                target.turns + (turns - target.turns) * left,
            )
        if lift and lift.piece == piece and lift.slot is None:
            pose = lift.pose(pose.size, pose.turns)
        self._poses[piece] = pose
        smooth = pose.size * self._ratio < _SMOOTH_SIDE and len(self._glides) < 5
        sprite = transformed(
            self._sprites[self._look(piece)], pose.size / target.size, pose.turns - target.turns, smooth
        )
        return image(sprite.surface, pose.centre * self._ratio - sprite.anchor)
