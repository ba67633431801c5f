"""The commands that choose what to play."""

from game.element.attributes import whole_number
from game.jigsaw import levels
from game.jigsaw.levels import Plan
from game.jigsaw.rules import Jigsaw, Move
from game.jigsaw.rules.catalogue import Catalogue
from game.jigsaw.ui import dialogs
from game.jigsaw.ui.picture import Picture
from game.jigsaw.ui.setup import Setup
from game.play.context import Words
from game.play.view import Controls


def choose(
    words: Words, controls: Controls[Plan, Jigsaw, Move], picture: Picture, name: str, argument: str
) -> bool:
    """Whether the command was one of these, and acted."""
    context, plan, number = words.context, controls.play.puzzle, whole_number(argument)
    catalogue = Catalogue(context)

    match name:
        case "levels":
            records = context.saves.records("jigsaw").best
            context.open_dialog(lambda: dialogs.level_map(words, records, plan.level))
        case "level" if number and number <= len(levels.campaign()):
            controls.choose(catalogue.level(number, plan))
        case "free" if number and number in levels.SIDES:
            controls.deal(catalogue.free(number, plan.picture, picture.aspect))
        case "free" | "gallery":
            context.modal = Setup(words, controls, picture)
        case "more-pieces" if grid := levels.next_grid(plan.cols * plan.rows, picture.aspect):
            controls.deal(
                catalogue.free(max(grid), plan.picture, picture.aspect)._replace(turning=plan.turning)
            )
        case "another":
            controls.deal(catalogue.another(plan))
        case "forget-photos":
            context.saves.pictures.forget_solved_photos()
        case _:
            return False
    return True
