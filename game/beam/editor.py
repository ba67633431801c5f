"""The editor: place pieces, see what the solver makes of them, then play or share the board."""

from typing import Any

import pygame

from game.beam import dialogs, puzzles
from game.beam.board import MAX_SIDE, Board
from game.beam.brushes import BRUSHES, brushed
from game.beam.drawing.palette import Palette
from game.beam.drawing.picture import Pointers
from game.beam.generator import MIN_SIDE
from game.beam.pieces import PIECES, Cell
from game.beam.solver import Solution, solve
from game.beam.stage import Stage
from game.beam.texts import TEXTS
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
        self._stage = Stage(context, self._board)
        self._palette = Palette(context.view)
        self._brush = "mirror"
        self._solution: Solution | None = None
        self._judge()

    @property
    def _board(self) -> Board:
        return self._history.state

    # Changes

    def _paint(self, cell: Cell, brush: str) -> None:
        self._stage.cursor = cell
        if symbol := brushed(self._board, cell, brush):
            self._change(self._board.put({cell: symbol}))
            self.context.announce(self._stage.words.piece(cell))
        else:
            self.context.notify(self.text("verdict.no_portals"))

    def _change(self, board: Board) -> None:
        if board != self._board:
            self._history.push(board)
            self._changed()

    def _changed(self) -> None:
        self._is_new = False
        self._stage.show(self._board, animate=True)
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

    def _resize(self, side: str, change: int) -> None:
        board = self._board
        count = getattr(board, side) + change
        if count <= MAX_SIDE and (count >= MIN_SIDE or change > 0):
            self._change(
                board.resized(count, board.rows) if side == "cols" else board.resized(board.cols, count)
            )

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        if tap := self._stage.tap(pointer):
            if cell := self._stage.geometry.cell_at(tap.x, tap.y):
                self._paint(cell, self._brush)
            elif brush := self._palette.brush_at(tap.x, tap.y):
                self.on_command("brush", brush)

    def on_key(self, key: Key) -> None:
        if key.name in ("Delete", "Backspace"):
            self._paint(self._stage.cursor, "erase")
        elif cell := self._stage.press(key):
            self._paint(cell, self._brush)

    def shortcut(self, key: Key) -> str | None:
        if key.name in _BRUSH_KEYS:
            return f"brush:{_BRUSH_KEYS[key.name]}"
        return self._game.shortcut(key)

    def on_command(self, name: str, argument: str) -> None:
        context, history, board = self.context, self._history, self._board
        if name == "brush" and argument in BRUSHES:
            self._brush = argument
            context.sound("select")
            context.announce(self.text(f"brush.{argument}"))
        elif name == "brushes":
            context.modal = self._brush_list
        elif (name == "undo" and history.can_undo) or (name == "redo" and history.can_redo):
            history.seek(history.done + (1 if name == "redo" else -1))
            self._changed()
        elif name == "clear":
            self._change(Board.empty(board.cols, board.rows))
        elif name == "edit.copy":
            self._change(self._game.deal(self._game.puzzle))
        elif name in ("size", "cols", "rows"):
            if name != "size":
                self._resize(name, 1 if argument == "more" else -1)
            context.modal = lambda: dialogs.size(self, self._board)
        elif name == "share" and not board.fault():
            context.modal = lambda: dialogs.share(self, board, (self._verdict(),))
        elif name == "play" and not board.fault():
            self._game.begin(puzzles.custom(board))
            self.successor = self._game
        elif name == "edit.leave":
            self.successor = self._game
        elif name in ("level", "daily", "endless"):
            self._game.on_command(name, argument)
            self.successor = self._game

    # Output

    def on_view(self) -> None:
        self._palette = Palette(self.context.view)
        self._stage.area = self._palette.board_area

    def update(self) -> float | None:
        return self._stage.update()

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        stage = self._stage
        pointers = Pointers(stage.hovered, stage.cursor if self.context.keyboard else None)
        return stage.draw(surface, everything, pointers, self._palette.stamps(self._brush))

    def cursor(self) -> str:
        mouse = self._stage.resting
        return (
            "pointer"
            if mouse and (self._stage.hovered or self._palette.brush_at(mouse.x, mouse.y))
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
        return mine | self._stage.state() | {"par": par, "hint": None, "editor": editor}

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
            description=self._stage.words.description,
        )

    def menu(self) -> tuple[Button, ...]:
        return self.button("brushes", "edit"), self.button("edit.copy", "copy"), self.button("clear", "erase")

    def help(self) -> tuple[str, ...]:
        return tuple(map(self.text, ("lesson.editor", "help.verdict", "help.editor_keys")))

    def _brush_list(self) -> Dialog:
        """The palette again as real buttons, which a screen reader can find."""
        buttons = (
            Button(f"brush:{name}", self.text(f"brush.{name}"), pressed=name == self._brush)
            for name in BRUSHES
        )
        return Dialog(self.text("brushes"), sections=(Section(tuple(buttons)),))
