"""The stock, as a row of pieces on the canvas."""

from typing import NamedTuple

import pygame

from game.beam.board import Board
from game.beam.drawing import pieces
from game.beam.drawing.art import Art
from game.beam.drawing.geometry import Strip, is_cramped
from game.beam.pieces import WHITE
from game.events import View
from game.host import Box
from game.paint.compositor import Stamp
from game.paint.shapes import polar, rounded_box
from game.paint.surfaces import layer
from game.paint.theme import Theme
from game.paint.tween import mix

_SIDE = 58  # CSS px of a slot, where there is room


class Slot(NamedTuple):
    symbol: str
    is_full: bool
    is_chosen: bool


class Rack:
    def __init__(self, view: View, count: int, strip: Strip, side: int, end: int | None = None) -> None:
        """For so many slots of `side` px. They are centred on the strip, unless they `end` somewhere."""
        self._ratio, self._count, self._side, self._strip = view.ratio, count, side, strip
        self.board_area = strip.board_area
        self._pitch = min(side, ((end or strip.length) - side * 1.2) // max(1, self._count - 1))
        self._span = side + int(self._pitch) * (self._count - 1)
        self._start = end - self._span if end else (strip.length - self._span) // 2
        self._art: Art | None = None

    @staticmethod
    def of(view: View, dealt: Board) -> "Rack":
        side = 2 * max(2, int(min(_SIDE * view.ratio, min(view.pixels) / 5) / 2))
        return Rack(
            view,
            len(dealt.stock),
            Strip.of(view, dealt, side if dealt.stock else 0, is_cramped(dealt, view)),
            side,
        )

    def corner(self, index: int) -> tuple[int, int]:
        return self._strip.corner(self._start + int(self._pitch) * index)

    def box(self, index: int) -> Box:
        """In CSS px."""
        x, y, side = (length / self._ratio for length in (*self.corner(index), self._side))
        return x, y, side, side

    def centres(self, slots: tuple[Slot, ...]) -> list[dict[str, object]]:
        """For the element's state."""
        boxes = map(self.box, range(self._count))
        return [
            {
                "x": x + side / 2,
                "y": y + side / 2,
                "symbol": symbol,
                "placed": not is_full,
                "selected": is_chosen,
            }
            for (x, y, side, _), (symbol, is_full, is_chosen) in zip(boxes, slots, strict=True)
        ]

    def slot_at(self, point: complex) -> int | None:
        def distance(index: int) -> float:
            x, y, side, _ = self.box(index)
            return max(abs(point.real - x - side / 2), abs(point.imag - y - side / 2)) / side

        nearest = min(range(self._count), key=distance, default=None)
        return nearest if nearest is not None and distance(nearest) <= 0.5 else None

    def stamps(self, slots: tuple[Slot, ...], theme: Theme) -> list[Stamp]:
        if not slots:
            return []
        if not self._art or self._art.colours.theme != theme:
            self._art = Art(self._side, theme)
        size = (self._side, self._span) if self._strip.is_beside else (self._span, self._side)
        order = sorted(range(self._count), key=lambda index: (slots[index].is_chosen, slots[index].is_full))
        return [
            Stamp(self._art.get(_shelf, size), *self.corner(0)),
            *(Stamp(self._art.get(_slot, slots[index]), *self.corner(index)) for index in order),
        ]


def _shelf(art: Art, size: tuple[int, int]) -> pygame.Surface:
    colours, shelf, line = art.colours, layer(size), max(1, art.cell // 44)
    shelf.fill(colours.theme.background)
    rounded_box(shelf, colours.edge, shelf.get_rect(), art.cell / 2)
    rounded_box(shelf, colours.plate, shelf.get_rect().inflate(-2 * line, -2 * line), art.cell / 2 - line)
    return shelf


def _slot(art: Art, slot: Slot) -> pygame.Surface:
    pen, colours = art.pen(), art.colours
    if slot.is_chosen:
        pen.disc(colours.light[WHITE], 0.445)
        pen.disc(colours.plate, 0.395)
    if not slot.is_full:
        for degrees in range(0, 360, 30):
            pen.disc(mix(colours.plate, colours.base.shine, 0.75), 0.018, polar(0.33, degrees))
    sprite = pen.finish()
    piece = art.get(pieces.whole, slot.symbol, 1.0 if slot.is_full else 0.16)
    sprite.blit(piece, (0, 0), None, pygame.BLEND_PREMULTIPLIED)
    return sprite
