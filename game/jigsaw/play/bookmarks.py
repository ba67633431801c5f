"""Ways back to a game that no attribute or level map leads to, such as one with the reader's photo."""

from typing import Any

from game.checks import expect
from game.jigsaw.levels import Plan, parse_plan
from game.saves.plays import PLAYS
from game.store import Store


class Bookmarks:
    def __init__(self, store: Store, scope: str, level: int | None) -> None:
        self._store, self._scope = store, scope
        self._place = f"place/{scope}/level-{level}" if level else None
        found = self._place and store.newest(self._place, _parse_place)
        # What the reader was playing in place of the level that the element names.
        self.detour = found[1] if found else None

    def unfinished(self, current: Plan) -> list[tuple[Plan, int]]:
        """The other free games that were left before their end, each with its moves, newest first.
        It reads the storage, so it is not for every frame."""
        moves_of: dict[Plan, int] = {}
        for _, (plan, moves) in self._store.read(
            self._store.find(f"{PLAYS}{self._scope}/free-"), _parse_play
        ):
            if moves and plan != current:
                moves_of.setdefault(plan, moves)
        return list(moves_of.items())

    def note(self, plan: Plan, started: bool, ended: bool) -> None:
        worth_keeping = plan.mode != "level" and not ended and (started or plan.picture.startswith("photo/"))
        detour = plan if worth_keeping else None
        if self._place and detour != self.detour:
            self.detour = detour
            self._store.replace(self._place, detour and detour._asdict())


def _parse_place(data: Any) -> Plan | None:
    return None if data is None else parse_plan(expect(data, dict))


def _parse_play(data: Any) -> tuple[Plan, int]:
    standing = expect(data["moves"], list)[: expect(data["done"], int)]
    return parse_plan(expect(data["puzzle"], dict)), sum(kind != "tidy" for kind, _ in standing)
