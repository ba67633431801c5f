"""Beam's rules: its puzzles and moves, as the controller sees them."""

from typing import Any

from game.beam.board import Board, Move
from game.beam.campaign import site_campaign
from game.beam.generator import week
from game.beam.rules import moves, puzzles, result_links
from game.beam.rules.puzzles import BeamPuzzle, CampaignLevel, Daily, Endless, OwnBoard
from game.beam.rules.series import authors_boards, number_in_series
from game.beam.texts import TEXTS
from game.beam.tracer import trace
from game.play.context import Context, Words
from game.play.play import Play
from game.play.rules import Choice, Rules
from game.saves.checks import Json
from game.saves.records import Record

BeamPlay = Play[BeamPuzzle, Board, Move]


class BeamRules(Rules[BeamPuzzle, Board, Move]):
    texts = TEXTS
    has_daily = True

    def parse_puzzle(self, saved: Json) -> BeamPuzzle:
        return puzzles.renumbered(site_campaign(), puzzles.parse(saved))

    def as_saved(self, puzzle: BeamPuzzle) -> Json:
        return puzzles.as_saved(puzzle)

    def key(self, puzzle: BeamPuzzle) -> str:
        return puzzles.key(puzzle)

    def race_key(self, puzzle: BeamPuzzle) -> Board:
        return puzzle.board

    def has_own_record(self, puzzle: BeamPuzzle) -> bool:
        return not isinstance(puzzle, Endless)

    def deal(self, puzzle: BeamPuzzle) -> Board:
        return puzzle.board

    def parse_move(self, saved: Any) -> Move:
        return moves.parse(saved)

    def apply(self, puzzle: BeamPuzzle, state: Board, move: Move) -> Board:
        return moves.apply(puzzle.board, state, move)

    def is_won(self, state: Board) -> bool:
        return trace(state).won

    def score(self, play: BeamPlay) -> Record:
        if play.hints_used:
            return Record(0, None)
        return Record(
            puzzles.stars(made := self.move_count(play), made if play.par is None else play.par), made
        )

    def move_count(self, play: BeamPlay) -> int:
        return moves.count(play.history.moves[: play.history.done])

    def level_count(self) -> int:
        return len(site_campaign().levels)

    def first(self, context: Context) -> BeamPuzzle:
        if series := authors_boards(context.options):
            won = context.saves.records("beam").best
            return next((own for own in series if puzzles.key(own) not in won), series[0])
        return puzzles.level(site_campaign(), context.options.level or 1)

    def numbered(self, context: Context, level: int) -> BeamPuzzle | None:
        return puzzles.level(site_campaign(), level) if 0 < level <= self.level_count() else None

    def is_named(self, context: Context, puzzle: BeamPuzzle) -> bool:
        if authors_boards(context.options):
            return number_in_series(context.options, puzzle) > 0
        return super().is_named(context, puzzle)

    def earns_reward(self, context: Context, puzzle: BeamPuzzle) -> bool:
        return number_in_series(context.options, puzzle) == len(authors_boards(context.options))

    def after(self, context: Context, puzzle: BeamPuzzle) -> Choice[BeamPuzzle] | None:
        campaign, series = site_campaign(), authors_boards(context.options)
        if isinstance(puzzle, Endless):
            return puzzles.endless(puzzle.difficulty, puzzle.seed, puzzle.number + 1)
        if 0 < (number := number_in_series(context.options, puzzle)) < len(series):
            return series[number]
        following = list(range(1, len(campaign.levels) + 1))
        if isinstance(puzzle, CampaignLevel):
            following = following[puzzle.level :]
        else:
            won = puzzles.level_records(campaign, context.saves.records("beam").best)
            following = [number for number in following if number not in won]
        return puzzles.level(campaign, following[0]) if following else None

    def still_offered(self, context: Context, puzzle: BeamPuzzle) -> BeamPuzzle | None:
        has_gone = isinstance(puzzle, CampaignLevel) and not puzzles.is_level_of(site_campaign(), puzzle)
        return None if has_gone else puzzle

    def daily(self, context: Context, date: str) -> Choice[BeamPuzzle]:
        return puzzles.daily(date)

    def to_link(self, context: Context, puzzle: BeamPuzzle) -> tuple[str, ...]:
        authors = () if context.element.is_visit else authors_boards(context.options)
        return result_links.to_link(puzzle, site_campaign(), authors)

    def from_link(self, context: Context, fields: tuple[str, ...]) -> BeamPuzzle | None:
        return result_links.from_link(
            fields, site_campaign(), authors_boards(context.element.for_game("beam"))
        )

    def score_text(self, words: Words, record: Record) -> str:
        if record.score is None:
            return words.text("won.by_hint")
        return words.text("won.one" if record.score == 1 else "won.moves", moves=record.score)

    def titles(self, words: Words, puzzle: BeamPuzzle) -> tuple[str, str]:
        campaign, lang = site_campaign(), words.context.view.lang
        match puzzle:
            case CampaignLevel(number):
                name = campaign.levels[number - 1].title if puzzles.is_level_of(campaign, puzzle) else ""
                return words.text("level", number=number), campaign.translate(name, lang)
            case Daily(date):
                difficulty, day = week.difficulty_on(date), words.date(date)
                return words.text("daily.short"), f"{day} · {words.text(difficulty)}" if difficulty else day
            case Endless(difficulty, _, number):
                return words.text("endless"), f"{words.text(difficulty)} · {number}"
            case OwnBoard(title):
                return words.text("beam"), title
