"""The commands that choose what to play."""

from game.element.attributes import whole_number
from game.jigsaw import levels
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import Jigsaw, Move
from game.jigsaw.rules.catalogue import Catalogue
from game.jigsaw.ui import dialogs
from game.jigsaw.ui.picture_request import PictureRequest
from game.jigsaw.ui.setup import Setup
from game.play.context import Words
from game.play.view import Controls
from game.play.won_picker import WonPicker


def choose(
    words: Words,
    controls: Controls[JigsawPuzzle, Jigsaw, Move],
    picture: PictureRequest,
    name: str,
    argument: str,
) -> bool:
    """Whether the command was one of these, and acted."""
    context, puzzle, number = words.context, controls.play.puzzle, whole_number(argument)
    catalogue = Catalogue(context)

    match name:
        case "levels":
            records = context.saves.records("jigsaw").best
            context.modal = WonPicker(words, lambda: dialogs.level_map(words, records, puzzle.level))
        case "campaign":
            if not puzzle.is_campaign:
                won = {key.partition("/")[0] for key in context.saves.records("jigsaw").best}
                unwon = (each for each in range(1, len(levels.campaign()) + 1) if f"level-{each}" not in won)
                controls.choose(catalogue.level(next(unwon, 1)))
        case "level" if number and number <= len(levels.campaign()):
            controls.choose(catalogue.level(number, puzzle))
        case "free" if number and number in levels.SIDES:
            controls.deal(catalogue.free(number, puzzle.picture, picture.aspect))
        case "free" | "gallery":
            context.modal = Setup(words, controls, picture)
        case "more-pieces" if grid := levels.next_grid(puzzle.cols * puzzle.rows, picture.aspect):
            controls.deal(
                catalogue.free(max(grid), puzzle.picture, picture.aspect)._replace(turning=puzzle.turning)
            )
        case "another":
            controls.deal(catalogue.another(puzzle))
        case "forget-photos":
            context.saves.pictures.forget_solved_photos()
            context.must_look_again = True
        case _:
            return False
    return True
