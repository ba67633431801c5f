"""Which of Beam's tools are under the board, and which are left for the menu."""

from collections.abc import Sequence

from game.panel import MAX_TOOLS, Button

_ORDER = ("levels", "undo", "redo", "take", "zoom-out", "zoom-in", "fit", "restart", "hint")
_NEED = ("hint", "undo", "take", "zoom-in", "zoom-out", "restart", "redo", "levels", "fit")


def shared_out(tools: Sequence[Button]) -> tuple[tuple[Button, ...], tuple[Button, ...]]:
    by_need = sorted(tools, key=lambda tool: _NEED.index(tool.command))
    shown = sorted(by_need[:MAX_TOOLS], key=lambda tool: _ORDER.index(tool.command))
    return tuple(shown), tuple(by_need[MAX_TOOLS:])
