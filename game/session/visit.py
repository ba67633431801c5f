"""Opens the shared result that a reader came by."""

from game import registry
from game.element.challenge import LinkError, read_link
from game.play.context import Context, Words
from game.saves.bookmarks import Bookmark
from game.saves.checks import DAMAGE


def follow_link(context: Context) -> Bookmark | None:
    """The link's puzzle, under a bookmark of its own. None, and a notice, if it does not open."""
    try:
        bookmark = _shared(context)
    except LinkError as error:
        if not context.element.has_opened_link:
            context.notify(Words(context).text(error.args[0]), seconds=20)
        return None
    context.saves.begin_visit(context.element.link)
    return bookmark


def _shared(context: Context) -> Bookmark:
    game, rival, fields = read_link(context.element.link)
    if game not in registry.GAMES:
        raise LinkError("link.newer")
    rules = registry.load(game).rules
    for field in fields:
        context.pictures.admit(field)
    try:
        puzzle = rules.from_link(context, fields)
    except DAMAGE as error:
        raise LinkError("link.damaged") from error
    if puzzle is None:
        raise LinkError("link.gone")
    return Bookmark(game, rules.as_saved(puzzle), date=context.host.today(), rival=rival)
