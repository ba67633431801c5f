"""The editor: place pieces, see what the solver makes of them, then play or share the board."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import pygame

from game.beam.board import MAX_SIDE, MAX_STOCK, Board
from game.beam.drawing.board_view import ZOOMS, BoardView
from game.beam.drawing.palette import Palette
from game.beam.drawing.poster import draw_board
from game.beam.drawing.renderer import Pointers
from game.beam.generator import MIN_SIDE
from game.beam.moves import Move
from game.beam.pieces import PIECES, Cell
from game.beam.play import dialogs, puzzles
from game.beam.play.brushes import BRUSHES, brushed, restocked
from game.beam.play.commands import ChooseBrush, EditorAction, LeaveFor, Resize, Restock, read_editor_command
from game.beam.play.texts import TEXTS
from game.beam.solver import Solution, solve
from game.checks import expect
from game.context import Context
from game.events import Key, Pointer, Wheel
from game.game import Game, Puzzle
from game.panel import Button, Dialog, Panel, Section, Stat
from game.saves import Record

_BRUSH_KEYS = dict(zip("1234567890", BRUSHES, strict=True))
_STARTER = Board.empty(7, 7).put({(0, 5): ">", (3, 5): "\\", (3, 1): "/", (6, 1): "*"})


def _parse_draft(text: str) -> Board:
    """Unlike a level, a draft may lack a source, a target or a portal's twin."""
    first, *rest = text.split(",")
    stock, grid = (first.removeprefix("stock:"), rest) if first.startswith("stock:") else ("", [first, *rest])
    regular = 0 < len(grid) <= MAX_SIDE and all(0 < len(row) == len(grid[0]) <= MAX_SIDE for row in grid)
    is_stock = len(stock) <= MAX_STOCK and all(symbol in PIECES and PIECES[symbol].turned for symbol in stock)
    if not (regular and is_stock and set("".join(grid)) <= set(PIECES)):
        raise ValueError("not a board")
    return Board.of(grid, stock)


class Editor(Game[Board, tuple[str]]):
    """A draft is a play that is never won. A move is the board that it leaves."""

    name = "beam.draft"
    texts = TEXTS
    is_seeded = False

    def __init__(self, context: Context, get_game: Callable[[], Game[Board, Move]]) -> None:
        super().__init__(context)
        self._get_game = get_game
        self._view = BoardView(context, _STARTER)
        self._palette = Palette(context.view, _STARTER)
        self._brush = "mirror"
        self._solution: Solution | None = None

    @cached_property
    def _game(self) -> Game[Board, Move]:
        return self._get_game()

    @property
    def _board(self) -> Board:
        return self.history.state

    @property
    def _is_playable(self) -> bool:
        return not (self._board.fault() or self._view.sweep.light.won)

    # A draft as a play

    def open(self) -> None:
        self._load(self.requested_puzzle(), resume=False)
        self.take_up(lambda _: True)

    def requested_puzzle(self) -> Puzzle:
        return {"board": _STARTER.text}

    def next_puzzle(self) -> None:
        return None

    def key(self, puzzle: Puzzle) -> str:
        return "draft"

    def deal(self, puzzle: Puzzle) -> Board:
        return _parse_draft(expect(puzzle["board"], str))

    def parse_move(self, data: Any) -> tuple[str]:
        return (expect(data[0], str),)

    def apply(self, state: Board, move: tuple[str]) -> Board:
        return _parse_draft(move[0])

    def is_solved(self, state: Board) -> bool:
        return False

    def record(self) -> Record:
        return Record(0, None)

    def summary(self) -> tuple[str, str]:
        board = self._board
        title = self.text("draft", cols=board.cols, rows=board.rows)
        return title, self.text("draft.pieces", count=len(board.pieces()))

    def draw_small(self, side: int, picture: pygame.Surface | None) -> pygame.Surface:
        return draw_board(self._board, (side, side), self.context.theme)

    def on_begin(self) -> None:
        self._view.show(self._board, animate=False)
        self.on_view()
        self._judge()

    def on_change(self, before: Board, cause: str) -> None:
        self._view.show(self._board, animate=True)
        if (before.cols, before.rows) != (self._board.cols, self._board.rows):
            self.on_view()
        self.context.sound("turn")
        self._judge()

    # Changes

    def _paint(self, cell: Cell, brush: str) -> None:
        self._view.cursor = cell
        if symbol := brushed(self._board, cell, brush):
            self._change(self._board.put({cell: symbol}))
            self.context.announce(self._view.words.piece(cell))
        else:
            self.remark(self.text("verdict.no_portals"))

    def _change(self, board: Board) -> None:
        if board != self._board:
            self.move((board.text,))

    def _start_from(self, board: Board) -> None:
        """In a draft of its own, where Undo still leads to the board that was here."""
        if board != self._board:
            self.begin({"board": self._board.text})
            self._change(board)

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
        if self._view.sweep.light.won:
            return self.text("verdict.solved")
        if self._solution is None:
            return self.text("verdict.thinking")
        solvable, par, taps, unique = self._solution
        if not solvable:
            key = "unknown" if solvable is None else "unsolvable"
        elif par is None:
            key = "at_most"
        else:
            key = {True: "unique", False: "several", None: "solvable"}[unique]
        return self.text(f"verdict.{key}", taps=len(taps))

    def _resize(self, more_cols: int, more_rows: int) -> None:
        cols, rows = self._board.cols + more_cols, self._board.rows + more_rows
        side = cols if more_cols else rows
        if side <= MAX_SIDE and (side >= MIN_SIDE or more_cols + more_rows > 0):
            self._change(self._board.resized(cols, rows))

    def _choose(self, brush: str) -> None:
        if brush not in BRUSHES:
            self._change(restocked(self._board, brush.removeprefix("stock."), more=True))
            self.context.announce(self._view.words.stock())
            return
        self._brush = brush
        self.context.sound("select")
        self.context.announce(self.text(f"brush.{brush}"))

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        if tap := self._view.tap(pointer):
            if cell := self._view.cell_at(complex(tap.x, tap.y)):
                self._paint(cell, self._brush)
            elif brush := self._palette.brush_at(tap.x, tap.y):
                self._choose(brush)

    def on_wheel(self, wheel: Wheel) -> None:
        self._view.turn_wheel(wheel)

    def on_key(self, key: Key) -> None:
        if key.name in ("Delete", "Backspace"):
            self._paint(self._view.cursor, "erase")
        elif cell := self._view.press(key):
            self._paint(cell, self._brush)

    def shortcut(self, key: Key) -> str | None:
        if key.name in _BRUSH_KEYS:
            return f"brush:{_BRUSH_KEYS[key.name]}"
        return super().shortcut(key)

    def on_command(self, name: str, argument: str) -> None:
        context, board = self.context, self._board
        match read_editor_command(name, argument):
            case ChooseBrush(brush):
                self._choose(brush)
            case EditorAction.BRUSHES:
                context.modal = self._brush_list
            case EditorAction.UNDO | EditorAction.REDO:
                super().on_command(name, argument)
            case EditorAction.NEW:
                self.begin(self.requested_puzzle())
            case EditorAction.CLEAR:
                self._change(Board.empty(board.cols, board.rows))
            case EditorAction.COPY_PUZZLE:
                self._start_from(self._game.deal(self._game.puzzle))
            case EditorAction.SIZE:
                context.modal = self._size_dialog
            case Resize(more_cols, more_rows):
                self._resize(more_cols, more_rows)
                context.modal = self._size_dialog
            case Restock(kind, more):
                self._change(restocked(board, kind, more))
                context.modal = self._size_dialog
            case EditorAction.SHARE if not board.fault():
                context.modal = lambda: dialogs.share(self, board, (self._verdict(),))
            case EditorAction.PLAY if self._is_playable:
                self._game.begin(puzzles.as_saved(puzzles.OwnBoard("", board, is_draft=True)), resume=True)
                self.successor = self._game
            case EditorAction.LEAVE:
                self.successor = self._game
            case LeaveFor() as command:
                self._game.on_command(*command)
                self.successor = self._game
            case None:
                self._view.zoom(name)

    # Output

    def on_view(self) -> None:
        self._palette = Palette(self.context.view, self._board)
        self._view.lay_out(self._palette.board_area)

    def update(self) -> float | None:
        return self._view.update()

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        view = self._view
        pointers = Pointers(view.hovered, view.cursor if self.context.keyboard else None)
        return view.draw(surface, everything, pointers, self._palette.stamps(self._brush, self._board))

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
            "moves": self.history.done,
            "phase": "playing",
        }
        return mine | self._view.state() | {"par": par, "hint": None, "editor": editor}

    def panel(self) -> Panel:
        whole, par = not self._board.fault(), self._solution and self._solution.par
        tools = (
            self.button("edit.leave", "back"),
            *self.history_buttons(),
            self.button("size", "levels"),
            Button("share", self.text("share.short"), "link", enabled=whole),
            self.button("play", enabled=self._is_playable),
        )
        return Panel(
            self.text("edit"),
            self.text(f"brush.{self._brush}"),
            stats=(Stat(self.text("par"), "–" if par is None else str(par)),),
            tools=tools,
            message=self._verdict() if self.started else self.text("lesson.editor"),
            description=self._view.words.description,
        )

    def menu(self) -> tuple[Button, ...]:
        icons = {"brushes": "edit", "edit.new": "plus", "edit.copy": "copy", "clear": "erase"}
        zooms = map(self.button, ZOOMS if self._view.zooms else ())
        return *(self.button(command, icon) for command, icon in icons.items()), *zooms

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
