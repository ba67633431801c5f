"""What an element opens. Coming back, a recovery and unparking all go by this."""

from enum import Enum, auto

from game.saves.bookmarks import Bookmark


class Opens(Enum):
    NAMED = auto()  # the puzzle that the element names: its unfinished play, else a new deal
    TODAY = auto()  # likewise today's daily puzzle
    NEXT = auto()  # likewise the puzzle after the bookmark's
    CHOICE = auto()  # likewise the bookmark's puzzle
    PLAY = auto()  # the bookmark's play
    DEAL = auto()  # the bookmark's puzzle, as it was dealt


def what_opens(
    bookmark: Bookmark, *, is_unfinished: bool, is_named: bool, day: str, today: str, names_daily: bool
) -> Opens:
    """`is_unfinished` is said of the bookmark's play. `is_named` is whether the element still names its
    puzzle, and `day` is that puzzle's date if it is a daily."""
    if bookmark.puzzle is None:
        return Opens.TODAY if names_daily else Opens.NAMED
    if today not in (bookmark.date, day) and (day or names_daily):
        return Opens.TODAY
    if is_unfinished:
        return Opens.PLAY
    if bookmark.was_named and not is_named:
        return Opens.TODAY if names_daily else Opens.NAMED
    if bookmark.is_won:
        return Opens.NEXT
    return Opens.DEAL if bookmark.date else Opens.CHOICE
