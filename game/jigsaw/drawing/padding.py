"""The picture of a saved play that `is_padded`: whole, with a blur of it filling the grid's margins."""

import pygame
from pygame import Surface

from game.paint.surfaces import opaque

_BLOTS = 14  # of colour along the padding; enough to tell its pieces apart


def padded(picture: Surface, cols: int, rows: int) -> Surface:
    cell = max(picture.width / cols, picture.height / rows)
    size = round(cols * cell), round(rows * cell)
    if size == picture.size:
        return picture
    if (shrink := max(picture.size) / max(size)) < 0.7:  # a long grid must not take much more memory
        size = round(size[0] * shrink), round(size[1] * shrink)
        picture = opaque(pygame.transform.smoothscale_by(picture, shrink))
    blots = pygame.transform.smoothscale(picture, (_BLOTS, _BLOTS))
    padding = opaque(pygame.transform.smoothscale(blots, size))
    padding.fill((205, 205, 205), None, pygame.BLEND_RGB_MULT)
    padding.blit(picture, picture.get_rect(center=padding.get_rect().center))
    return padding
