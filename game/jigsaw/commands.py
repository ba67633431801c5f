"""What Jigsaw's own buttons and shortcuts do."""

from typing import TYPE_CHECKING

from game.events import Key
from game.jigsaw import levels, panels, rules

if TYPE_CHECKING:
    from game.jigsaw.game import JigsawGame

SHORTCUTS = {
    Key("v"): "peek",
    Key("t"): "tidy",
    Key("e"): "edges",
    Key("PageUp"): "page-back",
    Key("PageDown"): "page-on",
    Key("+"): "zoom-in",
    Key("="): "zoom-in",
    Key("-"): "zoom-out",
}


def carry_out(game: "JigsawGame", name: str, argument: str) -> None:
    _choose_puzzle(game, name, int(argument) if argument.isdecimal() and len(argument) < 3 else None)
    if game.phase == "playing":
        _use_tool(game, name)


def _choose_puzzle(game: "JigsawGame", name: str, number: int | None) -> None:
    context, catalogue, plan = game.context, game.catalogue, game.plan
    match name, number:
        case "levels", _:
            level_map = panels.level_map(game)  # made once, since it reads the storage
            context.modal = lambda: level_map
        case "level", int(level) if 1 <= level <= len(levels.campaign()):
            game.begin(catalogue.level(level, plan)._asdict(), resume=True)
        case "daily", _:
            game.begin(catalogue.daily()._asdict(), resume=True)
        case "free", int(side) if side in levels.SIDES:
            game.begin(catalogue.free(side, plan.picture, game.picture.aspect)._asdict())
        case "continue", int(place) if place < len(waiting := game.bookmarks.unfinished(plan)):
            game.begin(waiting[place][0]._asdict(), resume=True)
        case "free" | "turning", _:
            if name == "turning":
                catalogue.toggle_turning()
                if plan.mode == "free" and not game.started:
                    game.begin(plan._replace(turning=catalogue.turning)._asdict())
            waiting = game.bookmarks.unfinished(game.plan)
            context.modal = lambda: panels.free_play(game, waiting)
        case "take-back", _:
            game.take_back()
        case "another", _:
            game.begin(catalogue.another(plan)._asdict())
        case "reload", _ if game.picture.failure:
            game.picture.request()
        case "square", _:
            context.saves.change_setting("jigsaw.square", not game.square_cut)
            game.desk.recut(game.new_cut())
            game.display.refresh()


def _use_tool(game: "JigsawGame", name: str) -> None:
    desk = game.desk
    match name:
        case "hint":
            game.hint()
        case "turn":
            game.turn()
        case "peek":
            desk.peeking = not desk.peeking
        case "tidy":
            _tidy(game)
        case "edges":
            desk.show_edges_only(not desk.edges_only)
            if desk.edges_only and desk.layout.paged:  # or the edges would be spread thinly over all pages
                _tidy(game)
        case "page-back" | "page-on":
            desk.lift = None
            desk.turn_page(1 if name == "page-on" else -1)
            game.narrator.paged()
        case "zoom-in" | "zoom-out":
            desk.zoom(1 if name == "zoom-in" else -1)


def _tidy(game: "JigsawGame") -> None:
    desk = game.desk
    if move := rules.tidy(desk.jigsaw, edges_first=desk.edges_only):
        desk.lift, desk.page = None, 0
        game.move(move)
