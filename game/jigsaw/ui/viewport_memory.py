"""Remembers where the camera, the tray and its filter were left, in the last few plays."""

import json
from collections.abc import Callable
from typing import Any

from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.table.tray import Strip
from game.jigsaw.table.workspace import Filter, Workspace
from game.jigsaw.ui.colours import Family
from game.saves.checks import expect
from game.saves.progress import Saves
from game.system.hashing import compact, digest

_SETTING = "jigsaw.viewports"
# The focus, the cell, the scroll in pieces, the filter, and the width of the canvas.
_KINDS = (float, float, float, float, bool, str, float)
_AS_DEALT = [0, 0, 0, 0, False, "", 0]
_PLAYS = 4
_REST_SECONDS = 0.25


class ViewportMemory:
    def __init__(self, saves: Saves, puzzle: JigsawPuzzle, workspace: Workspace) -> None:
        self._saves, self._workspace, self._name = saves, workspace, digest(compact(puzzle))
        self._seen = self._watched()
        self._due: float | None = None

    def restore(self, colours: Callable[[], dict[str, Family]]) -> None:
        """A view from another screen would leave pieces out of sight, so there all are brought into view."""
        workspace = self._workspace
        x, y, cell, scroll, edges, colour, width = self._read().get(self._name, _AS_DEALT)
        family = colours().get(colour) if colour else None
        if edges or family:
            workspace.sift(Filter(edges, colour, family.pieces) if family else Filter(edges))
        if width != workspace.layout.canvas.width:
            workspace.fit_view()
        elif cell:
            workspace.viewport.look_at(complex(x, y), cell + 1e-3)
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
        workspace, viewport, tray = self._workspace, self._workspace.viewport, self._workspace.tray
        is_home, self._due = viewport.camera == viewport.home, None
        camera = (0, 0, 0) if is_home else (viewport.focus.real, viewport.focus.imag, viewport.camera.cell)
        scroll = tray.scroll / tray.pitch * tray.lanes if isinstance(tray, Strip) else 0
        left = [
            *(round(each, 4) for each in (*camera, scroll)),
            *workspace.filter[:2],
            workspace.layout.canvas.width,
        ]
        known = self._read()
        if left != known.pop(self._name, None):
            recent = dict(list(known.items())[1 - _PLAYS :])
            self._saves.change_setting(_SETTING, compact(recent | {self._name: left}))

    def _watched(self) -> object:
        return self._workspace.viewport.camera, self._workspace.tray.scroll, self._workspace.filter

    def _read(self) -> dict[str, list[Any]]:
        try:
            return {
                name: [expect(value, kind) for value, kind in zip(left, _KINDS, strict=True)]
                for name, left in expect(json.loads(self._saves.setting(_SETTING, "{}")), dict).items()
            }
        except (ValueError, TypeError):  # it is no great loss
            return {}
