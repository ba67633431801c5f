"""The picture of a saved play that `is_padded`: whole, with a blur of it filling the grid's margins."""

import pygame
from pygame import Surface

from game.paint.surfaces import opaque

_BLOTS = 14  # of colour along the mat; enough to tell its pieces apart


def matted(picture: Surface, cols: int, rows: int) -> Surface:
    cell = max(picture.width / cols, picture.height / rows)
    size = round(cols * cell), round(rows * cell)
    if size == picture.size:
        return picture
    if (shrink := max(picture.size) / max(size)) < 0.7:  # a long grid must not take much more memory
        size = round(size[0] * shrink), round(size[1] * shrink)
        picture = opaque(pygame.transform.smoothscale_by(picture, shrink))
    blots = pygame.transform.smoothscale(picture, (_BLOTS, _BLOTS))
    mat = opaque(pygame.transform.smoothscale(blots, size))
    mat.fill((205, 205, 205), None, pygame.BLEND_RGB_MULT)
    mat.blit(picture, picture.get_rect(center=mat.get_rect().center))
    return mat
