"""The editor's screen."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import pygame

from game.beam.board import MAX_SIDE, STOCKED, Board
from game.beam.drawing.board_view import BoardView
from game.beam.drawing.renderer import Pointers
from game.beam.editor.brushes import BRUSHES, brushed, restocked
from game.beam.editor.drafts import STARTER, Draft, Edit
from game.beam.editor.palette import Palette
from game.beam.generator import MIN_SIDE
from game.beam.input.navigation import ZOOMS, Navigation
from game.beam.pieces import PIECES, Cell
from game.beam.rules import puzzles
from game.beam.solver import Solution, solve
from game.beam.ui import dialogs, legend
from game.beam.ui.narration import Narrator, narrator_of
from game.beam.ui.verdict import is_playable, verdict
from game.beam.work import Work
from game.events import Key, Pointer, Wheel
from game.panel import Button, Dialog, Panel, Section, Stat
from game.play.context import Context
from game.play.screen import LegendEntry
from game.play.view import Controls, GameView
from game.saves.bookmarks import Bookmark

_BRUSH_KEYS = dict(zip("1234567890p", BRUSHES, strict=False))  # any further brush has no key


class Editor(GameView[Draft, Board, Edit]):
    commands = ("undo", "redo")

    def __init__(self, context: Context, controls: Controls[Draft, Board, Edit]) -> None:
        super().__init__(context, controls)
        self._view = BoardView(context, STARTER)
        self._navigation = Navigation(context, self._view)
        self._palette = Palette(context.view, STARTER, context.theme)
        self._brush = "mirror"
        self._solution: Solution | None = None

    @property
    def _board(self) -> Board:
        return self.play.state

    @property
    def _narrator(self) -> Narrator:
        return narrator_of(self._board, self.context.view.lang)

    @property
    def _addable(self) -> str:
        """What the rack's last slot adds."""
        return STOCKED.get(self._brush, STOCKED["mirror"])

    def on_begin(self) -> None:
        self._view.show(self._board, animate=False)
        self.on_view()
        self._judge()

    def on_change(self, before: Board, cause: str) -> None:
        self._view.show(self._board, animate=True)
        if (before.cols, before.rows, before.stock) != (
            self._board.cols,
            self._board.rows,
            self._board.stock,
        ):
            self.on_view()
        self.context.sound("turn")
        self._judge()

    # Changes

    def _paint(self, cell: Cell, brush: str) -> None:
        self._view.cursor = cell
        if symbol := brushed(self._board, cell, brush):
            self._change(self._board.put({cell: symbol}))
            self.context.announce(self._narrator.piece(cell))
        else:
            self.remark(self.text("verdict.no_portals"))

    def _change(self, board: Board) -> None:
        if board != self._board:
            self.controls.move((board.text,))

    def _start_from(self, board: Board) -> None:
        """In a draft of its own, where Undo still leads to the board that was here."""
        if board != self._board:
            self.controls.deal(Draft(self._board.text))
            self._change(board)

    def _judge(self) -> None:
        def search() -> Work[None]:
            if not self._board.fault():
                self._solution = yield from solve(self._board, count_paths=True)
            self.context.announce(self._verdict())

        self._solution, self.job = None, search()

    def _verdict(self) -> str:
        return verdict(self, self._board, self._solution)

    def _resize(self, more_cols: int, more_rows: int) -> None:
        cols, rows = self._board.cols + more_cols, self._board.rows + more_rows
        side = cols if more_cols else rows
        if side <= MAX_SIDE and (side >= MIN_SIDE or more_cols + more_rows > 0):
            self._change(self._board.resized(cols, rows))

    def _tap_rack(self, slot: int) -> None:
        stock = self._board.stock
        self._change(
            restocked(self._board, PIECES[stock[slot:][:1] or self._addable].kind, slot == len(stock))
        )
        if len(stock) < len(self._board.stock) == 1:
            self.remark(self.text("lesson.rack"))
        self.context.announce(self._narrator.stock())

    def _choose(self, brush: str) -> None:
        self._brush = brush
        self.context.sound("select")
        self.context.announce(self.text(f"brush.{brush}"))

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        if (tap := self._navigation.tap(pointer)) is not None:
            if cell := self._view.cell_at(tap):
                self._paint(cell, self._brush)
            elif brush := self._palette.brush_at(tap):
                self._choose(brush)
            elif (slot := self._palette.rack.slot_at(tap)) is not None:
                self._tap_rack(slot)

    def on_wheel(self, wheel: Wheel) -> None:
        self._navigation.turn_wheel(wheel)

    def on_key(self, key: Key) -> None:
        if key.name in ("Delete", "Backspace"):
            self._paint(self._view.cursor, "erase")
        elif cell := self._navigation.press(key):
            self._paint(cell, self._brush)

    def shortcut(self, key: Key) -> str | None:
        return f"brush:{_BRUSH_KEYS[key.name]}" if key.name in _BRUSH_KEYS else None

    def on_command(self, name: str, argument: str) -> bool:
        context, board, here = self.context, self._board, self.controls.bookmark
        game = here.back if here.back and here.back.screen == "beam" else context.saves.bookmark("beam")
        match name:
            case "brush" if argument in BRUSHES:
                self._choose(argument)
            case "brushes":
                context.open_dialog(self._brush_list)
            case "edit.new":
                self.controls.deal(Draft(STARTER.text))
            case "clear":
                self._change(Board.empty(board.cols, board.rows))
            case "edit.copy" if game.puzzle:
                with suppress(ValueError, LookupError, TypeError):  # a damaged bookmark
                    self._start_from(puzzles.parse(game.puzzle).board)
            case "size" | "cols" | "rows":
                step = 1 if argument == "more" else -1
                self._resize(step if name == "cols" else 0, step if name == "rows" else 0)
                context.open_dialog(self._size_dialog)
            case _ if name.startswith("stock.") and (kind := name.removeprefix("stock.")) in STOCKED:
                self._change(restocked(board, kind, argument != "fewer"))
                context.open_dialog(self._size_dialog)
            case "share":
                context.open_dialog(lambda: dialogs.share(self, self._board, self._solution))
            case "play" if is_playable(board):
                test = puzzles.as_saved(puzzles.OwnBoard("", board))
                context.go_to(Bookmark("beam", test, back=here))
            case "edit.leave":
                context.go_to(here.back or game)
            case "level" | "daily" | "calendar" | "endless" | "placing":
                context.go_to(game, f"{name}:{argument}")
            case _:
                return self._navigation.zoom(name)
        return True

    # Output

    def on_view(self) -> None:
        self._palette = Palette(self.context.view, self._board, self.context.theme)
        self._view.lay_out(self._palette.board_area)

    def update(self) -> float | None:
        return self._view.update()

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        view = self._view
        pointers = Pointers(self._navigation.hovered, view.cursor if self.context.keyboard else None)
        return view.draw(surface, everything, pointers, self._palette.stamps(self._brush, self._addable))

    def cursor(self) -> str:
        mouse = self._navigation.resting
        is_on_rack = mouse is not None and self._palette.rack.slot_at(mouse) is not None
        is_on_brush = mouse is not None and self._palette.brush_at(mouse)
        return "pointer" if self._navigation.hovered or is_on_rack or is_on_brush else "default"

    def state(self) -> dict[str, Any]:
        solvable, par, _, _ = self._solution or (None,) * 4
        editor = {"brush": self._brush, "brushes": self._palette.centres(), "solvable": solvable}
        mine = {"game": "beam", "mode": "editor", "par": par, "hint": None, "editor": editor}
        return (
            self._view.state()
            | mine
            | {"rack": self._palette.rack.centres(self._palette.slots(self._addable))}
        )

    def panel(self) -> Panel:
        par = self._solution and self._solution.par
        undo, redo = self.history_buttons()
        tools = (
            undo,
            self.button("edit.leave", "back"),
            self.button("size", "levels"),
            Button("share", self.text("share.short"), "link"),
            self.button("play", enabled=is_playable(self._board)),
            redo,
        )
        return Panel(
            self.text("edit"),
            self.text(f"brush.{self._brush}"),
            stats=(
                Stat(self.text("rack"), str(len(self._board.stock))),
                Stat(self.text("par"), "–" if par is None else str(par)),
            ),
            tools=tuple(tool.if_useful() for tool in tools),
            message=self._verdict() if self.play.started else self.text("lesson.editor"),
            description=self._narrator.description,
        )

    def menu(self) -> tuple[Button, ...]:
        icons = {"brushes": "edit", "edit.new": "plus", "edit.copy": "copy", "clear": "erase"}
        zooms = map(self.button, ZOOMS if self._view.zooms else ())
        return *(self.button(command, icon) for command, icon in icons.items()), *zooms

    def help(self) -> tuple[str, ...]:
        return self.text("lesson.editor"), self.text("lesson.rack")

    def legend(self) -> Sequence[LegendEntry]:
        return legend.legend(self)

    def key_help(self) -> Sequence[tuple[str, str]]:
        return legend.keys(self, is_editor=True)

    def _size_dialog(self) -> Dialog:
        return dialogs.size(self, self._board)

    def _brush_list(self) -> Dialog:
        """The palette again as real buttons, which a screen reader can find."""
        buttons = (
            Button(f"brush:{name}", self.text(f"brush.{name}"), pressed=name == self._brush)
            for name in BRUSHES
        )
        return Dialog(self.text("brushes"), sections=(Section(tuple(buttons)),))
