"""Beam's tools and its menu."""

from collections.abc import Sequence

from game.beam.board import STOCKED
from game.beam.pieces import PIECES
from game.beam.rules import moves
from game.events import View
from game.panel import Button, Labels
from game.play.tools import Tools, split_toolbar

_ORDER = ("take", "undo", "levels", "hint", "zoom-out", "zoom-in", "tools", "fit", "restart", "redo")
_NEED = ("hint", "undo", "take", "zoom-in", "zoom-out", "restart", "levels", "redo", "fit")


def offer_tools(labels: Labels, view: View, tools: Sequence[Button]) -> Tools:
    return split_toolbar(labels, view, sorted(tools, key=lambda tool: _NEED.index(tool.command)), _ORDER)


def menu(labels: Labels, stock: str, chosen: str) -> tuple[Button, ...]:
    """The rack is on the canvas, where a screen reader cannot find it."""
    kinds = [kind for kind in STOCKED if moves.first_of(kind, stock)]
    choices = (
        labels.button(f"piece:{kind}", "plus", pressed=kind == PIECES[chosen].kind)
        for kind in kinds
        if kinds[1:]
    )
    daily = Button("calendar", labels.text("daily"), "daily")
    modes = labels.button("levels"), daily, labels.button("endless"), labels.button("edit")
    return *choices, *modes, labels.button("share", "link")
