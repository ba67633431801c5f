"""What lies over the table: the peeked picture, the lid, and the marquee that selects pieces."""

import pygame
from pygame import Rect

from game.jigsaw.drawing.backdrop import in_pixels, part_of_board
from game.jigsaw.drawing.effects import INK, badge
from game.jigsaw.table.workspace import Workspace
from game.paint.artwork import Artwork
from game.paint.box import Box
from game.paint.compositor import Stamp
from game.paint.shapes import rounded_box
from game.paint.surfaces import faded, layer, opaque
from game.paint.theme import Theme

_CARD = (255, 253, 248)


def peek(workspace: Workspace, artwork: Artwork) -> list[Stamp]:
    """In the board's place, or where that is not all in view, in the middle of the table."""
    ratio = workspace.layout.ratio
    board, table = in_pixels(workspace.viewport.board, ratio), in_pixels(workspace.layout.table, ratio)
    if table.inflate(2, 2).contains(board):
        return [
            Stamp(
                part_of_board(board, board, workspace.viewport.camera.cell * ratio, artwork), *board.topleft
            )
        ]
    border = round(4 * ratio)
    picture = artwork.whole(board.fit(table.inflate(-5 * border, -5 * border)).w / artwork.extent.real)
    card = layer((picture.width + 2 * border, picture.height + 2 * border))
    rounded_box(card, _CARD, card.get_rect(), border)
    card.blit(picture, (border, border))
    return [Stamp(card, *card.get_rect(center=table.center).topleft)]


def lid(box: Box, artwork: Artwork, ratio: float) -> Stamp:
    """A card with the picture, and a sign that a tap enlarges it."""
    card, border = in_pixels(box, ratio), max(1, round(2 * ratio))
    picture = artwork.whole(card.w / artwork.extent.real)
    picture = pygame.transform.smoothscale(
        picture, (max(1, card.w - 2 * border), max(1, card.h - 2 * border))
    )
    surface = layer((card.w + 2 * border, card.h + 2 * border))
    for step in (2, 1):
        shadow = layer(card.size)
        rounded_box(shadow, INK, shadow.get_rect(), 3 * border)
        surface.blit(faded(shadow, 255, 255, 255, 50), (step * border // 2, step * border))
    rounded_box(surface, _CARD, Rect((0, 0), card.size), 2 * border)
    surface.blit(opaque(picture), (border, border))
    sign = badge(_CARD, INK, 8 * ratio, [[-0.45, 0.45], [-0.45j, 0.45j]], weight=0.2)
    surface.blit(sign, sign.get_rect(bottomright=(card.w - 2 * border, card.h - 2 * border)))
    return Stamp(surface, *card.topleft)


def marquee(box: Box, theme: Theme, ratio: float) -> list[Stamp]:
    area = in_pixels(box, ratio)
    surface, line = layer(area.size), round(1.5 * ratio)
    surface.fill((*theme.gold, 255))
    surface.fill((*theme.gold, 40), surface.get_rect().inflate(-2 * line, -2 * line))
    return [Stamp(surface, *area.topleft)] if area else []
