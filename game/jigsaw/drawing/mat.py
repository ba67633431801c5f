"""Keeps a whole picture in a grid of another shape, by filling the margins with a blur of it."""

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


def without_copy(picture: Surface, mat: Surface) -> Surface:
    """The same pixels as a part of their mat, if it holds them unshrunk, so that memory holds them once."""
    place = picture.get_rect(center=mat.get_rect().center)
    return mat.subsurface(place) if mat is not picture and mat.get_rect().contains(place) else picture
