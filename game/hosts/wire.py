"""Frames as the page gets them: plain JSON, and only what changed since the last."""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from game.host import Frame
from game.paint.icons import ICONS
from game.panel import Button, Panel


def plain(value: Any) -> Any:
    """Named tuples as objects. A button brings its icon's outline, so the page keeps no copy."""
    if not isinstance(value, tuple):
        return value
    if not hasattr(value, "_fields"):
        return [plain(item) for item in value]
    fields = {name: plain(item) for name, item in zip(value._fields, value, strict=True)}
    if isinstance(value, Button) and value.icon in ICONS:
        fields["outline"] = ICONS[value.icon]
    return fields


def _changed_items(old: Sequence[Any], new: Sequence[Any]) -> dict[int, Any]:
    return {i: new[i] for i in compress(count(), map(is_not, old, new)) if new[i] != old[i]}


class Differ:
    """Dragging one piece of a hundred then costs one piece's worth of JSON."""

    def __init__(self) -> None:
        self._last: Frame | None = None

    def changes(self, frame: Frame) -> dict[str, Any]:
        last, self._last = self._last, frame
        changes: dict[str, Any] = {}
        for name, part in zip(Panel._fields, frame.panel, strict=True):
            if not last or part != getattr(last.panel, name):
                changes.setdefault("panel", {})[name] = plain(part)
        for name in ("grabs", "cursor", "gestures"):
            if not last or getattr(frame, name) != getattr(last, name):
                changes[name] = getattr(frame, name)
        if not last or last.state.keys() != frame.state.keys():
            return {**changes, "state": frame.state}
        for name, value in frame.state.items():
            old = last.state[name]
            if value is old or value == old:
                continue
            if isinstance(value, list | tuple) and type(old) is type(value) and len(old) == len(value):
                changes.setdefault("items", {})[name] = _changed_items(old, value)
            else:
                changes.setdefault("values", {})[name] = value
        return changes
