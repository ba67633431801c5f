"""What an element opens, as a table."""

import pytest

from game.element.challenge import Rival
from game.play.opening import Opens, what_opens
from game.saves.bookmarks import Bookmark

YESTERDAY, TODAY = "2026-03-13", "2026-03-14"
NONE = Bookmark("beam")
SHOWN = Bookmark("beam", {"any": "puzzle"}, date=TODAY)
OLD = SHOWN._replace(date=YESTERDAY)
OWN = SHOWN._replace(was_named=True)
WON = SHOWN._replace(is_won=True)
USUAL = dict.fromkeys(("is_unfinished", "is_named", "is_the_goal", "is_in_time", "names_daily"), False)
USUAL |= {"day": "", "today": TODAY}

TABLE = {
    "no bookmark": (NONE, {}, Opens.NAMED),
    "no bookmark, in a daily post": (NONE, {"names_daily": True}, Opens.TODAY),
    "a play": (OLD, {"is_unfinished": True}, Opens.PLAY),
    "a deal without a move": (OLD, {}, Opens.DEAL),
    "a puzzle just chosen": (SHOWN._replace(date=""), {}, Opens.CHOICE),
    "a win": (WON, {}, Opens.NEXT),
    "a win of the post's last puzzle": (WON, {"is_the_goal": True}, Opens.DEAL),
    "a win of today's daily": (WON, {"day": TODAY}, Opens.DEAL),
    "a win of yesterday's daily, today": (WON, {"day": YESTERDAY, "is_in_time": True}, Opens.TODAY),
    "yesterday's daily, while it counts": (
        OLD,
        {"is_unfinished": True, "day": YESTERDAY, "is_in_time": True},
        Opens.PLAY,
    ),
    "a friend's daily": (
        OLD._replace(rival=Rival(1, 1, 1)),
        {"is_unfinished": True, "day": YESTERDAY},
        Opens.PLAY,
    ),
    "the post's puzzle": (OWN, {"is_named": True}, Opens.DEAL),
    "the post's puzzle, edited under a play": (OWN, {"is_unfinished": True}, Opens.PLAY),
    "the post's puzzle, edited before a move": (OWN, {}, Opens.NAMED),
    "the post's daily, edited before a move": (OWN, {"names_daily": True, "day": TODAY}, Opens.TODAY),
    "today's daily": (SHOWN, {"is_unfinished": True, "day": TODAY}, Opens.PLAY),
    "yesterday's daily": (OLD, {"is_unfinished": True, "day": YESTERDAY}, Opens.TODAY),
    "yesterday's daily, chosen today": (SHOWN, {"is_unfinished": True, "day": YESTERDAY}, Opens.PLAY),
    "a level in a daily post": (SHOWN, {"is_unfinished": True, "names_daily": True}, Opens.PLAY),
    "yesterday's level in a daily post": (OLD, {"is_unfinished": True, "names_daily": True}, Opens.TODAY),
}


@pytest.mark.parametrize("case", TABLE)
def test_what_opens(case):
    bookmark, facts, opens = TABLE[case]
    assert what_opens(bookmark, **USUAL | facts) is opens
