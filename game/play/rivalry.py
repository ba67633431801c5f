"""What a rival adds to the panel: the score to beat, the race, and who won."""

from math import inf
from typing import Any

from game.element.challenge import Rival
from game.panel import Dialog, Panel, Stat
from game.play.view import GameView
from game.saves.records import Record

View = GameView[Any, Any, Any]


def score_text(view: View, score: int | None) -> str:
    return view.controls.rules.score_text(view, Record(0, score))


def outcome(score: int | None, other: int | None) -> str:
    """For whoever has the first score. A win that set no score loses to any that did."""
    own, theirs = (inf if each is None else each for each in (score, other))
    return "won" if own < theirs else "lost" if theirs < own else "drawn"


def with_rival(panel: Panel, view: View, rival: Rival) -> Panel:
    rules, play = view.controls.rules, view.play
    goal = score_text(view, rival.score) if rules.keeps_time else str(rival.score)
    to_beat = Stat(view.text("rival.stat"), view.text("rival.any") if rival.score is None else goal)
    panel = panel._replace(stats=(*panel.stats[:2], to_beat))
    if (done := rules.share_done(play.state)) is not None and not play.ending:
        panel = panel._replace(race=(round(done, 3), min(1, int(play.elapsed) / max(1, rival.score or 0))))
    is_waiting = not (play.is_touched or panel.action)
    return panel._replace(message=_invitation(view, rival)) if is_waiting else panel


def _invitation(view: View, rival: Rival) -> str:
    score, name = score_text(view, rival.score), rival.name or view.text("rival.friend")
    if rival.answers:
        first = score_text(view, rival.answers[0])
        return view.text(f"answer.{outcome(rival.score, rival.answers[0])}", first=first, score=score)
    return view.text("rival.hinted" if rival.score is None else "rival.invites", name=name, score=score)


def verdict(view: View, own: Rival, rival: Rival) -> tuple[str, str]:
    """A title and a line."""
    name = rival.name or view.text("rival.friend")
    scores = {"own": score_text(view, own.score), "theirs": score_text(view, rival.score)}
    title = view.text(f"rival.{outcome(own.score, rival.score)}", name=name)
    return title, view.text("rival.scores", name=name, **scores)


def with_verdict(result: Dialog, view: View, own: Rival, rival: Rival) -> Dialog:
    title, line = verdict(view, own, rival)
    first, *others = result.sections
    buttons = tuple(each._replace(primary=each.command == "result") for each in first.buttons)
    return result._replace(title=title, lines=(line,), sections=(first._replace(buttons=buttons), *others))
