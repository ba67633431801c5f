"""The commands that choose what to play."""

from game.element.attributes import whole_number
from game.jigsaw import levels
from game.jigsaw.catalogue import Catalogue
from game.jigsaw.levels import Plan
from game.jigsaw.play import dialogs
from game.jigsaw.play.gallery import Gallery
from game.jigsaw.play.pictures import Picture
from game.jigsaw.rules import Jigsaw, Move
from game.play.context import Words
from game.play.view import Controls


def choose(
    words: Words, controls: Controls[Plan, Jigsaw, Move], picture: Picture, name: str, argument: str
) -> bool:
    """Whether the command was one of these, and acted."""
    context, plan, number = words.context, controls.play.puzzle, whole_number(argument)
    catalogue = Catalogue(context)

    def offer_free_play() -> None:
        context.open_dialog(
            lambda: dialogs.free_play(words, controls.play.puzzle, picture, catalogue.turning)
        )

    match name:
        case "levels":
            records = context.saves.records("jigsaw").best
            context.open_dialog(lambda: dialogs.level_map(words, records, plan.level))
        case "level" if number and number <= len(levels.campaign()):
            controls.choose(catalogue.level(number, plan))
        case "free" if number and number in levels.SIDES:
            controls.deal(catalogue.free(number, plan.picture, picture.aspect))
        case "free":
            offer_free_play()
        case "turning":
            catalogue.toggle_turning()
            if plan.mode == "free" and not controls.play.is_touched:
                controls.deal(plan._replace(turning=catalogue.turning))
            offer_free_play()
        case "another":
            controls.deal(catalogue.another(plan))
        case "gallery" | "forget-photos":
            if name == "forget-photos":
                context.saves.pictures.forget_solved_photos()
            context.modal = gallery = Gallery(words, plan)
            gallery.turn_to(number or 0)
        case "picture" if number is not None and (chosen := Gallery(words, plan).name(number)):
            controls.deal(catalogue.with_picture(chosen, plan))
        case _:
            return False
    return True
