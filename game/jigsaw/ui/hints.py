"""The hints of one play: how many are left, and the rest that follows each."""

from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import Jigsaw, Move
from game.jigsaw.table import hit_testing
from game.jigsaw.table.layout import FINGER_PIECE
from game.jigsaw.table.workspace import Workspace
from game.play.context import Context
from game.play.play import Play

_COOLDOWN = 3.0  # seconds


class Hints:
    def __init__(self, context: Context, play: Play[JigsawPuzzle, Jigsaw, Move], allowed: int) -> None:
        self._context, self._play, self._allowed = context, play, allowed
        self._ready_at, self._piece = context.now, 0

    @property
    def left(self) -> int:
        return max(0, self._allowed - self._play.hints_used)

    @property
    def cooling(self) -> float | None:
        """The seconds until another may be given, if that is not now."""
        return max(0.0, self._ready_at - self._context.now) or None

    @property
    def is_ready(self) -> bool:
        return self.left > 0 and not self.cooling

    @property
    def recent(self) -> int | None:
        """The piece of a hint that was just given, until it is placed."""
        return self._piece if self.cooling and self._play.history.state.is_free(self._piece) else None

    def give(self, workspace: Workspace) -> int:
        """Chooses a piece, and brings it and its slot into view."""
        workspace.let_go()
        workspace.set_peeking(False)
        workspace.reveal(piece := hit_testing.easiest(workspace))
        slot = workspace.jigsaw.home(piece)
        if workspace.viewport.has_tiny_cells and piece not in workspace.table.at:
            workspace.viewport.look_at(slot, FINGER_PIECE)
        workspace.viewport.bring_into_view(workspace.table.at.get(piece, slot), slot)
        self._ready_at, self._piece = self._context.now + _COOLDOWN, piece
        return piece
