"""How a puzzle is set out for this reader, on this canvas."""

from game.events import View
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import TABLE, Jigsaw
from game.jigsaw.table.layout import FINGER_PIECE, ROOMY_PIECE, Layout, Needs, lay_out
from game.jigsaw.ui import settings
from game.jigsaw.ui.picture_request import PictureRequest
from game.play.context import Context

_LARGE_CANVAS, _LARGE_PUZZLE = (900, 500), 60  # CSS px, and pieces


def suited(puzzle: JigsawPuzzle, picture: PictureRequest, view: View, keeps_cut: bool) -> JigsawPuzzle:
    """In the picture's shape, and spread if it and the canvas are large."""
    if not keeps_cut:
        puzzle = puzzle._replace(aspect=puzzle.aspect or 1.0)
        puzzle = puzzle.fitted(picture.aspect) if picture.surface else puzzle
    is_large = view.width >= _LARGE_CANVAS[0] and view.height >= _LARGE_CANVAS[1]
    return puzzle._replace(
        is_spread=is_large and puzzle.is_roomy and puzzle.cols * puzzle.rows >= _LARGE_PUZZLE
    )


def layout_for(context: Context, puzzle: JigsawPuzzle, jigsaw: Jigsaw) -> Layout:
    """A tray with nothing in it gives its room to the table."""
    view, has_lid = context.view, not settings.is_on(context, "guide")
    smallest = FINGER_PIECE if puzzle.is_roomy else ROOMY_PIECE  # a daily is best with all its pieces in view
    needs = Needs(
        jigsaw.extent, len(jigsaw.pieces), puzzle.is_campaign, not puzzle.is_campaign, has_lid, smallest
    )
    layout = lay_out(view.width, view.height, view.ratio, needs)
    is_needed = puzzle.is_campaign or any(piece.spot.compartment != TABLE for piece in jigsaw.pieces)
    return layout if is_needed else layout.without_tray()
