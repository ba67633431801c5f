"""Beam in play. A move is the cell that was tapped."""

from functools import cached_property
from itertools import islice
from typing import Any

import pygame

from game.beam.board import Board
from game.beam.campaign import site_campaign
from game.beam.drawing.board_view import BoardView
from game.beam.drawing.poster import draw_board
from game.beam.drawing.renderer import Pointers
from game.beam.editor import Editor
from game.beam.level_file import LevelError
from game.beam.pieces import Cell
from game.beam.play import dialogs, puzzles
from game.beam.play.commands import Action, OpenLevel, StartEndless, read_command
from game.beam.play.lessons import LESSONS, mark_taught, new_lessons
from game.beam.play.puzzles import BeamPuzzle, CampaignLevel, Endless, OwnBoard
from game.beam.play.texts import TEXTS
from game.beam.series import authors_levels
from game.beam.solver import Solution, solve
from game.beam.tracer import trace
from game.beam.work import Work, finish
from game.checks import expect
from game.context import Context
from game.daily.game import DailyGame
from game.errors import InputError
from game.events import Key, Pointer
from game.game import Puzzle
from game.host import NEXT_FRAME
from game.panel import Button, Dialog, Panel, Stat
from game.saves import Record

# So many of the solver's pauses are run through before a board is shown, which gives any ordinary
# board its par from the first frame.
_HEAD_START = 60


class BeamGame(DailyGame[Board, Cell]):
    name = "beam"
    texts = TEXTS
    is_seeded = False
    shares_results = True

    _puzzle: BeamPuzzle  # `puzzle`, read once

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._campaign = site_campaign()
        self._view = BoardView(context, Board.empty(1, 1))
        self._solution: Solution | None = None  # of the board as it was dealt
        self._lessons: list[str] = []
        self._making = False
        self._thinking = False

    # The rules

    @cached_property
    def _series(self) -> list[OwnBoard]:
        """The author's boards."""
        try:
            levels = authors_levels(self.context.options) if self._keeper.is_ours else []
        except LevelError as error:
            name = "boards" if self.context.options.attribute("boards") else "board"
            raise InputError(
                ("{name}: {en}.", "棋盘（{name}）{zh}。"), name=name, **error.messages
            ) from error
        return [OwnBoard(level.title, level.board) for level in levels]

    def _number_in_series(self, puzzle: BeamPuzzle) -> int:
        """From 1; 0 if it is not the author's."""
        numbers = (number for number, own in enumerate(self._series, 1) if own.board == puzzle.board)
        return next(numbers, 0) if isinstance(puzzle, OwnBoard) else 0

    @property
    def names_own_puzzle(self) -> bool:
        return bool(self._series)

    @property
    def names_daily(self) -> bool:
        return super().names_daily and not self._series

    def opens(self) -> str:
        return puzzles.key(self._series[0]) if self._series else super().opens()

    def is_named(self, puzzle: Puzzle) -> bool:
        if not self._series:
            return super().is_named(puzzle)
        return puzzle["mode"] == "board" and any(own.board.text == puzzle["board"] for own in self._series)

    def earns_reward(self) -> bool:
        return super().earns_reward() and self._number_in_series(self._puzzle) == len(self._series)

    def requested_puzzle(self) -> Puzzle:
        if series := self._series:
            won = self._records()
            return puzzles.as_saved(next((own for own in series if puzzles.key(own) not in won), series[0]))
        if self.names_daily:
            return puzzles.as_saved(finish(puzzles.daily(self.context.today())))
        return self._saved_level(self.requested_level(len(self._campaign.levels)))

    def next_puzzle(self) -> Puzzle | None:
        if 0 < (number := self._number_in_series(self._puzzle)) < len(self._series):
            return puzzles.as_saved(self._series[number])
        numbers = range(1, len(self._campaign.levels) + 1)
        if self._level is not None:
            following = list(numbers[self._level :])
        elif isinstance(self._puzzle, Endless):
            return None
        else:
            won = puzzles.level_records(self._campaign, self._records())
            following = [number for number in numbers if number not in won]
        return self._saved_level(following[0]) if following else None

    def key(self, puzzle: Puzzle) -> str:
        return puzzles.key(puzzles.parse(puzzle))

    def deal(self, puzzle: Puzzle) -> Board:
        return puzzles.parse(puzzle).board

    def is_offered(self, puzzle: Puzzle) -> bool:
        place = puzzles.parse(puzzle)
        return not isinstance(place, CampaignLevel) or puzzles.is_level_of(self._campaign, place)

    def is_same(self, saved: Puzzle, wanted: Puzzle) -> bool:
        return bool(saved["board"] == wanted["board"] and saved["mode"] == wanted["mode"])

    def as_now(self, puzzle: Puzzle) -> Puzzle:
        return puzzles.as_saved(puzzles.renumbered(self._campaign, puzzles.parse(puzzle)))

    def is_in_series(self, puzzle: Puzzle) -> bool:
        return puzzle["mode"] in ("daily", "endless")

    def date_of(self, puzzle: Puzzle) -> str | None:
        return puzzle["date"] if puzzle["mode"] == "daily" else None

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
        return Record(stars, None if isinstance(self._puzzle, Endless) else moves)

    def score_text(self, record: Record) -> str:
        if record.score is None:
            return self.text("won.by_hint")
        return self.text("won.one" if record.score == 1 else "won.moves", moves=record.score)

    def result_line(self) -> str:
        record = self.record()._replace(score=None if self.hints_used else self.history.done)
        return self.word_result(self._titles(), record)

    # For the shelf

    def summary(self) -> tuple[str, str]:
        titles = dialogs.titles(self, self._campaign, puzzles.parse(self.puzzle), self.context.view.lang)
        return " · ".join(filter(None, titles)), super().summary()[1]

    def draw_small(self, side: int, picture: pygame.Surface | None) -> pygame.Surface:
        return draw_board(self.history.state, (side, side), self.context.theme)

    # The play

    @property
    def loading(self) -> bool:
        return self._making

    @property
    def _level(self) -> int | None:
        return self._puzzle.level if isinstance(self._puzzle, CampaignLevel) else None

    @property
    def _par(self) -> int | None:
        return self._solution.par if self._solution else None

    def _records(self) -> dict[str, Record]:
        return self.context.saves.records(self.name)

    def _saved_level(self, number: int) -> Puzzle:
        return puzzles.as_saved(puzzles.level(self._campaign, number))

    def on_begin(self) -> None:
        self._puzzle = puzzles.parse(self.puzzle)
        view, board = self._view, self.history.state
        view.show(board, animate=False)
        view.cursor = next((cell for cell in view.sweep.light.lit if board.piece(cell).turned), (0, 0))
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
        self.context.announce(self._view.words.sentences(*self._titles(), self._message()))

    def _find_par(self) -> Work[None]:
        if self._solution is None:
            self._solution = yield from solve(self._puzzle.board)

    def on_change(self, before: Board, cause: str) -> None:
        view = self._view
        view.show(self.history.state, animate=True)
        view.cursor = self.history.last_undone if cause == "undo" else self.history.last_done
        if not self.ending:
            words = view.words
            self.context.sound("lock" if view.sweep.newly_lit else "turn")
            self.context.announce(words.sentences(words.piece(view.cursor), words.route(), words.status()))

    def on_end(self) -> None:
        mark_taught(self._lessons[: self.history.done], self.context.saves)
        result = self._result()
        self.context.announce(
            self._view.words.sentences(*filter(None, (result.title, result.caption, *result.lines)))
        )

    def go_next(self) -> None:
        if isinstance(puzzle := self._puzzle, Endless):
            self._make(puzzles.endless(puzzle.difficulty, puzzle.seed, puzzle.number + 1))
        elif following := self.next_puzzle():
            self.begin(following, resume=True)
        else:
            self.context.modal = lambda: dialogs.difficulties(self)

    def return_to(self, puzzle: Puzzle, is_won: bool) -> None:
        super().return_to(puzzle, is_won)
        if is_won and isinstance(self._puzzle, Endless):
            self.go_next()

    def deal_daily(self, date: str) -> None:
        self._make(puzzles.daily(date))

    def _play_endless(self, difficulty: str) -> None:
        seed = self.context.options.seed
        if not self.take_up(
            lambda each: each.get("difficulty") == difficulty and seed in (None, each["seed"])
        ):
            self._make(puzzles.endless(difficulty, seed or self.context.fresh_seed(), 1))

    def _make(self, making: Work[BeamPuzzle]) -> None:
        self._making = True
        self.start_work(making, lambda puzzle: self.begin(puzzles.as_saved(puzzle), resume=True))

    def _hint(self) -> None:
        if self._view.hint:
            self.move(self._view.hint)
        elif not self._thinking:
            self._thinking = True
            self.start_work(self._find_hint(self.history.state), lambda _: None)

    def _find_hint(self, board: Board) -> Work[None]:
        solution = yield from solve(board)
        self._thinking = False
        if board == self.history.state and not self.ending:
            if solution.taps:
                self._view.hint = self._view.cursor = solution.taps[0]
                self.use_hint()
                self.context.sound("hint")
                words = self._view.words
                self.context.announce(words.sentences(words.piece(solution.taps[0]), self._message()))
            else:
                why = {None: "hint.unknown", False: "verdict.unsolvable", True: "status.won"}
                self.context.notify(self.text(why[solution.solvable]))
        # This job took the place of the search for par, if that was still running.
        yield from self._find_par()

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        if (tap := self._view.tap(pointer)) and (cell := self._view.geometry.cell_at(tap.x, tap.y)):
            self._turn(cell)

    def on_key(self, key: Key) -> None:
        if cell := self._view.press(key):
            if not self.history.state.piece(cell).turned:
                self.context.announce(self.text("cannot_turn"))
            self._turn(cell)

    def _turn(self, cell: Cell) -> None:
        if self.history.state.piece(cell).turned and not self._view.busy:
            self.move(cell)

    def on_command(self, name: str, argument: str) -> None:
        context, campaign = self.context, self._campaign
        match read_command(name, argument, len(campaign.levels)):
            case Action.HINT if self.takes_input:
                self._hint()
            case Action.LEVELS:
                records = self._records()
                context.modal = lambda: dialogs.level_map(
                    self, campaign, records, self._level, context.today(), context.view.lang
                )
            case OpenLevel(number):
                self.begin(self._saved_level(number), resume=True)
            case StartEndless(difficulty):
                self._play_endless(difficulty)
            case Action.DIFFICULTIES:
                context.modal = lambda: dialogs.difficulties(self)
            case Action.SHARE:
                board = self._puzzle.board
                context.modal = lambda: dialogs.share(self, board)
            case Action.EDIT if not self._making:
                self.successor = editor = Editor(context, lambda: self)
                editor.open()
            case None:
                super().on_command(name, argument)

    # Output

    def on_view(self) -> None:
        self._view.area = (0, 0, *self.context.view.pixels)

    def update(self) -> float | None:
        return NEXT_FRAME if self._view.moving else self.minute_ends()

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        view = self._view
        focus = view.cursor if self.context.keyboard and self.takes_input else None
        return view.draw(surface, everything, Pointers(self._hovered(), focus, view.hint))

    def _hovered(self) -> Cell | None:
        cell = self._view.hovered
        return cell if cell and self.takes_input and self.history.state.piece(cell).turned else None

    def cursor(self) -> str:
        return "pointer" if self._hovered() else "default"

    def state(self) -> dict[str, Any]:
        hint = self._view.hint
        mine = {
            "level": self._level,
            "mode": puzzles.MODES[type(self._puzzle)],
            "par": self._par,
            "hint": hint and list(hint),
        }
        return super().state() | self._view.state() | mine

    def panel(self) -> Panel:
        par = "–" if self._par is None else str(self._par)
        dialog = None
        if self.phase == "paused":
            dialog = self.pause_dialog()
        elif self.ending and not (self._view.moving or self._making):
            dialog = self._result()
        hint = self.button("hint", enabled=self.takes_input)
        levels = () if self._number_in_series(self._puzzle) else (self.button("levels"),)
        return Panel(
            *self._titles(),
            stats=(Stat(self.text("moves"), str(self.history.done)), Stat(self.text("par"), par)),
            tools=(*levels, *self.history_buttons(), self.button("restart"), hint),
            message=self._message(),
            action=None if self._making else self.take_back_button() or self.todays_offer(),
            description=self._view.words.description,
            dialog=dialog,
        )

    def menu(self) -> tuple[Button, ...]:
        modes = (self.button(name) for name in ("levels", "daily", "calendar", "endless", "edit"))
        return *modes, self.button("share", "link")

    def help(self) -> tuple[str, ...]:
        keys = ("help.goal", *(f"lesson.{lesson}" for lesson in LESSONS[2:]), "help.stars", "help.keys")
        return tuple(map(self.text, keys))

    def _titles(self) -> tuple[str, str]:
        title, subtitle = dialogs.titles(self, self._campaign, self._puzzle, self.context.view.lang)
        if len(self._series) > 1 and (number := self._number_in_series(self._puzzle)):
            subtitle = " · ".join(filter(None, (f"{number} / {len(self._series)}", subtitle)))
        return title, subtitle

    def _message(self) -> str:
        if self._making or self._thinking:
            return self.text("making" if self._making else "hint.thinking")
        if self._view.hint:
            return self.text("hint.marked")
        if self.can_take_back:
            return self.text("replaced")
        if self._solution and self._solution.solvable is False:
            return self.text("verdict.unsolvable")
        if self._par == 0 and not self.history.done:
            return self.text("verdict.solved")
        if self._lessons and not self.ending:
            return self.text(f"lesson.{self._lessons[min(self.history.done, len(self._lessons) - 1)]}")
        return self._view.words.status()

    def _result(self) -> Dialog:
        best = self.previous_best
        win = dialogs.Win(
            self.history.done,
            self._par,
            stars=None if self.hints_used else self.record().stars,
            best=best.score if best else None,
        )
        goes_on = 0 < self._number_in_series(self._puzzle) < len(self._series)
        result = dialogs.result(self, self._campaign, self._puzzle, win, self.share_button(), goes_on)
        result = self.with_caption(result)
        return (
            result._replace(lines=(*result.lines, self.daily_result()))
            if self.date_of(self.puzzle)
            else result
        )
