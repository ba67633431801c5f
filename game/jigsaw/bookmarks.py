"""Ways back to a game that no attribute or level map leads to, such as one with the reader's photo."""

from typing import Any

from game.checks import expect
from game.jigsaw.levels import Plan, parse_plan
from game.store import Store


class _Bookmark:
    def __init__(self, store: Store, name: str) -> None:
        self._store, self._name = store, name
        found = store.newest(name, _parse)
        self.plan = found[1] if found else None

    def move_to(self, plan: Plan | None) -> None:
        if plan != self.plan:
            self.plan = plan
            self._store.replace(self._name, plan and plan._asdict())


def _parse(data: Any) -> Plan | None:
    return None if data is None else parse_plan(expect(data, dict))


class Bookmarks:
    def __init__(self, store: Store, scope: str, level: int | None) -> None:
        self._free = _Bookmark(store, f"place/{scope}/free")
        self._detour = _Bookmark(store, f"place/{scope}/level-{level}") if level else None

    @property
    def unfinished(self) -> Plan | None:
        """The last free game, if it was left before its end."""
        return self._free.plan

    @property
    def detour(self) -> Plan | None:
        """What the reader was playing in place of the level that the element names."""
        return self._detour.plan if self._detour else None

    def note(self, plan: Plan, started: bool, ended: bool) -> None:
        worth_keeping = plan.mode != "level" and not ended and (started or plan.picture.startswith("photo/"))
        if self._detour:
            self._detour.move_to(plan if worth_keeping else None)
        if worth_keeping and plan.mode == "free":
            self._free.move_to(plan)
        elif self.unfinished and self.unfinished.key == plan.key:
            self._free.move_to(None)
