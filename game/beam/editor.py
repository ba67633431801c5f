"""The editor: place pieces, see what the solver makes of them, then play or share the board."""

from typing import Any

import pygame

from game.beam.board import MAX_SIDE, Board
from game.beam.drawing.board_view import BoardView
from game.beam.drawing.palette import Palette
from game.beam.drawing.renderer import Pointers
from game.beam.generator import MIN_SIDE
from game.beam.pieces import PIECES, Cell
from game.beam.play import dialogs, puzzles
from game.beam.play.brushes import BRUSHES, brushed
from game.beam.play.commands import ChooseBrush, EditorAction, LeaveFor, Resize, read_editor_command
from game.beam.play.texts import TEXTS
from game.beam.solver import Solution, solve
from game.context import Context
from game.events import Key, Pointer
from game.game import Game
from game.panel import Button, Dialog, Panel, Section, Stat
from game.play.history import History
from game.scene import Scene

_DRAFT = "beam.draft"
_BRUSH_KEYS = dict(zip("1234567890", BRUSHES, strict=True))
_STARTER = Board.empty(7, 7).put({(0, 5): ">", (3, 5): "\\", (3, 1): "/", (6, 1): "*"})


def _parse_draft(text: str) -> Board | None:
    """Unlike a level, a draft may lack a source, a target or a portal's twin."""
    grid = text.split(",")
    regular = len(grid) <= MAX_SIDE and all(0 < len(row) == len(grid[0]) <= MAX_SIDE for row in grid)
    return Board.of(grid) if regular and set("".join(grid)) <= set(PIECES) else None


class Editor(Scene):
    texts = TEXTS

    def __init__(self, context: Context, game: Game[Board, Cell]) -> None:
        super().__init__(context)
        self._game = game
        draft = _parse_draft(context.saves.setting(_DRAFT, ""))
        self._is_new = draft is None
        self._history: History[Board, Board] = History(draft or _STARTER, lambda _, board: board)
        self._view = BoardView(context, self._board)
        self._palette = Palette(context.view)
        self._brush = "mirror"
        self._solution: Solution | None = None
        self._judge()

    @property
    def _board(self) -> Board:
        return self._history.state

    # Changes

    def _paint(self, cell: Cell, brush: str) -> None:
        self._view.cursor = cell
        if symbol := brushed(self._board, cell, brush):
            self._change(self._board.put({cell: symbol}))
            self.context.announce(self._view.words.piece(cell))
        else:
            self.context.notify(self.text("verdict.no_portals"))

    def _change(self, board: Board) -> None:
        if board != self._board:
            self._history.push(board)
            self._changed()

    def _changed(self) -> None:
        self._is_new = False
        self._view.show(self._board, animate=True)
        self.context.saves.change_setting(_DRAFT, self._board.text)
        self.context.sound("turn")
        self._judge()

    def _judge(self) -> None:
        self._solution = None
        self.stop_work()
        if self._board.fault():
            self.context.announce(self._verdict())
        else:
            self.start_work(solve(self._board, count_paths=True), self._judged)

    def _judged(self, solution: Solution) -> None:
        self._solution = solution
        self.context.announce(self._verdict())

    def _verdict(self) -> str:
        if fault := self._board.fault():
            return self.text(f"verdict.{fault[0]}")
        if self._solution is None:
            return self.text("verdict.thinking")
        solvable, par, taps, unique = self._solution
        if not solvable:
            key = "unknown" if solvable is None else "unsolvable"
        elif not par:
            key = "at_most" if par is None else "solved"
        else:
            key = {True: "unique", False: "several", None: "solvable"}[unique]
        return self.text(f"verdict.{key}", taps=len(taps))

    def _resize(self, more_cols: int, more_rows: int) -> None:
        cols, rows = self._board.cols + more_cols, self._board.rows + more_rows
        side = cols if more_cols else rows
        if side <= MAX_SIDE and (side >= MIN_SIDE or more_cols + more_rows > 0):
            self._change(self._board.resized(cols, rows))

    def _choose(self, brush: str) -> None:
        self._brush = brush
        self.context.sound("select")
        self.context.announce(self.text(f"brush.{brush}"))

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        if tap := self._view.tap(pointer):
            if cell := self._view.geometry.cell_at(tap.x, tap.y):
                self._paint(cell, self._brush)
            elif brush := self._palette.brush_at(tap.x, tap.y):
                self._choose(brush)

    def on_key(self, key: Key) -> None:
        if key.name in ("Delete", "Backspace"):
            self._paint(self._view.cursor, "erase")
        elif cell := self._view.press(key):
            self._paint(cell, self._brush)

    def shortcut(self, key: Key) -> str | None:
        if key.name in _BRUSH_KEYS:
            return f"brush:{_BRUSH_KEYS[key.name]}"
        return self._game.shortcut(key)

    def on_command(self, name: str, argument: str) -> None:
        context, history, board = self.context, self._history, self._board
        match read_editor_command(name, argument):
            case ChooseBrush(brush):
                self._choose(brush)
            case EditorAction.BRUSHES:
                context.modal = self._brush_list
            case EditorAction.UNDO if history.step(-1):
                self._changed()
            case EditorAction.REDO if history.step(1):
                self._changed()
            case EditorAction.CLEAR:
                self._change(Board.empty(board.cols, board.rows))
            case EditorAction.COPY_PUZZLE:
                self._change(self._game.deal(self._game.puzzle))
            case EditorAction.SIZE:
                context.modal = self._size_dialog
            case Resize(more_cols, more_rows):
                self._resize(more_cols, more_rows)
                context.modal = self._size_dialog
            case EditorAction.SHARE if not board.fault():
                context.modal = lambda: dialogs.share(self, board, (self._verdict(),))
            case EditorAction.PLAY if not board.fault():
                self._game.begin(puzzles.as_saved(puzzles.OwnBoard("", board)))
                self.successor = self._game
            case EditorAction.LEAVE:
                self.successor = self._game
            case LeaveFor() as command:
                self._game.on_command(*command)
                self.successor = self._game

    # Output

    def on_view(self) -> None:
        self._palette = Palette(self.context.view)
        self._view.area = self._palette.board_area

    def update(self) -> float | None:
        return self._view.update()

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        view = self._view
        pointers = Pointers(view.hovered, view.cursor if self.context.keyboard else None)
        return view.draw(surface, everything, pointers, self._palette.stamps(self._brush))

    def cursor(self) -> str:
        mouse = self._view.resting
        return (
            "pointer"
            if mouse and (self._view.hovered or self._palette.brush_at(mouse.x, mouse.y))
            else "default"
        )

    def state(self) -> dict[str, Any]:
        solvable, par, _, _ = self._solution or (None,) * 4
        editor = {"brush": self._brush, "brushes": self._palette.centres(), "solvable": solvable}
        mine = {
            "game": "beam",
            "level": None,
            "mode": "editor",
            "moves": self._history.done,
            "phase": "playing",
        }
        return mine | self._view.state() | {"par": par, "hint": None, "editor": editor}

    def panel(self) -> Panel:
        whole, par = not self._board.fault(), self._solution and self._solution.par
        tools = (
            self.button("edit.leave", "back"),
            self.button("undo", enabled=self._history.can_undo),
            self.button("redo", enabled=self._history.can_redo),
            self.button("size", "levels"),
            self.button("share", "link", enabled=whole),
            self.button("play", enabled=whole),
        )
        return Panel(
            self.text("edit"),
            self.text(f"brush.{self._brush}"),
            stats=(Stat(self.text("par"), "–" if par is None else str(par)),),
            tools=tools,
            message=self.text("lesson.editor") if self._is_new else self._verdict(),
            description=self._view.words.description,
        )

    def menu(self) -> tuple[Button, ...]:
        return self.button("brushes", "edit"), self.button("edit.copy", "copy"), self.button("clear", "erase")

    def help(self) -> tuple[str, ...]:
        return tuple(map(self.text, ("lesson.editor", "help.verdict", "help.editor_keys")))

    def _size_dialog(self) -> Dialog:
        return dialogs.size(self, self._board)

    def _brush_list(self) -> Dialog:
        """The palette again as real buttons, which a screen reader can find."""
        buttons = (
            Button(f"brush:{name}", self.text(f"brush.{name}"), pressed=name == self._brush)
            for name in BRUSHES
        )
        return Dialog(self.text("brushes"), sections=(Section(tuple(buttons)),))
