"""Paints marks. Shapes are rendered from SVG, so that they are smooth at any density."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.hosts.window.panel.marks import Icon, Look, Mark, Plate, Poster, Small, Text
from game.hosts.window.pictures import Gallery, decode
from game.paint.icons import ICONS
from game.paint.theme import NIGHT, Colour, hex_colour


def _ink(colour: Colour | None) -> str:
    return hex_colour(colour) if colour else "none"


@lru_cache(maxsize=256)
def _svg(size: tuple[int, int], units: tuple[int, int], content: str) -> Surface:
    head = f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {units[0]} {units[1]}">'
    return decode(f"{head}{content}</svg>".encode())


def _path(name: str, colour: Colour, fill: Colour | None = None) -> str:
    stroke = f'stroke="{_ink(colour)}" stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{ICONS[name]}" fill="{_ink(fill)}" {stroke}/>'


def app_icon() -> Surface:
    tile = f'<rect width="30" height="30" rx="7" fill="{_ink(NIGHT.background)}"/>'
    return _svg(
        (128, 128), (30, 30), f'{tile}<g transform="translate(5 2.5)">{_path("beam", NIGHT.gold)}</g>'
    )


class Pen:
    def __init__(self, look: Look, gallery: Gallery) -> None:
        self._look = look
        self.thumbnails: dict[str, Surface] = {}
        self._poster = lru_cache(maxsize=4)(gallery.poster)

    def pixels(self, box: FRect) -> Rect:
        left, top, right, bottom = (
            round(edge * self._look.fonts.density) for edge in (*box.topleft, *box.bottomright)
        )
        return Rect(left, top, right - left, bottom - top)

    def draw(self, surface: Surface, marks: Iterable[Mark], scroll: float = 0, opacity: float = 1) -> None:
        for mark in marks:
            area = self.pixels(mark.box).move(0, -round(scroll * self._look.fonts.density))
            if area.w <= 0 or area.h <= 0 or not area.colliderect(surface.get_clip()):
                continue
            image = self._image(mark, area.size)
            align = mark.align if isinstance(mark, Text) else 0.5
            image.set_alpha(round(255 * opacity))
            surface.blit(
                image, (area.x + round((area.w - image.width) * align), area.centery - image.height // 2)
            )

    def _image(self, mark: Mark, size: tuple[int, int]) -> Surface:
        match mark:
            case Text(box, text, face, colour):
                return self._look.fonts.render(text, face, colour, box.w)
            case Icon(_, name, colour, fill):
                return _svg((size[1], size[1]), (24, 24), _path(name, colour, fill))
            case Plate():
                return self._plate(mark, size)
            case Poster():
                return self._framed_poster(mark, size)
            case Small(box, name, fills):
                image = Surface(size, pygame.SRCALPHA)
                image.fill((0, 0, 0, 0) if fills else self._look.palette.background)
                if small := self.thumbnails.get(name):
                    scale = (max if fills else min)(size[0] / small.width, size[1] / small.height)
                    small = pygame.transform.smoothscale_by(small, scale + 1e-6)
                    image.blit(small, small.get_rect(center=image.get_rect().center))
                return self._rounded(image, box)

    def _plate(self, plate: Plate, size: tuple[int, int]) -> Surface:
        density = self._look.fonts.density
        stroke = max(1, round(plate.stroke * density)) if plate.border else 0
        place = f'x="{stroke / 2}" y="{stroke / 2}" width="{size[0] - stroke}" height="{size[1] - stroke}"'
        paint = f'fill="{_ink(plate.fill)}" stroke="{_ink(plate.border)}" stroke-width="{stroke}"'
        return _svg(size, size, f'<rect {place} rx="{plate.radius * density}" {paint}/>')

    def _framed_poster(self, poster: Poster, size: tuple[int, int]) -> Surface:
        side = min(size)
        image = Surface(size, pygame.SRCALPHA)
        image.fill(NIGHT.background)
        picture = self._poster(poster.game, side)
        picture = picture or _svg((side // 2, side // 2), (24, 24), _path("play", NIGHT.gold))
        image.blit(picture, picture.get_rect(center=image.get_rect().center))
        return self._rounded(image, poster.box)

    def _rounded(self, image: Surface, box: FRect) -> Surface:
        corners = self._plate(Plate(box, (255, 255, 255), radius=10), image.size)
        image.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
        return image
