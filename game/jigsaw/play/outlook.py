"""Remembers where the camera, the tray and its filter were left, in the last few plays."""

import json
from collections.abc import Callable
from typing import Any

from game.checks import expect
from game.jigsaw.levels import Plan
from game.jigsaw.play.colours import Family
from game.jigsaw.play.tray import Strip
from game.jigsaw.play.workspace import Filter, Workspace
from game.saves import Saves
from game.store import compact, digest

_SETTING = "jigsaw.outlooks"
_KINDS = (float, float, float, float, bool, str)  # the focus, the cell, the scroll in pieces, and the filter
_AS_DEALT = [0, 0, 0, 0, False, ""]
_PLAYS = 4
_REST_SECONDS = 0.25


class Outlook:
    def __init__(self, saves: Saves, plan: Plan, workspace: Workspace) -> None:
        self._saves, self._workspace, self._name = saves, workspace, digest(compact(plan))
        self._seen = self._watched()
        self._due: float | None = None

    def restore(self, colours: Callable[[], dict[str, Family]]) -> None:
        workspace = self._workspace
        x, y, cell, scroll, edges, colour = self._read().get(self._name, _AS_DEALT)
        family = colours().get(colour) if colour else None
        if edges or family:
            workspace.sift(Filter(edges, colour, family.pieces) if family else Filter(edges))
        if cell:
            workspace.lookout.look_at(complex(x, y), cell + 1e-3)
        if isinstance(tray := workspace.tray, Strip):
            tray.scroll_to(scroll * tray.pitch / tray.lanes)
        self._seen = self._watched()

    def update(self, now: float) -> float | None:
        """Writes once things have come to rest. Gives the seconds until then."""
        if self._seen != (seen := self._watched()):
            self._seen, self._due = seen, now + _REST_SECONDS
        elif self._due is not None and now >= self._due:
            self.save()
        return None if self._due is None else self._due - now

    def save(self) -> None:
        if self._due is None and self._seen == self._watched():
            return
        self._due, lookout, tray = None, self._workspace.lookout, self._workspace.tray
        view = (
            (0, 0, 0)
            if lookout.camera == lookout.home
            else (lookout.focus.real, lookout.focus.imag, lookout.camera.cell)
        )
        scroll = tray.scroll / tray.pitch * tray.lanes if isinstance(tray, Strip) else 0
        outlook = [*(round(figure, 4) for figure in (*view, scroll)), *self._workspace.filter[:2]]
        known = self._read()
        if outlook != known.pop(self._name, _AS_DEALT):
            recent = dict(list(known.items())[1 - _PLAYS :])
            self._saves.change_setting(_SETTING, compact(recent | {self._name: outlook}))

    def _watched(self) -> object:
        return self._workspace.lookout.camera, self._workspace.tray.scroll, self._workspace.filter

    def _read(self) -> dict[str, list[Any]]:
        try:
            return {
                name: [expect(value, kind) for value, kind in zip(outlook, _KINDS, strict=True)]
                for name, outlook in expect(json.loads(self._saves.setting(_SETTING, "{}")), dict).items()
            }
        except (ValueError, TypeError):  # it is no great loss
            return {}
