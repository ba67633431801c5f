"""A finished picture at its largest: whole, on a dim glow of its own colours."""

import pygame
from pygame import Rect, Surface

from game.paint.artwork import Artwork
from game.paint.surfaces import opaque

_BLOTS = 12  # of colour, each way


def afterglow(picture: Surface, onto: Surface) -> Surface:
    size = onto.size
    blots = Artwork(picture, complex(*size)).whole(_BLOTS / min(size))
    blots.fill((96, 96, 96), None, pygame.BLEND_RGB_MULT)
    soft = pygame.transform.box_blur(pygame.transform.smoothscale_by(blots, 4), 5)
    half = pygame.transform.smoothscale(soft, [(side + 1) // 2 for side in size])
    return opaque(pygame.transform.scale(half, size, onto))


def enlarged(picture: Surface, canvas: Rect) -> tuple[Surface, Rect]:
    place = picture.get_rect().fit(canvas)
    return opaque(pygame.transform.smoothscale(picture, place.size)), place
