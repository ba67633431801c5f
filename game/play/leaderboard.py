"""The results in the page's comments, ranked for the puzzle on show. They are on trust."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from game.element.challenge import Challenge, LinkError, Rival, read_link
from game.panel import Button, Section
from game.play import rivalry
from game.play.controller import Controller
from game.play.results import Result
from game.saves.checks import DAMAGE
from game.system.hashing import compact, digest

_SHOWN = 5  # rows, and then the reader's own
_LONGEST_NAME = 24


class Entry(NamedTuple):
    name: str  # whole; the rival's is short enough for a message
    rival: Rival
    puzzle: Any  # their deal

    @property
    def id(self) -> str:
        """It stays the same when more comments come."""
        return digest(compact(self.rival))


@lru_cache(maxsize=2000)
def _challenge_in(link: str) -> Challenge | None:
    try:
        return read_link(link)
    except LinkError:
        return None


def place_among(standings: list[tuple[Rival, str]], result: Rival) -> int:
    """Equal scores share a place."""
    return 1 + sum(rivalry.outcome(other.score, result.score) == "won" for other, _ in standings)


class Leaderboard:
    def __init__(self, controller: Controller[Any, Any, Any]) -> None:
        self._controller, self._view, self._context = controller, controller.view, controller.view.context
        self._puzzles: dict[tuple[str, ...], Any] = {}  # by a link's fields
        self._made_for: tuple[object, ...] = ()
        self.entries: list[Entry] = []  # the best first, and one for each name
        self.state: list[dict[str, object]] = []

    def update(self) -> None:
        play = self._controller.play
        if self._made_for == (made_for := (self._context.comments, play.puzzle, play.par)):
            return
        self._made_for = made_for
        best: dict[str, Entry] = {}
        for entry in sorted(self._read(), key=lambda each: each.rival.rank):
            best.setdefault(entry.name or entry.id, entry)
        self.entries = list(best.values())
        self.state = [
            {"name": name, "moves": rival.moves, "seconds": rival.seconds} for name, rival, _ in self.entries
        ]

    def _read(self) -> Iterator[Entry]:
        rules, play = self._controller.rules, self._controller.play
        race = rules.race_key(play.puzzle)
        for name, link in self._context.comments.results:
            challenge = _challenge_in(link)
            if not challenge or challenge.game != self._controller.screen:
                continue
            rival, puzzle = challenge.rival, self._puzzle_of(challenge.puzzle)
            fewest = rival.moves if rival.score is None else min(rival.moves, rival.score)
            if puzzle is not None and rules.race_key(puzzle) == race and fewest >= (play.par or 0):
                short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
                yield Entry(name, rival._replace(name=short, answers=()), puzzle)

    def _puzzle_of(self, fields: tuple[str, ...]) -> Any:
        if fields not in self._puzzles:
            try:
                self._puzzles[fields] = self._controller.rules.from_link(self._context, fields)
            except DAMAGE:
                self._puzzles[fields] = None
        return self._puzzles[fields]

    def find(self, entry_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == entry_id), None)

    def has(self, own: Result) -> bool:
        """The reader has posted it."""
        return any(entry.rival[:3] == own.own[:3] for entry in self.entries)

    def standings(self, own: Result | None) -> list[tuple[Rival, str]]:
        """Each result with its row's command, the best first. The reader's is there even if not posted."""
        rivals = [(entry.rival, f"rival:{entry.id}") for entry in self.entries]
        if own and not self.has(own):
            rivals.insert(0, (own.own._replace(name=self._view.text("you")), "result:own"))
        return sorted(rivals, key=lambda each: each[0].rank)

    def rows(self, own: Result | None) -> Section:
        """A row's icon is its place."""
        standings = self.standings(own)
        own_at = next((at for at, (each, _) in enumerate(standings) if own and each[:3] == own.own[:3]), None)
        rows = (
            Button(
                command,
                rival.name or self._view.text("anonymous"),
                str(place_among(standings, rival)),
                pressed=at == own_at or None,
                note=rivalry.score_text(self._view, rival.score),
            )
            for at, (rival, command) in enumerate(standings)
            if at < _SHOWN or at == own_at
        )
        return Section(tuple(rows), style="ranks")
