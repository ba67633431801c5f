"""What the player does with the pieces, by pointer or by key. An act that makes a move returns it."""

from game.cues import Vibrate
from game.jigsaw.input import move_builder
from game.jigsaw.rules import Move, Spot
from game.jigsaw.table.workspace import Lift, Workspace
from game.jigsaw.ui.narration import Narrator
from game.play.context import Words


class Hand:
    def __init__(self, words: Words, workspace: Workspace, narrator: Narrator, may_turn: bool) -> None:
        self._words, self._context, self._workspace, self._narrator = (
            words,
            words.context,
            workspace,
            narrator,
        )
        self.may_turn = may_turn

    def select(self, piece: int, by_touch: bool = False) -> None:
        if self._context.keyboard:
            self._workspace.reveal(piece)
        if piece != self._workspace.selected:
            self._narrator.selected(piece)
        self._workspace.select(piece)
        if by_touch:
            self._context.cues.append(Vibrate(10))

    def gather(self, pieces: set[int]) -> None:
        """Makes these the selection."""
        workspace = self._workspace
        workspace.choose(pieces, workspace.selected if workspace.selected in pieces else None)
        self._narrator.gathered()

    def carry(self, piece: int, place: complex) -> None:
        self._workspace.viewport.bring_into_view(place)
        self._workspace.hold(Lift(piece, 0j, place=place))
        self._narrator.held_over(piece, place)

    def drop(self, piece: int, spot: Spot) -> Move | None:
        workspace, jigsaw = self._workspace, self._workspace.jigsaw
        workspace.let_go()
        move = move_builder.drop(workspace, piece, spot)
        if move is None and len(jigsaw.group(piece)) > 1:
            self._context.notify(self._words.text("tray.no_groups"), holds=lambda: workspace.jigsaw is jigsaw)
        return move

    def turn(self) -> Move | None:
        piece = self._workspace.selected
        return move_builder.turn(self._workspace, piece) if self.may_turn and piece is not None else None
