"""Keeps a game's plays and places: finds the one to resume, and saves the one in hand."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, ClassVar, Protocol

from game.context import Context
from game.cues import KeepStorage
from game.play.play import Play, Puzzle
from game.saves.doors import Door
from game.saves.log import Log
from game.saves.places import Place
from game.saves.plays import SavedPlay
from game.saves.whereabouts import Whereabouts
from game.store import digest, stamp_of

_LONG_PLAY = 30  # moves


class Puzzles(Protocol):
    """What a keeper needs to know of a game. `game.game.Game` explains each."""

    name: ClassVar[str]
    is_seeded: ClassVar[bool]

    @property
    def names_own_puzzle(self) -> bool: ...

    def requested_puzzle(self) -> Puzzle: ...

    def opens(self) -> str: ...

    def is_named(self, puzzle: Puzzle) -> bool: ...

    def deal(self, puzzle: Puzzle) -> Any: ...

    def parse_move(self, data: Any) -> Any: ...

    def apply_all(self, state: Any, moves: list[Any]) -> Any: ...

    def is_same(self, saved: Puzzle, wanted: Puzzle) -> bool: ...

    def as_now(self, puzzle: Puzzle) -> Puzzle: ...

    def picture_of(self, puzzle: Puzzle) -> str: ...


class Keeper:
    def __init__(self, context: Context, game: Puzzles) -> None:
        self._context, self._game, self._plays = context, game, context.saves.plays
        self.log = Log(self._plays, game.name)
        self.saved_elapsed = 0.0
        self._asked_to_keep = False
        # The shelf can bring a draft, or any game, into an element that names another.
        options = context.options
        self.is_ours = options.game in (None, game.name) and "." not in game.name
        self.named_level = options.level if self.is_ours else None

    # Finding

    def is_away(self, puzzle: Puzzle) -> bool:
        return bool(self._where.door.opens) and not self._game.is_named(puzzle)

    def unfinished(self, suits: Callable[[SavedPlay], bool]) -> Iterator[SavedPlay]:
        """From the one last moved in."""
        for saved in self._plays.unfinished(self._game.name):
            try:
                if suits(saved):
                    yield saved
            except Exception as error:
                self._plays.store.report(saved.key, error)

    def is_play_of(self, puzzle: Puzzle) -> Callable[[SavedPlay], bool]:
        return lambda saved: self._where.could_have_dealt(saved) and self._game.is_same(saved.puzzle, puzzle)

    def way_in(self) -> tuple[Callable[[SavedPlay], bool], Place | None]:
        """Which plays the element may open with, and failing those, where the reader left off."""
        where, is_named = self._where, bool(self._where.door.opens)
        key, place = self._last_place()

        def is_ours(saved: SavedPlay) -> bool:
            if place and place.is_firm and stamp_of(key) > stamp_of(saved.key):
                return False
            return where.has_led_to(saved) or (is_named and self.is_play_of(self.named_puzzle)(saved))

        return is_ours, place

    def _last_place(self) -> tuple[str, Place | None]:
        game = self._game
        key, place = self._where.last_place() or ("", None)
        try:
            if place:
                game.deal(puzzle := game.as_now(place.puzzle))
                if (
                    place.is_firm
                    or not self._where.door.opens
                    or game.picture_of(puzzle).startswith("photo/")
                ):
                    return key, place._replace(puzzle=puzzle)
        except Exception as error:
            self._plays.store.report(key, error)
        return "", None

    @cached_property
    def named_puzzle(self) -> Puzzle:
        return self._game.requested_puzzle()

    @cached_property
    def _where(self) -> Whereabouts:
        game, options = self._game, self._context.options
        door = Door(game.opens())
        if game.is_seeded:
            seed = "" if options.seed is None else digest(options.seed)
            door = door._replace(seed=seed, pictures=tuple(map(digest, options.pictures)))
        return Whereabouts(self._plays, game.name, options, door, game.is_seeded)

    # Reading and writing

    def start_afresh(self) -> None:
        self.log = Log(self._plays, self._game.name)

    def restore(self, saved: SavedPlay, play: Play[Any, Any]) -> None:
        """Into a fresh deal of its puzzle."""
        contents, parts = self._plays.contents(saved)
        untimed = {"untimed": True} if self._where.was_untimed(saved) else {}
        play.restore(contents | untimed, self._game.parse_move, self._game.apply_all)
        self.log = Log(self._plays, self._game.name, saved, parts)

    def write(self, play: Play[Any, Any]) -> None:
        context, saved = self._context, self.log.saved
        context.saves.pictures.keep(self._game.picture_of(play.puzzle))
        self.log.write(play, self._doors(play, self._where.doors_of(saved) if saved else ()), context.today())
        self.saved_elapsed = play.elapsed
        if play.history.done >= _LONG_PLAY and not self._asked_to_keep:
            self._asked_to_keep = True
            context.cues.append(KeepStorage())

    def write_clock(self, play: Play[Any, Any]) -> None:
        if self.log.saved:
            self.log.write_clock(play.elapsed)
            self.saved_elapsed = play.elapsed
        elif play.started and not play.ending:
            self.write(play)

    def keep_place(self, play: Play[Any, Any], is_firm: bool = False, onward: Puzzle | None = None) -> None:
        """At this play's puzzle, or at the one that follows it."""
        saved, is_won = None if play.ending else self.log.saved, play.ending == "won" and not onward
        place = Place(onward or play.puzzle, self._doors(play), is_firm, is_won, saved and saved.id)
        self._where.keep_place(place)

    def _doors(self, play: Play[Any, Any], known: tuple[Door, ...] = ()) -> tuple[Door, ...]:
        return self._where.doors_with_this(
            known, self._game.names_own_puzzle and not self.is_away(play.puzzle)
        )
