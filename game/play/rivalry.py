"""What a rival adds to the panel: the score to beat, the race, and who won."""

from math import inf
from typing import Any

from game.element.challenge import Rival
from game.panel import SHARE, Dialog, Panel, Stat
from game.play.view import GameView
from game.saves.records import Record

View = GameView[Any, Any, Any]


def _score_text(view: View, result: Rival) -> str:
    return view.controls.rules.score_text(view, Record(0, result.score))


def with_rival(panel: Panel, view: View, rival: Rival) -> Panel:
    rules, play, text = view.controls.rules, view.play, _score_text(view, rival)
    to_beat = Stat(view.text("rival.stat"), text if rules.keeps_time else str(rival.moves))
    panel = panel._replace(stats=(*panel.stats[:2], to_beat))
    if (done := rules.share_done(play.state)) is not None and not play.ending:
        panel = panel._replace(race=(round(done, 3), min(1, int(play.elapsed) / max(1, rival.score or 0))))
    is_waiting = not (play.is_touched or panel.action)
    return panel._replace(message=view.text("rival.invites", score=text)) if is_waiting else panel


def with_verdict(result: Dialog, view: View, own: Rival, rival: Rival) -> Dialog:
    """A win that set no score loses to any that did."""
    mine, theirs = (inf if each.score is None else each.score for each in (own, rival))
    title = view.text("rival.beaten" if mine < theirs else "rival.wins" if theirs < mine else "rival.draw")
    line = view.text("rival.scores", own=_score_text(view, own), theirs=_score_text(view, rival))
    first, *others = result.sections
    buttons = tuple(each._replace(primary=each.command.startswith(SHARE)) for each in first.buttons)
    return result._replace(title=title, lines=(line,), sections=(first._replace(buttons=buttons), *others))
