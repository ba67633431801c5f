"""Which of Beam's tools are under the board, and which are left for the menu."""

from collections.abc import Sequence

from game.beam import moves
from game.beam.pieces import EMPTY, PIECES
from game.beam.play.brushes import STOCKED
from game.beam.play.hand import Hand
from game.panel import MAX_TOOLS, Button, Labels

_ORDER = ("levels", "undo", "redo", "take", "zoom-out", "zoom-in", "fit", "restart", "hint")
_NEED = ("hint", "undo", "take", "zoom-in", "zoom-out", "restart", "redo", "levels", "fit")


def shared_out(tools: Sequence[Button]) -> tuple[tuple[Button, ...], tuple[Button, ...]]:
    by_need = sorted(tools, key=lambda tool: _NEED.index(tool.command))
    shown = sorted(by_need[:MAX_TOOLS], key=lambda tool: _ORDER.index(tool.command))
    return tuple(shown), tuple(by_need[MAX_TOOLS:])


def menu(labels: Labels, hand: Hand, spare_tools: Sequence[Button]) -> tuple[Button, ...]:
    kinds = [kind for kind in STOCKED if moves.first_of(kind, hand.board.stock)]
    chosen = PIECES[hand.chosen or EMPTY].kind
    choices = (labels.button(f"piece:{kind}", "plus", pressed=kind == chosen) for kind in kinds if kinds[1:])
    spare = (tool for tool in spare_tools if tool.command != "levels")
    modes = map(labels.button, ("levels", "daily", "calendar", "endless", "edit"))
    return *choices, *spare, *modes, labels.button("share", "link")
