"""Some of a picture's pieces, lying about on the table."""

from pygame import Surface

from game.jigsaw.cut import Cut
from game.jigsaw.drawing.materials import samples, suited_material
from game.jigsaw.drawing.sprites import Look, draw_piece, transformed
from game.jigsaw.drawing.stand_in import coloured_picture
from game.jigsaw.levels import JigsawPuzzle
from game.paint.artwork import Artwork
from game.paint.surfaces import layer
from game.paint.theme import Theme
from game.rng import Rng

_SIDE, _SHOWN = 4, 3  # the picture is cut 4×4, whatever the puzzle's grid, and 3×3 of the pieces are shown


def draw_teaser(puzzle: JigsawPuzzle, size: int, _theme: Theme, picture: Surface | None) -> Surface:
    picture = picture or coloured_picture(puzzle.cols, puzzle.rows, puzzle.seed, puzzle.shape)
    rng, cut = Rng("teaser", puzzle.seed), Cut(_SIDE, _SIDE, "teaser", varied=True)
    artwork, teaser, side = Artwork(picture, cut.extent), layer((size, size)), round(size / 4.8)
    suited_material(samples(artwork)).paint(teaser)
    for place, piece in enumerate(rng.shuffled(range(_SIDE**2))[: _SHOWN**2]):
        sprite = draw_piece(Look(piece, side, height=5), cut, artwork, size / 320)
        sprite = transformed(sprite, 1, rng.below(4) + rng.uniform(-0.3, 0.3), smooth=True)
        x, y = (0.2 + 0.3 * step + rng.uniform(-0.02, 0.02) for step in divmod(place, _SHOWN))
        teaser.blit(
            sprite.surface, (round(size * x - sprite.anchor.real), round(size * y - sprite.anchor.imag))
        )
    return teaser
