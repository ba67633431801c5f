"""What an element opens, as a table."""

import pytest

from game.play.opening import Opens, what_opens
from game.saves.bookmarks import Bookmark

YESTERDAY, TODAY = "2026-03-13", "2026-03-14"
NONE = Bookmark("beam")
SHOWN = Bookmark("beam", {"any": "puzzle"}, date=TODAY)
OLD = SHOWN._replace(date=YESTERDAY)
OWN = SHOWN._replace(was_named=True)
USUAL = {"is_unfinished": False, "is_named": False, "day": "", "today": TODAY, "names_daily": False}

TABLE = {
    "no bookmark": (NONE, {}, Opens.NAMED),
    "no bookmark, in a daily post": (NONE, {"names_daily": True}, Opens.TODAY),
    "a play": (OLD, {"is_unfinished": True}, Opens.PLAY),
    "a deal without a move": (OLD, {}, Opens.DEAL),
    "a puzzle just chosen": (SHOWN._replace(date=""), {}, Opens.CHOICE),
    "a win": (SHOWN._replace(is_won=True), {}, Opens.NEXT),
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
