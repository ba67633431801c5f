"""A play with its save: dealt afresh, or restored by replaying its moves through the rules."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from game.pictures import names
from game.play.context import Context
from game.play.history import History, Move, State
from game.play.play import Play, Puzzle
from game.play.rules import Rules
from game.saves.checks import expect
from game.saves.log import Log
from game.saves.plays import SavedPlay
from game.saves.store import revision_of


class Autosave(Generic[Puzzle, State, Move]):
    def __init__(
        self, context: Context, screen: str, rules: Rules[Puzzle, State, Move], puzzle: Puzzle
    ) -> None:
        self._context, self._rules = context, rules
        limit = rules.time_limit(puzzle) if context.options.timed else None
        self.play = Play(puzzle, History(rules.deal(puzzle), partial(rules.apply, puzzle)), limit)
        self.play.began = context.host.today()
        self.log = Log(context.saves.plays, screen)
        self.saved_elapsed = 0.0

    def write(self) -> None:
        play, history = self.play, self.play.history
        self._context.picture_loader.keep(picture := self._rules.picture(play.puzzle))
        is_first = not self.log.saved
        head = {
            "puzzle": self._rules.as_saved(play.puzzle),
            "moves": history.moves,
            "done": history.done,
            "elapsed": round(play.elapsed, 3),
            "hints": play.hints_used,
            "started": play.started,
            "untimed": play.time_limit is None,
            "date": self._context.host.today(),
            "began": play.began,
            **({"rival": play.rival} if play.rival else {}),
            **({"origin": play.origin} if play.origin else {}),
        }
        self.log.write(head, history.unchanged)
        if is_first and names.needs_network(picture):
            own = self._context.pictures.source(picture)
            self._context.picture_loader.keep_offline(
                self._context.saves.plays.pictures(), lambda source: source == own
            )
        history.unchanged, self.saved_elapsed = len(history.moves), play.elapsed

    def write_clock(self) -> None:
        self.log.write_clock(self.play.elapsed)
        self.saved_elapsed = self.play.elapsed

    def read_clock(self) -> None:
        """It may have run on in another tab."""
        if self.log.saved and (stored := self._context.saves.plays.clock(self.log.saved)) > self.play.elapsed:
            self.saved_elapsed = self.play.elapsed = stored


def restore(
    context: Context, rules: Rules[Puzzle, State, Move], saved: SavedPlay
) -> Autosave[Puzzle, State, Move]:
    """Raises if the play cannot be read."""
    head, parts = context.saves.plays.contents(saved)
    autosave = Autosave(context, saved.screen, rules, rules.parse_puzzle(saved.puzzle))
    autosave.log = Log(context.saves.plays, saved.screen, saved, parts)
    play, history = autosave.play, autosave.play.history
    history.extend([rules.parse_move(move) for move in head["moves"]], partial(rules.apply_all, play.puzzle))
    history.seek(expect(head["done"], int))
    history.unchanged = len(history.moves)
    autosave.saved_elapsed = play.elapsed = expect(head["elapsed"], float)
    play.hints_used, play.started = expect(head["hints"], int), expect(head["started"], bool)
    play.began, play.rival, play.origin = saved.began, saved.rival, saved.origin
    if min(play.elapsed, play.hints_used) < 0 or (history.done and rules.is_won(play.state)):
        raise ValueError("not a play in progress")
    # A play that was moved in without a limit never gets one.
    if head.get("untimed") or play.seconds_left == 0:
        play.time_limit = None
    play.wait_for_reader()
    return autosave


def resume(
    context: Context,
    screen: str,
    rules: Rules[Puzzle, State, Move],
    suits: Callable[[SavedPlay], bool],
    on_show: Autosave[Puzzle, State, Move] | None,
) -> Autosave[Puzzle, State, Move] | None:
    """The newest unfinished play that suits, which may be `on_show`. One that was restarted or deleted waits
    for the reader."""
    plays = context.saves.plays
    set_aside = plays.set_aside()
    for saved in plays.each(screen):
        try:
            if revision_of(saved.key) not in set_aside and suits(saved):
                is_on_show = on_show and on_show.log.saved and on_show.log.saved.key == saved.key
                return on_show if is_on_show else restore(context, rules, saved)
        except Exception as error:
            context.report_fault(saved.key, error)
    return None
