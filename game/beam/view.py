"""Beam in play."""

from collections.abc import Sequence
from typing import Any

import pygame

from game.beam.board import STOCKED, Board, Carry, Move, Place, TakeBack
from game.beam.campaign import site_campaign
from game.beam.drawing.board_view import BoardView
from game.beam.drawing.renderer import Pointers
from game.beam.input.gestures import Gestures, Refusal
from game.beam.input.hand import Hand
from game.beam.input.navigation import ZOOMS, Navigation
from game.beam.pieces import PIECES
from game.beam.rules import moves, puzzles
from game.beam.rules.puzzles import DRAFT, ENDLESS, BeamPuzzle, CampaignLevel, Endless
from game.beam.rules.series import authors_boards, number_in_series, uncovers_picture
from game.beam.solver import Solution
from game.beam.ui import dialogs, legend, toolbar
from game.beam.ui.adviser import Adviser
from game.beam.ui.board_picture import BoardPicture
from game.beam.ui.chapter_end import ChapterEnd
from game.beam.ui.lessons import Lessons, offers_placing
from game.beam.ui.level_map import LevelMap
from game.beam.ui.narration import Narrator, narrator_of
from game.element.attributes import whole_number
from game.events import Key, Pointer, Wheel
from game.host import NEXT_FRAME, Box
from game.panel import FULLSCREEN, Button, Dialog, Panel, Stat
from game.play.context import Context
from game.play.screen import LegendEntry
from game.play.tools import Tools
from game.play.view import Controls, GameView
from game.saves.bookmarks import Bookmark

_PIECE_KEYS = {str(number): f"piece:{kind}" for number, kind in enumerate(STOCKED, 1)}


class BeamView(GameView[BeamPuzzle, Board, Move]):
    def __init__(self, context: Context, controls: Controls[BeamPuzzle, Board, Move]) -> None:
        super().__init__(context, controls)
        self.board_view = BoardView(context, Board.empty(1, 1))
        self.picture = BoardPicture(context)
        self._navigation = Navigation(context, self.board_view)
        self._chapter_end: ChapterEnd | None = None
        self._series = authors_boards(context.options)

    def on_begin(self) -> None:
        puzzle, view, board = self.play.puzzle, self.board_view, self.play.state
        self._level = puzzle.level if isinstance(puzzle, CampaignLevel) else None
        self._number = number_in_series(self.context.options, puzzle)
        self._draft = self.controls.bookmark.back  # which this is a test of
        self._hand = hand = Hand(puzzle.board)
        hand.board = board
        view.chapter, self._chapter_end = puzzles.chapter_of(puzzle), None
        view.show(board, animate=False)
        self._gestures = Gestures(self.context, view, self._navigation, hand)
        lit = view.sweep.light.lit
        wanted = (cell for cell in lit if board.piece(cell).turned or (board.stock and hand.tap(cell)))
        view.cursor = next(wanted, (0, 0))
        number = puzzle.number if isinstance(puzzle, Endless) else self._level or self._number
        is_uncovered = not self._draft and uncovers_picture(self.context.options, puzzle)
        self.picture.change_to(number or 1 if is_uncovered else None, puzzles.key(puzzle), self._on_picture)
        view.picture = self.picture.surface
        if is_uncovered and number and self.context.options.pictures:
            self.picture.fetch_ahead(number + 1, self._next_key())
        self._lessons = Lessons(puzzle.board, self.context.saves)
        self._lessons.advance(bool(hand.placed))
        self._adviser = Adviser(self, self.play, puzzle.board)

    def on_change(self, before: Board, cause: str) -> None:
        view, history, board = self.board_view, self.play.history, self.play.state
        self._hand.board, self._hand.is_taking = board, False
        view.show(board, animate=True)
        move = history.last_undone if cause == "undo" else history.last_done
        view.point_at(moves.origin(move) if cause == "undo" else moves.destination(move))
        if not self.play.ending:
            self._lessons.advance(bool(self._hand.placed))
            words, has_moved = self._narrator, before.stock != board.stock or isinstance(move, Carry)
            self.context.sound("lock" if view.sweep.newly_lit else "drop" if has_moved else "turn")
            said = words.piece(view.cursor), words.route(), words.status(), words.stock() if has_moved else ""
            self.context.announce(words.sentences(*said))

    def on_end(self) -> None:
        campaign = site_campaign()
        if self._level:
            won = puzzles.level_records(campaign, self.context.saves.records("beam").best)
            self._chapter_end = ChapterEnd.of(campaign, self._level, won, self.play.previous_best is None)
        if self._chapter_end:
            self.board_view.end_chapter(self._chapter_end.won)
            self.context.sound("fanfare")
        self.board_view.unveil()
        self._lessons.mark_taught()

    def _next_key(self) -> str:
        """The next endless board is not made yet, but has the same key as this one."""
        following = self.controls.rules.after(self.context, self.play.puzzle)
        return puzzles.key(following if isinstance(following, tuple) else self.play.puzzle)

    def _on_picture(self, failure: str) -> None:
        self.board_view.picture = self.picture.surface
        if failure:
            self.remark(
                self.text(f"failure.{failure}" if failure in ("guarded", "large") else "picture.failed")
            )
        elif self.play.ending:
            self.board_view.unveil()

    # Input

    def on_pointer(self, pointer: Pointer) -> None:
        self._play(self._gestures.on_pointer(pointer))

    def on_wheel(self, wheel: Wheel) -> None:
        self._navigation.turn_wheel(wheel)

    def on_key(self, key: Key) -> None:
        self._play(self._gestures.on_key(key))

    def shortcut(self, key: Key) -> str | None:
        return _PIECE_KEYS.get(key.name)

    def on_command(self, name: str, argument: str) -> bool:
        context, controls, hand, campaign = self.context, self.controls, self._hand, site_campaign()
        playing, number, puzzle = controls.phase == "playing", whole_number(argument), self.play.puzzle
        match name:
            case "hint" if playing and self.board_view.hint:
                self._play(self.board_view.hint)
            case "hint" if playing:
                self._adviser.ask(self.play.state, hand.placed, self._show_hint)
            case "take" if playing and hand.placed:
                hand.is_taking, self.board_view.hint = not hand.is_taking, None
                context.announce(self._message())
            case "piece" if playing and argument in STOCKED and moves.first_of(argument, hand.board.stock):
                hand.choose(argument)
                context.announce(self.text(f"chosen.{argument}"))
            case "levels":
                context.modal = LevelMap(self, campaign, self._level, number or self._level or 1)
            case "level" if number and number <= len(campaign.levels):
                controls.choose(puzzles.level(campaign, number))
            case "placing":
                won = puzzles.level_records(campaign, context.saves.records("beam").best)
                controls.choose(puzzles.to_place(campaign, won, context.options.seed or context.fresh_seed()))
            case "endless" if argument in ENDLESS:
                controls.choose(puzzles.endless(argument, context.options.seed or context.fresh_seed(), 1))
            case "endless" | "next" if name == "endless" or controls.rules.after(context, puzzle) is None:
                context.open_dialog(lambda: dialogs.difficulties(self))
            case "share":
                context.open_dialog(lambda: dialogs.share(self, puzzle.board, self._adviser.solution))
            case "edit" if controls.phase != "loading":
                context.go_to(self._draft or Bookmark(DRAFT, back=controls.bookmark))
            case _:
                return self._navigation.zoom(name)
        return True

    def _play(self, move: Move | Refusal | None) -> None:
        history = self.play.history
        match move:
            case None:
                pass
            case Refusal("cannot_turn"):  # whoever sees the piece can tell
                if self.context.keyboard:
                    self.context.announce(self.text(move.reason))
            case Refusal(reason):
                self.remark(self.text(reason))
            case _ if history.done and (amended := moves.amended(history.last_done, move)):
                self.controls.move(amended, amends_last=True)
            case _:
                self.controls.move(move)

    def _show_hint(self, board: Board, solution: Solution) -> None:
        view = self.board_view
        if board != self.play.state or self.play.ending:
            return
        if solution.taps:
            view.hint, self._hand.is_taking = (hint := solution.taps[0]), False
            view.point_at(moves.origin(hint))
            if isinstance(hint, Place):
                self._hand.choose(PIECES[hint.symbol].kind)
            self.controls.use_hint()
            self.context.sound("hint")
            self.context.announce(
                self._narrator.sentences(self._narrator.piece(view.cursor), self._message())
            )
        else:
            why = {None: "hint.unknown", False: "verdict.unsolvable", True: "verdict.solved"}
            self.remark(self.text(why[solution.solvable]))

    # Output

    @property
    def is_celebrating(self) -> bool:
        return self.board_view.moving

    def on_view(self) -> None:
        self._gestures.lay_out()

    def update(self) -> float | None:
        return NEXT_FRAME if self.board_view.moving or self.board_view.prewarm() else None

    def draw(self, surface: pygame.Surface, everything: bool) -> list[pygame.Rect]:
        pointers = self._gestures.pointers() if self.controls.phase == "playing" else Pointers()
        return self.board_view.draw(surface, everything, pointers, self._gestures.stamps())

    def grabs(self) -> Sequence[Box]:
        return self._gestures.grabs()

    def cursor(self) -> str:
        return self._gestures.cursor()

    def state(self) -> dict[str, Any]:
        hint = self.board_view.hint
        return self.board_view.state() | {
            "level": self._level,
            "mode": puzzles.MODES[type(self.play.puzzle)],
            "par": self.play.par,
            "hint": hint and [hint.x, hint.y],
            "rack": self._gestures.rack.centres(self._hand.slots),
        }

    def titles(self) -> tuple[str, str]:
        """The author may have mended a board's title since its play was saved."""
        number, count = self._number, len(self._series)
        title, subtitle = self.controls.rules.titles(
            self, self._series[number - 1] if number else self.play.puzzle
        )
        position = f"{number} / {count}" if number and count > 1 else ""
        return title, " · ".join(filter(None, (position, subtitle)))

    def panel(self) -> Panel:
        par, action = self.play.par, None
        if self._draft:
            action = Button("edit", self.text("edit.back"), "back")
        elif self._offers_zoom and not self.board_view.zooms:
            action = Button(FULLSCREEN, self.text("fullscreen"), "fullscreen")
        moved = Stat(self.text("moves"), str(self.controls.rules.move_count(self.play)))
        stats = moved, Stat(self.text("par"), "–" if par is None else str(par))
        return Panel(
            *self.titles(),
            stats,
            self._tools().shown,
            self._message(),
            action,
            self._narrator.description,
        )

    def result(self, share: Button) -> Dialog:
        play, best = self.play, self.play.previous_best
        stars = None if play.hints_used else self.controls.rules.score(play).stars
        # Endless boards share one record, and their moves cannot be compared.
        fewest = best.score if best and not isinstance(play.puzzle, Endless) else None
        win = dialogs.Win(
            self.controls.rules.move_count(play),
            play.par,
            stars,
            fewest,
            offers_placing(self._level, self.context.saves),
        )
        goes_on = 0 < self._number < len(self._series)
        campaign = site_campaign()
        result = dialogs.result(self, campaign, play.puzzle, win, share, goes_on, self._draft is not None)
        return self._chapter_end.told_in(result, self, campaign) if self._chapter_end else result

    def menu(self) -> tuple[Button, ...]:
        return toolbar.menu(self, self.play.state.stock, self._hand.chosen)

    def more_tools(self) -> tuple[Button, ...]:
        return self._tools().more

    def help(self) -> tuple[str, ...]:
        return (self.text("help.goal"),)

    def legend(self) -> Sequence[LegendEntry]:
        return legend.legend_in_play(self)

    def key_help(self) -> Sequence[tuple[str, str]]:
        return legend.keys(self, is_editor=False)

    def _tools(self) -> Tools:
        hand, playing = self._hand, self.controls.phase == "playing"
        restart = self.button("restart", enabled=self.play.is_touched)
        tools = [*self.history_buttons(), restart, self.button("hint", enabled=playing)]
        if not self._number:
            tools.append(self.button("levels"))
        if hand.dealt.stock:
            tools.append(self.button("take", enabled=playing and bool(hand.placed), pressed=hand.is_taking))
        return toolbar.offer_tools(
            self, self.context.view, [*tools, *map(self.button, ZOOMS if self.board_view.zooms else ())]
        )

    @property
    def _narrator(self) -> Narrator:
        return narrator_of(self.play.state, self.context.view.lang)

    @property
    def _offers_zoom(self) -> bool:
        return self.board_view.is_cramped and not self.play.history.moves

    def _message(self) -> str:
        solution, hint = self._adviser.solution, self.board_view.hint
        if self._adviser.is_thinking or self._hand.is_taking:
            return self.text("hint.thinking" if self._adviser.is_thinking else "take.which")
        if isinstance(hint, Place):
            return self.text(f"hint.{PIECES[hint.symbol].kind}")
        if hint:
            return self.text("hint.take" if isinstance(hint, TakeBack) else "hint.marked")
        if solution and (solution.solvable is False or solution.par == 0):
            return self.text("verdict.solved" if solution.solvable else "verdict.unsolvable")
        if self._offers_zoom:
            return self.text("zoom.how" if self.board_view.zooms else "zoom.offer")
        if self._lessons.current and not self.play.ending:
            return self.text(f"lesson.{self._lessons.current}")
        return self._narrator.status()
