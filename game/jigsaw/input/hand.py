"""What the player does with the pieces of one deal, by pointer, key or tool."""

from functools import partial

from game.cues import Vibrate
from game.jigsaw.drawing.display import Display
from game.jigsaw.input import move_builder
from game.jigsaw.input.tools import Tool
from game.jigsaw.levels import Plan
from game.jigsaw.rules import Jigsaw, Move, Spot
from game.jigsaw.table import colours, hit_testing
from game.jigsaw.table.layout import FINGER_PIECE
from game.jigsaw.table.workspace import Filter, Lift, Workspace
from game.jigsaw.ui import dialogs
from game.jigsaw.ui.hints import Hints
from game.jigsaw.ui.narration import Narrator
from game.jigsaw.ui.toolbar import use_tool
from game.play.context import Words
from game.play.view import Controls


class Handling:
    def __init__(
        self, words: Words, controls: Controls[Plan, Jigsaw, Move], workspace: Workspace, display: Display
    ) -> None:
        self._words, self._context, self._controls = words, words.context, controls
        self._workspace, self._display = workspace, display
        self.narrator = Narrator(words.context, words, workspace)
        self.hints = Hints(words.context, controls.play, controls.play.puzzle.hints)

    def select(self, piece: int, by_touch: bool = False) -> None:
        self._controls.play.started = True
        if self._context.keyboard:
            self._workspace.reveal(piece)
        if piece != self._workspace.selected:
            self.narrator.selected(piece)
        self._workspace.selected = piece
        if by_touch:
            self._context.cues.append(Vibrate(10))

    def gather(self, pieces: set[int]) -> None:
        workspace = self._workspace
        workspace.choose(pieces, workspace.selected if workspace.selected in pieces else None)
        self.narrator.gathered()

    def carry(self, piece: int, place: complex) -> None:
        self._workspace.viewport.bring_into_view(place)
        self._workspace.lift = Lift(piece, 0j, place=place)
        self.narrator.held_over(piece, place)

    def drop(self, piece: int, spot: Spot) -> None:
        self._workspace.lift = None
        if move := move_builder.drop(self._workspace, piece, spot):
            self._controls.move(move)
        elif len((jigsaw := self._workspace.jigsaw).group(piece)) > 1:
            self._context.notify(
                self._words.text("tray.no_groups"), holds=lambda: self._workspace.jigsaw is jigsaw
            )

    def turn(self) -> None:
        if self._controls.play.puzzle.turning and self._workspace.selected is not None:
            self._controls.move(move_builder.turn(self._workspace, self._workspace.selected))

    def use(self, tool: Tool) -> bool:
        """Whether it acted."""
        workspace, renderer, scroll = self._workspace, self._display.renderer, self._workspace.tray.scroll
        if not self._applies(tool):
            return False
        if tool is Tool.HINT:
            self._hint()
        elif tool is Tool.TURN:
            self.turn()
        elif tool is Tool.FILTER:
            self._context.open_dialog(
                partial(dialogs.filters, self._words, workspace, self.colours(), self.narrator)
            )
        elif move := use_tool(tool, workspace, self.narrator):
            self._controls.move(move)
        if tool in (Tool.PAGE_BACK, Tool.PAGE_ON) and renderer:
            renderer.slide_tray(workspace.tray.scroll - scroll, self._context.now)
        return True

    def filter_by(self, colour: str) -> bool:
        """A second time, it shows all colours again."""
        if family := self.colours().get(colour):
            by = self._workspace.filter
            self._workspace.sift(
                Filter(by.edges) if by.colour == colour else Filter(by.edges, colour, family.pieces)
            )
            self.narrator.filtered()
        return family is not None

    def colours(self) -> dict[str, colours.Family]:
        artwork, jigsaw = self._display.artwork, self._workspace.jigsaw
        return colours.families(colours.averages(artwork, jigsaw.cols, jigsaw.rows)) if artwork else {}

    def _applies(self, tool: Tool) -> bool:
        workspace = self._workspace
        match tool:
            case Tool.HINT:
                return self.hints.is_ready
            case Tool.TURN:
                return self._controls.play.puzzle.turning and workspace.selected is not None
            case Tool.PAGE_BACK | Tool.PAGE_ON:
                return bool(workspace.tray.way)
            case Tool.SPREAD:
                return not (workspace.is_fixed or workspace.is_tray_empty)
            case Tool.ZOOM_IN | Tool.ZOOM_OUT | Tool.FIT | Tool.SELECT:
                return not workspace.is_fixed
        return True

    def _hint(self) -> None:
        workspace = self._workspace
        workspace.lift, workspace.peeking = None, False
        workspace.reveal(piece := hit_testing.easiest(workspace))
        slot = workspace.jigsaw.home(piece)
        if workspace.viewport.has_tiny_cells and piece not in workspace.table.at:
            workspace.viewport.look_at(slot, FINGER_PIECE)
        workspace.viewport.bring_into_view(workspace.table.at.get(piece, slot), slot)
        self.hints.note(piece)
        if self._display.renderer:
            self._display.renderer.show_hint(piece, self._context.now)
        self._controls.use_hint()
        self.narrator.hinted(piece)
