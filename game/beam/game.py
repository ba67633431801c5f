"""Beam in play."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

import pygame

from game.beam import moves
from game.beam.adviser import Adviser
from game.beam.board import Board
from game.beam.campaign import site_campaign
from game.beam.drawing.board_view import ZOOMS, BoardView
from game.beam.drawing.poster import draw_board
from game.beam.drawing.renderer import Pointers
from game.beam.editor import Editor
from game.beam.handling import Handling
from game.beam.level_file import LevelError, read_board
from game.beam.level_map import LevelMap
from game.beam.moves import TAKE, TURN, Move
from game.beam.pieces import EMPTY, PIECES
from game.beam.play import dialogs, puzzles, toolbar
from game.beam.play.brushes import STOCKED
from game.beam.play.commands import Action, ChoosePiece, OpenLevel, OpenMap, StartEndless, read_command
from game.beam.play.hand import Hand
from game.beam.play.lessons import LESSONS, mark_taught, new_lessons
from game.beam.play.puzzles import BeamPuzzle, CampaignLevel, Endless, OwnBoard
from game.beam.play.texts import TEXTS
from game.beam.series import authors_levels
from game.beam.solver import Solution
from game.beam.tracer import trace
from game.beam.work import Work, finish
from game.context import Context
from game.daily.game import DailyGame
from game.errors import InputError
from game.events import Key, PictureFailed, PictureLoaded, Pointer, Wheel
from game.game import Puzzle
from game.host import NEXT_FRAME, Box
from game.panel import FULLSCREEN, Button, Dialog, Panel, Stat
from game.saves import Record

_PIECE_KEYS = {"1": "piece:mirror", "2": "piece:splitter"}


def prepare() -> None:
    """What is the same for every reader, and so may be in a snapshot."""
    site_campaign()


@lru_cache(1)
def _dealt(text: str) -> Board:
    return read_board(text).board


class BeamGame(DailyGame[Board, Move]):
    name = "beam"
    texts = TEXTS
    is_seeded = False
    shares_results = True

    _puzzle: BeamPuzzle  # `puzzle`, read once
    _adviser: Adviser
    _handling: Handling

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._campaign = site_campaign()
        self._view = BoardView(context, Board.empty(1, 1))
        self._map: LevelMap | None = None
        self._lessons: list[str] = []
        self._making = False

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

    def parse_move(self, data: Any) -> Move:
        return moves.parse(data)

    def apply(self, state: Board, move: Move) -> Board:
        dealt = _dealt(self.puzzle["board"])
        return moves.apply(dealt if dealt.stock else state, state, move)

    def is_solved(self, state: Board) -> bool:
        return trace(state).won

    def record(self) -> Record:
        if self.hints_used:
            return Record(0, None)
        made, par = self.move_count, self._adviser.par
        stars = puzzles.stars(made, made if par is None else par)
        # Endless boards share one record, and their moves cannot be compared.
        return Record(stars, None if isinstance(self._puzzle, Endless) else made)

    def score_text(self, record: Record) -> str:
        if record.score is None:
            return self.text("won.by_hint")
        return self.text("won.one" if record.score == 1 else "won.moves", moves=record.score)

    def result_line(self) -> str:
        record = self.record()._replace(score=None if self.hints_used else self.move_count)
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
    def move_count(self) -> int:
        return moves.count(self.history.moves[: self.history.done])

    @property
    def _hand(self) -> Hand:
        return self._handling.hand

    def _records(self) -> dict[str, Record]:
        return self.context.saves.records(self.name)

    def _saved_level(self, number: int) -> Puzzle:
        return puzzles.as_saved(puzzles.level(self._campaign, number))

    def on_begin(self) -> None:
        self._puzzle = puzzle = puzzles.parse(self.puzzle)
        view, board, hand = self._view, self.history.state, Hand(puzzle.board)
        hand.board = board
        view.show(board, animate=False)
        self._handling = Handling(self.context, view, hand, self._play, self._refuse)
        lit = view.sweep.light.lit
        wanted = (cell for cell in lit if board.piece(cell).turned or (board.stock and hand.tap(cell)))
        view.cursor = next(wanted, (0, 0))
        number = (
            puzzle.number if isinstance(puzzle, Endless) else self._level or self._number_in_series(puzzle)
        )
        view.picture.change_to(number or 1, puzzles.key(puzzle))
        self._lessons = new_lessons(puzzle.board, self.context.saves)
        self._making = False
        self._adviser = Adviser(self, puzzle.board)

    def begin(self, puzzle: Puzzle, resume: bool = False) -> None:
        super().begin(puzzle, resume)
        self.context.announce(self._view.words.sentences(*self._titles(), self._message()))

    def on_change(self, before: Board, cause: str) -> None:
        view, board = self._view, self.history.state
        self._hand.board, self._hand.is_taking = board, False
        view.show(board, animate=True)
        move = self.history.last_undone if cause == "undo" else self.history.last_done
        view.point_at((move[0], move[1]) if cause == "undo" else moves.destination(move))
        if not self.ending:
            words, has_moved = view.words, before.stock != board.stock or len(move) == 4
            self.context.sound("lock" if view.sweep.newly_lit else "drop" if has_moved else "turn")
            said = words.piece(view.cursor), words.route(), words.status(), words.stock() * has_moved
            self.context.announce(words.sentences(*said))

    def on_end(self) -> None:
        self._view.unveil()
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

    def _play(self, move: Move) -> None:
        """A turn straight after its placing is part of it, so one Undo takes back both."""
        history = self.history
        last = history.last_done if history.done else None
        if move[-1] == TURN and last and len(last) == 3 and last[:2] == move[:2] and last[2] in PIECES:
            history.step(-1)
            move = move[0], move[1], PIECES[last[2]].turned or last[2]
        self.move(move)

    def _refuse(self, why: str) -> None:
        if why != "cannot_turn":
            self.remark(self.text(why))
        elif self.context.keyboard:
            self.context.announce(self.text(why))

    def _hint(self) -> None:
        board = self.history.state

        def show(solution: Solution) -> None:
            if board == self.history.state and not self.ending:
                self._show_hint(solution)

        if self._view.hint:
            self._play(self._view.hint)
        else:
            self._adviser.ask(board, self._hand.placed, show)

    def _show_hint(self, solution: Solution) -> None:
        view = self._view
        if solution.taps:
            view.hint, self._hand.is_taking = (hint := solution.taps[0]), False
            view.point_at((hint[0], hint[1]))
            self.use_hint()
            self.context.sound("hint")
            self.context.announce(view.words.sentences(view.words.piece(view.cursor), self._message()))
        else:
            why = {None: "hint.unknown", False: "verdict.unsolvable", True: "verdict.solved"}
            self.remark(self.text(why[solution.solvable]))

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        self._handling.on_pointer(pointer)

    def on_wheel(self, wheel: Wheel) -> None:
        self._view.turn_wheel(wheel)

    def on_key(self, key: Key) -> None:
        self._handling.on_key(key)

    def shortcut(self, key: Key) -> str | None:
        return _PIECE_KEYS.get(key.name) or super().shortcut(key)

    def on_picture(self, answer: PictureLoaded | PictureFailed) -> None:
        if self._view.picture.take(answer):
            if isinstance(answer, PictureFailed):
                self.remark(self.text("failure.guarded" if answer.reason == "guarded" else "picture.failed"))
            elif self.ending:
                self._view.unveil()

    def on_command(self, name: str, argument: str) -> None:
        context, campaign, hand = self.context, self._campaign, self._hand
        match read_command(name, argument, len(campaign.levels)):
            case Action.HINT if self.takes_input:
                self._hint()
            case Action.TAKE if self.takes_input and hand.placed:
                hand.is_taking, self._view.hint = not hand.is_taking, None
                context.announce(self._message())
            case ChoosePiece(kind) if self.takes_input and moves.first_of(kind, hand.board.stock):
                hand.choose(kind)
                context.announce(self.text(f"chosen.{kind}"))
            case OpenMap(page):
                self._map = LevelMap(context, self, campaign, self._records(), self._level, page)
                context.modal = self._map.dialog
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
            case None if name in ZOOMS:
                self._view.zoom(name)
            case None:
                super().on_command(name, argument)

    # Output

    def on_view(self) -> None:
        self._handling.lay_out()

    def update(self) -> float | None:
        if self._map and self.context.modal != self._map.dialog:
            self._map = None
        has_work = (self._map and self._map.work()) or self._view.moving or self._view.draw_ahead()
        return NEXT_FRAME if has_work else self.minute_ends()

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        pointers = self._handling.pointers() if self.takes_input else Pointers()
        return self._view.draw(surface, everything, pointers, self._handling.stamps())

    def grabs(self) -> Sequence[Box]:
        return self._handling.grabs()

    def cursor(self) -> str:
        return self._handling.cursor() if self.takes_input else "default"

    def state(self) -> dict[str, Any]:
        hint = self._view.hint
        mine = {
            "level": self._level,
            "mode": puzzles.MODES[type(self._puzzle)],
            "par": self._adviser.par,
            "hint": hint and list(hint[:2]),
            "rack": self._handling.rack.centres(self._hand.slots),
        }
        return super().state() | self._view.state() | mine

    def panel(self) -> Panel:
        par, dialog = self._adviser.par, None
        if self.phase == "paused":
            dialog = self.pause_dialog()
        elif self.ending and not (self._view.moving or self._making):
            dialog = self._result()
        return Panel(
            *self._titles(),
            stats=(
                Stat(self.text("moves"), str(self.move_count)),
                Stat(self.text("par"), "–" if par is None else str(par)),
            ),
            tools=self._tools()[0],
            message=self._message(),
            action=None if self._making else self._action(),
            description=self._view.words.description,
            dialog=dialog,
        )

    def _tools(self) -> tuple[tuple[Button, ...], tuple[Button, ...]]:
        hand, playing = self._hand, self.takes_input
        tools = [*self.history_buttons(), self.button("restart"), self.button("hint", enabled=playing)]
        if not self._number_in_series(self._puzzle):
            tools.append(self.button("levels"))
        if hand.dealt.stock:
            tools.append(self.button("take", enabled=playing and bool(hand.placed), pressed=hand.is_taking))
        return toolbar.shared_out([*tools, *map(self.button, ZOOMS if self._view.zooms else ())])

    def _action(self) -> Button | None:
        if isinstance(self._puzzle, OwnBoard) and self._puzzle.is_draft:
            return Button("edit", self.text("edit.back"), "back")
        if self._offers_zoom and not self._view.zooms:
            return Button(FULLSCREEN, self.text("fullscreen"), "fullscreen")
        return self.take_back_button() or self.todays_offer()

    @property
    def _offers_zoom(self) -> bool:
        return self._view.is_cramped and not self.history.moves and not self.can_take_back

    def menu(self) -> tuple[Button, ...]:
        kinds = [kind for kind in STOCKED if moves.first_of(kind, self._hand.board.stock)]
        chosen = PIECES[self._hand.chosen or EMPTY].kind
        choices = (
            self.button(f"piece:{kind}", "plus", pressed=kind == chosen) for kind in kinds if kinds[1:]
        )
        spare = (tool for tool in self._tools()[1] if tool.command != "levels")
        modes = (self.button(name) for name in ("levels", "daily", "calendar", "endless", "edit"))
        return *choices, *spare, *modes, self.button("share", "link")

    def help(self) -> tuple[str, ...]:
        lessons = (f"lesson.{lesson}" for lesson in LESSONS[2:])
        return tuple(map(self.text, ("help.goal", *lessons, "help.stars", "help.keys", "help.stock_keys")))

    def _titles(self) -> tuple[str, str]:
        title, subtitle = dialogs.titles(self, self._campaign, self._puzzle, self.context.view.lang)
        if len(self._series) > 1 and (number := self._number_in_series(self._puzzle)):
            subtitle = " · ".join(filter(None, (f"{number} / {len(self._series)}", subtitle)))
        return title, subtitle

    def _message(self) -> str:
        solution, hint = self._adviser.solution, self._view.hint
        if self._making or self._adviser.is_thinking:
            return self.text("making" if self._making else "hint.thinking")
        if self._hand.is_taking:
            return self.text("take.which")
        if hint:
            return self.text(
                "hint.place" if hint[-1] in PIECES else "hint.take" if hint[-1] == TAKE else "hint.marked"
            )
        if self.can_take_back:
            return self.text("replaced")
        if solution and (solution.solvable is False or solution.par == 0):
            return self.text("verdict.solved" if solution.solvable else "verdict.unsolvable")
        if self._offers_zoom:
            return self.text("zoom.how" if self._view.zooms else "zoom.offer")
        if self._lessons and not self.ending:
            return self.text(f"lesson.{self._lessons[min(self.history.done, len(self._lessons) - 1)]}")
        return self._view.words.status()

    def _result(self) -> Dialog:
        best = self.previous_best
        win = dialogs.Win(
            self.move_count,
            self._adviser.par,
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
