"""The look of each kind of piece: a base that the light passes over, and a top that it passes under."""

import math
from collections.abc import Callable
from itertools import pairwise

import pygame

from game.beam.drawing.art import Art
from game.beam.drawing.colours import INK, PAPER, Colours, Material, material, spectrum
from game.beam.pieces import BLUE, GREEN, PIECES, RED, WHITE, primaries
from game.paint.shapes import Pen, polar
from game.paint.surfaces import faded, layer
from game.paint.theme import Colour
from game.paint.tween import mix

_SILVER = (222, 228, 250)


def emblem(pen: Pen, primary: int, colour: Colour, radius: float, at: tuple[float, float] = (0, 0)) -> None:
    """Each primary has a shape, so that nobody has to tell the colours apart."""
    x, y = at
    if primary == RED:
        corners = (polar(radius * 1.25, degrees) for degrees in (90, 210, 330))
        pen.polygon(colour, [(x + dx, y + dy + radius * 0.2) for dx, dy in corners])
    elif primary == GREEN:
        pen.disc(colour, radius * 0.95, at)
    elif primary == BLUE:
        pen.box(colour, (radius * 1.7, radius * 1.7), radius * 0.2, at)


def turntable(art: Art) -> pygame.Surface:
    """Round bases turn and square ones do not."""
    pen, (shade, body, shine) = art.pen(), art.colours.base
    pen.disc(shine, 0.385, (0, -0.008))
    pen.disc(shade, 0.385, (0, 0.012))
    pen.disc(body, 0.372)
    pen.disc(mix(body, shade, 0.75), 0.292)
    pen.disc(mix(body, shade, 0.2), 0.28, (0, 0.008))
    for degrees in range(0, 360, 45):
        pen.disc(mix(body, art.colours.theme.grid, 0.8), 0.012, polar(0.332, degrees + 22.5))
    return pen.finish(0.2, art.colours.shadow)


def bolted_plate(art: Art) -> pygame.Surface:
    pen, colours = art.pen(), art.colours
    body = mix(colours.tile, colours.brass.body, 0.24)
    pen.box(mix(body, colours.brass.body, 0.45), (0.76, 0.76), 0.08)
    pen.box(body, (0.725, 0.725), 0.065)
    for degrees in range(45, 360, 90):
        x, y = polar(0.39, degrees)
        pen.disc(colours.brass.shade, 0.042, (x, y + 0.006))
        pen.disc(colours.brass.body, 0.032, (x, y))
    return pen.finish(0.2, colours.shadow)


def _pane(pen: Pen, glass: Material, length: float, width: float) -> None:
    pen.drop = 0.016
    pen.box(glass.shade, (length, width), width * 0.4)
    pen.drop = 0
    pen.box(glass.shade, (length, width), width * 0.4)
    pen.box(glass.body, (length - 0.026, width - 0.026), width * 0.3)
    # Whichever way the pane lies, its upper face catches the light.
    up = -math.cos(math.radians(pen.angle)) * width * 0.17
    pen.box(mix(glass.body, glass.shine, 0.55), (length - 0.06, width * 0.36), width * 0.17, (0, up))
    edge = width / 2 - 0.014
    for start, breadth in ((-0.21, 0.06), (-0.115, 0.022), (0.17, 0.035)):
        end = start + breadth
        pen.polygon(glass.shine, [(start, edge), (end, edge), (end + 0.05, -edge), (start + 0.05, -edge)])


def _mirror(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    _pane(pen, colours.glass, 0.86, 0.135)


def _fixed(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    _pane(pen, colours.brass, 0.8, 0.125)
    for x in (-0.385, 0.385):
        pen.box(colours.brass.shade, (0.115, 0.2), 0.025, (x, 0))
        pen.disc(colours.brass.shine, 0.028, (x, 0))


def _splitter(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    """A double arrow, pointing the two ways that light leaves."""
    shade, body, shine = colours.amethyst
    for _ in range(2):
        pen.polygon(shade, [(0, -0.062), (0.25, -0.062), (0.25, 0.062), (0, 0.062)])
        pen.polygon(shade, [(0.2, -0.145), (0.405, 0), (0.2, 0.145)])
        pen.polygon(body, [(0, -0.044), (0.25, -0.044), (0.25, 0.044), (0, 0.044)])
        pen.polygon(body, [(0.218, -0.11), (0.374, 0), (0.218, 0.11)])
        pen.polygon(mix(body, shine, 0.6), [(0.218, -0.11), (0.374, 0), (0.218, 0)])
        pen.angle += 180
    pen.polygon(shade, [polar(0.175, degrees) for degrees in range(0, 360, 90)])
    for degrees, facet in zip(range(0, 360, 90), (0.45, 1.0, 0.25, 0.0), strict=True):
        pen.polygon(mix(body, shine, facet), [(0, 0), polar(0.15, degrees), polar(0.15, degrees + 90)])


def _prism(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    """It points the way that the light goes, and has each colour on the side where it leaves."""
    side = -1 if symbol == "p" else 1  # of red
    for band in range(9):
        start = 90 - side * (100 - 200 * band // 9)
        pen.arc(spectrum(band / 8 * 0.9), 0.33, 0.075, start, start + side * 200 // 9)
    apex, left, right = (complex(*polar(0.3, degrees)) + 0.03j for degrees in (90, 210, 330))
    pen.line(colours.glass.shade, [apex, left, right, apex], 0.06)
    for corners, tint in (
        ((apex, left), 0.5 + side / 2),
        ((apex, right), 0.5 - side / 2),
        ((left, right), None),
    ):
        facet = PAPER if tint is None else mix(spectrum(tint * 0.85), PAPER, 0.5)
        pen.polygon(facet, [*corners, 0.03j])
    pen.line(PAPER, [apex, left, right, apex], 0.022)
    for primary, x in ((RED, side), (BLUE, -side)):
        emblem(pen, primary, INK, 0.088, (0.34 * x, 0.06))
        emblem(pen, primary, colours.light[primary], 0.064, (0.34 * x, 0.06))


def _wall(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    shade, body, shine = colours.stone
    pen.box(shade, (0.84, 0.84), 0.09)
    for y, edges in ((-0.27, (-4, 0, 4)), (-0.01, (-4, -2, 2, 4)), (0.25, (-4, 0, 4))):
        for left, right in pairwise(edges):
            width, x = (right - left) / 10 - 0.03, (left + right) / 20
            pen.box(shine, (width, 0.22), 0.05, (x, y - 0.008))
            pen.box(body, (width, 0.215), 0.05, (x, y + 0.008))


def _source(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    (shade, body, shine), gold = colours.metal, material(colours.light[WHITE])
    dx, dy = PIECES[symbol].shines or (0, 0)
    pen.angle = math.degrees(math.atan2(-dy, dx))
    pen.polygon(shade, [(0, -0.22), (0.36, -0.13), (0.36, 0.13), (0, 0.22)])
    pen.polygon(body, [(0, -0.19), (0.36, -0.1), (0.36, 0.1), (0, 0.19)])
    pen.box(shine, (0.075, 0.31), 0.03, (0.365, 0))
    pen.box(gold.shine, (0.04, 0.15), 0.02, (0.405, 0))
    for drop, colour, radius in ((0.014, shade, 0.3), (-0.006, shine, 0.295), (0.004, body, 0.283)):
        pen.drop = drop
        pen.disc(colour, radius, (-0.03, 0))
    pen.drop = 0
    pen.disc(shade, 0.222, (-0.03, 0))
    for ring in range(8):
        pen.disc(mix(gold.body, (255, 252, 224), (ring / 7) ** 1.4), 0.2 - ring * 0.019, (-0.03, 0))


def _filter(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    """A square of stained glass in a frame. A target is round, and has none."""
    primary, frame = PIECES[symbol].colour, colours.metal
    shade, body, shine = material(colours.light[primary])
    pen.box(frame.shade, (0.76, 0.76), 0.035, (0, 0.016))
    pen.box(frame.shine, (0.76, 0.76), 0.035)
    pen.box(frame.body, (0.73, 0.73), 0.025, (0, 0.008))
    pen.box(mix(shade, body, 0.55), (0.62, 0.62), 0.01, alpha=0.78)
    for start, end in ((0.2, 0.4), (0.46, 0.52), (0.98, 1.06)):
        ends = [(min(at, 0.62) - 0.31, max(at - 0.62, 0) - 0.31) for at in (start, end)]
        pen.polygon(mix(body, shine, 0.45), [*ends, *(point[::-1] for point in reversed(ends))], alpha=0.8)
    emblem(pen, primary, shade, 0.105, (0, 0.012))
    emblem(pen, primary, PAPER, 0.105)


def _target(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    wanted = PIECES[symbol].colour
    # One that takes any light is silver until it has some, so that nobody takes it for a coloured one.
    shade, body, shine = material(colours.light[wanted or WHITE] if wanted or lit else _SILVER)
    well = mix(colours.tile, body, 0.14)
    if lit:
        for degrees in range(0, 360, 30):
            pen.angle = degrees + 15
            pen.box(shine, (0.085, 0.04), 0.02, (0.425, 0))
    else:
        for degrees in (0, 90):  # the cross hairs of a sight
            pen.angle = degrees
            pen.box(body, (0.9, 0.05), 0.02)
    pen.angle = 0
    pen.disc(shade, 0.345, (0, 0.014))
    pen.disc(shine if lit else body, 0.345)
    pen.disc(body if lit else well, 0.295)
    if wanted:
        parts = primaries(wanted)
        radius, places = (0.145, [0.0]) if len(parts) == 1 else (0.1, [-0.125, 0.125])
        for primary, x in zip(parts, places, strict=True):
            ink = INK if len(parts) > 1 else PAPER
            emblem(pen, primary, ink if lit else colours.light[primary], radius, (x, 0))
        return
    if lit:
        for ring in range(8):
            pen.disc(mix(body, PAPER, ring / 9), 0.29 - ring * 0.026)
    reach, waist = (0.27, 0.075) if lit else (0.225, 0.075)
    for degrees in range(0, 360, 90):
        for side, facet in ((45, body), (-45, mix(body, shine, 0.7))):
            pen.polygon(
                PAPER if lit else facet, [(0, 0), polar(reach, degrees), polar(waist, degrees + side)]
            )


def _portal(pen: Pen, colours: Colours, symbol: str, lit: bool) -> None:
    shade, body, shine = material(colours.portals[symbol])
    for ring in range(8):
        pen.disc(mix(shade, INK, ring / 7), 0.35 - ring * 0.022)
    for degrees in range(0, 360, 120):
        pen.arc(body, 0.345, 0.075, degrees, degrees + 92)
        pen.arc(shine, 0.345, 0.026, degrees + 6, degrees + 50)
        pen.arc(mix(shade, body, 0.6), 0.245, 0.03, degrees + 55, degrees + 125)
    pips = int(symbol)
    for pip in range(pips):
        pen.disc(PAPER, 0.048, polar(0.09 if pips > 1 else 0, 90 + 360 * (pip + 0.5) / pips))


BASES = {"mirror": turntable, "splitter": turntable, "prism": turntable, "fixed": bolted_plate}

_TOPS: dict[str, Callable[[Pen, Colours, str, bool], None]] = {
    "wall": _wall,
    "mirror": _mirror,
    "fixed": _fixed,
    "splitter": _splitter,
    "prism": _prism,
    "source": _source,
    "filter": _filter,
    "target": _target,
    "portal": _portal,
}


def top(art: Art, symbol: str, angle: int, lit: bool) -> pygame.Surface:
    pen, kind = art.pen(), PIECES[symbol].kind
    pen.angle = angle
    _TOPS[kind](pen, art.colours, symbol, lit)
    return pen.finish(0.25 if kind == "wall" else 0.0, None if lit else art.colours.shadow)


def whole(art: Art, symbol: str, strength: float) -> pygame.Surface:
    """At rest on its base, as when no light passes between them. The base fades first."""
    piece, sprite = PIECES[symbol], layer((art.cell, art.cell))
    parts = [(art.get(base), strength**1.6)] if (base := BASES.get(piece.kind)) else []
    for part, share in [*parts, (art.get(top, symbol, piece.angle, False), strength)]:
        sprite.blit(faded(part, *(round(255 * share),) * 4), (0, 0), None, pygame.BLEND_PREMULTIPLIED)
    return sprite
