"""Which bookmark an element goes by, and when it must ask again."""

from game import registry
from game.play.context import Context
from game.saves.bookmarks import CHOOSER, Bookmark
from game.saves.plays import SavedPlay


def where_to_return(context: Context) -> Bookmark:
    """The element's detour while that lasts, and else its place in the game that it last showed."""
    saves, screens = context.saves, (*registry.SCREENS, CHOOSER)
    detour = saves.bookmarks.detour()
    if detour and detour.screen in screens and not _is_over(context, detour):
        return detour
    screen = saves.bookmarks.last_screen()
    if screen is None or screen not in screens:
        screen = context.element.game or CHOOSER
    bookmark = saves.bookmark(screen)
    return bookmark if bookmark.date == context.host.today() else _without_daily(context, bookmark)


def place_in(context: Context, game: str) -> Bookmark:
    """Where the reader has got to."""
    return _without_daily(context, context.saves.bookmark(game))


def bookmark_for(context: Context, saved: SavedPlay) -> Bookmark:
    """For a play that the reader picks from a card. It is a visit, unless it is the element's own."""
    place = context.saves.bookmark(saved.screen)
    is_own = place.play == saved.id and context.element.game in (None, saved.screen)
    return Bookmark(
        saved.screen,
        saved.puzzle,
        saved.id,
        context.host.today(),
        was_named=is_own and place.was_named,
        rival=saved.rival,
        is_visit=not is_own and saved.screen in registry.GAMES,
    )


def _is_over(context: Context, detour: Bookmark) -> bool:
    is_won = detour.is_won or context.saves.plays.was_won(detour.play)
    is_new_day = context.element.is_daily and detour.date != context.host.today()
    return detour.is_visit and (is_won or is_new_day)


def _without_daily(context: Context, place: Bookmark) -> Bookmark:
    """Up to format 3, a daily puzzle took the place of the campaign."""
    is_daily = (place.puzzle or {}).get("mode") == "daily"
    return Bookmark(place.screen) if is_daily and not context.element.is_daily else place
