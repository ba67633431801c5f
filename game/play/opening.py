"""What an element opens. Coming back, coming into sight, a recovery and unparking all go by this."""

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
    bookmark: Bookmark,
    *,
    is_unfinished: bool,  # the bookmark's play
    is_named: bool,  # the element still names its puzzle
    is_the_goal: bool,  # that is the last puzzle that the element names
    day: str,  # the date of its puzzle, if that is a daily
    is_in_time: bool,  # that daily was begun on its day, and a win would still count
    today: str,
    names_daily: bool,
) -> Opens:
    if bookmark.puzzle is None:
        return Opens.TODAY if names_daily else Opens.NAMED
    follows_date = (day or names_daily) and not (bookmark.rival or bookmark.is_visit)
    is_from_earlier_day = today not in (bookmark.date, day) and not is_in_time
    if follows_date and (is_from_earlier_day or (bookmark.is_won and "" < day < today)):
        return Opens.TODAY
    if is_unfinished:
        return Opens.PLAY
    if bookmark.was_named and not is_named:
        return Opens.TODAY if names_daily else Opens.NAMED
    if bookmark.is_won and not (is_the_goal or day or bookmark.rival or bookmark.back):
        return Opens.NEXT
    return Opens.DEAL if bookmark.date else Opens.CHOICE
