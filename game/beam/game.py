"""Beam in play. A move is the cell that was tapped."""

from itertools import islice
from typing import Any

import pygame

from game.beam import dialogs, puzzles
from game.beam.board import Board
from game.beam.campaign import site_campaign
from game.beam.drawing.picture import Pointers
from game.beam.editor import Editor
from game.beam.generator import DIFFICULTIES
from game.beam.lessons import LESSONS, mark_taught, new_lessons
from game.beam.level_file import LevelError, read_board
from game.beam.pieces import Cell
from game.beam.solver import Solution, solve
from game.beam.stage import Stage
from game.beam.texts import TEXTS
from game.beam.tracer import trace
from game.beam.work import Work
from game.checks import expect
from game.context import Context
from game.errors import InputError
from game.events import Key, Pointer
from game.game import Game, Puzzle
from game.panel import Button, Dialog, Panel, Stat
from game.saves import Record

# So many of the solver's pauses are run through before a board is shown, which gives any ordinary
# board its par from the first frame.
_HEAD_START = 60


class BeamGame(Game[Board, Cell]):
    name = "beam"
    texts = TEXTS

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._campaign = site_campaign()
        self._stage = Stage(context, Board.empty(1, 1))
        self._solution: Solution | None = None  # of the board as it was dealt
        self._lessons: list[str] = []
        self._making = False
        self._thinking = False

    # The rules

    def requested_puzzle(self) -> Puzzle:
        written = self.context.options.board
        if written is None:
            return puzzles.level(self._campaign, self.requested_level(len(self._campaign.levels)))
        try:
            board, title, _ = read_board(written)
        except LevelError as error:
            raise InputError(("board: {en}.", "棋盘（board）{zh}。"), **error.messages) from error
        return puzzles.custom(board, title)

    def next_puzzle(self) -> Puzzle | None:
        numbers = range(1, len(self._campaign.levels) + 1)
        if self._level is not None:
            following = list(numbers[self._level :])
        elif self.puzzle["mode"] == "endless":
            return None
        else:
            won = puzzles.level_records(self._campaign, self._records())
            following = [number for number in numbers if number not in won]
        return puzzles.level(self._campaign, following[0]) if following else None

    def key(self, puzzle: Puzzle) -> str:
        return puzzles.key(puzzle)

    def deal(self, puzzle: Puzzle) -> Board:
        return puzzles.board_of(puzzle)

    def is_offered(self, puzzle: Puzzle) -> bool:
        return puzzle["mode"] != "level" or puzzles.is_level_of(self._campaign, puzzle)

    def parse_move(self, data: Any) -> Cell:
        x, y = expect(data, list)
        return expect(x, int), expect(y, int)

    def apply(self, state: Board, move: Cell) -> Board:
        if not (state.holds(move) and state.piece(move).turned):
            raise ValueError(f"nothing turns at {move}")
        return state.turn([move])

    def is_solved(self, state: Board) -> bool:
        return trace(state).won

    def record(self) -> Record:
        if self.hints_used:
            return Record(0, None)
        moves = self.history.done
        stars = puzzles.stars(moves, moves if self._par is None else self._par)
        # Endless boards share one record, and their moves cannot be compared.
        return Record(stars, None if self.puzzle["mode"] == "endless" else moves)

    # The play

    @property
    def loading(self) -> bool:
        return self._making

    @property
    def _level(self) -> int | None:
        return self.puzzle["level"] if self.puzzle["mode"] == "level" else None

    @property
    def _par(self) -> int | None:
        return self._solution.par if self._solution else None

    def _records(self) -> dict[str, Record]:
        return self.context.saves.records(self.name)

    def on_begin(self) -> None:
        stage, board = self._stage, self.history.state
        stage.show(board, animate=False)
        stage.cursor = next((cell for cell in stage.sweep.light.lit if board.piece(cell).turned), (0, 0))
        self._lessons = new_lessons(board, self.context.saves)
        self._making = self._thinking = False
        self._solution = None
        search = self._find_par()
        for _ in islice(search, _HEAD_START):
            pass
        if self._solution is None:
            self.start_work(search, lambda _: None)

    def begin(self, puzzle: Puzzle, resume: bool = False) -> None:
        super().begin(puzzle, resume)
        self.context.announce(
            self._stage.words.sentences(*dialogs.titles(self, self._campaign, self.puzzle), self._message())
        )

    def _find_par(self) -> Work[None]:
        if self._solution is None:
            self._solution = yield from solve(self.deal(self.puzzle))

    def on_change(self, before: Board, cause: str) -> None:
        stage = self._stage
        stage.show(self.history.state, animate=True)
        stage.cursor = self.history.moves[self.history.done - (cause != "undo")]
        if not self.ending:
            words = stage.words
            self.context.sound("lock" if stage.sweep.newly_lit else "turn")
            self.context.announce(words.sentences(words.piece(stage.cursor), words.route(), words.status()))

    def on_end(self) -> None:
        mark_taught(self._lessons[: self.history.done], self.context.saves)
        result = self._result()
        self.context.announce(self._stage.words.sentences(result.title, *result.lines))

    def go_next(self) -> None:
        puzzle = self.puzzle
        if puzzle["mode"] == "endless":
            self._make(puzzles.endless(puzzle["difficulty"], puzzle["seed"], puzzle["number"] + 1), False)
        elif following := self.next_puzzle():
            self.begin(following)
        else:
            self.on_command("endless", "")

    def _make(self, making: Work[Puzzle], resume: bool) -> None:
        self._making = True
        self.start_work(making, lambda puzzle: self.begin(puzzle, resume))

    def _hint(self) -> None:
        if self._stage.hint:
            self.move(self._stage.hint)
        elif not self._thinking:
            self._thinking = True
            self.start_work(self._find_hint(self.history.state), lambda _: None)

    def _find_hint(self, board: Board) -> Work[None]:
        solution = yield from solve(board)
        self._thinking = False
        if board == self.history.state and not self.ending:
            if solution.taps:
                self._stage.hint = self._stage.cursor = solution.taps[0]
                self.use_hint()
                self.context.sound("hint")
                words = self._stage.words
                self.context.announce(words.sentences(words.piece(solution.taps[0]), self._message()))
            else:
                why = {None: "hint.unknown", False: "verdict.unsolvable", True: "status.won"}
                self.context.notify(self.text(why[solution.solvable]))
        # This job took the place of the search for par, if that was still running.
        yield from self._find_par()

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        if (tap := self._stage.tap(pointer)) and (cell := self._stage.geometry.cell_at(tap.x, tap.y)):
            self._turn(cell)

    def on_key(self, key: Key) -> None:
        if cell := self._stage.press(key):
            if not self.history.state.piece(cell).turned:
                self.context.announce(self.text("cannot_turn"))
            self._turn(cell)

    def _turn(self, cell: Cell) -> None:
        if self.history.state.piece(cell).turned and not self._stage.busy:
            self.move(cell)

    def on_command(self, name: str, argument: str) -> None:
        context, campaign = self.context, self._campaign
        if name == "hint" and self.takes_input:
            self._hint()
        elif name == "levels":
            records = self._records()
            context.modal = lambda: dialogs.level_map(self, campaign, records, self._level)
        elif name == "level" and argument in map(str, range(1, len(campaign.levels) + 1)):
            self.begin(puzzles.level(campaign, int(argument)), resume=True)
        elif name == "daily":
            self._make(puzzles.daily(context.today()), resume=True)
        elif name == "endless" and argument in DIFFICULTIES:
            self._make(
                puzzles.endless(argument, context.options.seed or context.fresh_seed(), 1), resume=True
            )
        elif name == "endless":
            context.modal = lambda: dialogs.difficulties(self)
        elif name == "share":
            board = self.deal(self.puzzle)
            context.modal = lambda: dialogs.share(self, board)
        elif name == "edit" and not self._making:
            self.successor = Editor(context, self)
        else:
            super().on_command(name, argument)

    # Output

    def on_view(self) -> None:
        self._stage.area = (0, 0, *self.context.view.pixels)

    def update(self) -> float | None:
        return self._stage.update()

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        stage = self._stage
        focus = stage.cursor if self.context.keyboard and self.takes_input else None
        return stage.draw(surface, everything, Pointers(self._hovered(), focus, stage.hint))

    def _hovered(self) -> Cell | None:
        cell = self._stage.hovered
        return cell if cell and self.takes_input and self.history.state.piece(cell).turned else None

    def cursor(self) -> str:
        return "pointer" if self._hovered() else "default"

    def state(self) -> dict[str, Any]:
        hint = self._stage.hint
        mine = {
            "level": self._level,
            "mode": self.puzzle["mode"],
            "par": self._par,
            "hint": hint and list(hint),
        }
        return super().state() | self._stage.state() | mine

    def panel(self) -> Panel:
        par = "–" if self._par is None else str(self._par)
        dialog = None
        if self.phase == "paused":
            dialog = self.pause_dialog()
        elif self.ending and not (self._stage.moving or self._making):
            dialog = self._result()
        hint = self.button("hint", enabled=self.takes_input)
        return Panel(
            *dialogs.titles(self, self._campaign, self.puzzle),
            stats=(Stat(self.text("moves"), str(self.history.done)), Stat(self.text("par"), par)),
            tools=(self.button("levels"), *self.history_buttons(), self.button("restart"), hint),
            message=self._message(),
            description=self._stage.words.description,
            dialog=dialog,
        )

    def menu(self) -> tuple[Button, ...]:
        modes = (self.button(name) for name in ("levels", "daily", "endless", "edit"))
        return *modes, self.button("share", "link")

    def help(self) -> tuple[str, ...]:
        keys = ("help.goal", *(f"lesson.{lesson}" for lesson in LESSONS[2:]), "help.stars", "help.keys")
        return tuple(map(self.text, keys))

    def _message(self) -> str:
        if self._making or self._thinking:
            return self.text("making" if self._making else "hint.thinking")
        if self._stage.hint:
            return self.text("hint.marked")
        if self._solution and self._solution.solvable is False:
            return self.text("verdict.unsolvable")
        if self._par == 0 and not self.history.done:
            return self.text("verdict.solved")
        if self._lessons and not self.ending:
            return self.text(f"lesson.{self._lessons[min(self.history.done, len(self._lessons) - 1)]}")
        return self._stage.words.status()

    def _result(self) -> Dialog:
        best = self.previous_best
        win = dialogs.Win(
            self.history.done,
            self._par,
            stars=None if self.hints_used else self.record().stars,
            best=best.score if best else None,
        )
        is_last = self._level == len(self._campaign.levels)
        return dialogs.result(self, win, "last" if is_last else self.puzzle["mode"])
