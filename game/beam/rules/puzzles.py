"""The four ways to play, as puzzles. Each holds its board, so a save outlives the generator."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from game.beam.board import Board
from game.beam.campaign import Campaign, digest, site_campaign
from game.beam.generator import DIFFICULTIES, generate_at, sparse, week
from game.beam.level_file import read_board
from game.beam.work import Work
from game.saves.checks import Json, expect
from game.saves.records import Record
from game.system import dates

DRAFT = "beam.draft"  # the editor's screen
ENDLESS = (*DIFFICULTIES, *sparse.DIFFICULTIES)
_SPARE_LEVELS = 2  # open in each chapter beyond those won, so one hard level blocks nobody


class CampaignLevel(NamedTuple):
    level: int
    board: Board


class OwnBoard(NamedTuple):
    title: str
    board: Board


class Daily(NamedTuple):
    date: str
    board: Board


class Endless(NamedTuple):
    difficulty: str
    seed: str
    number: int
    board: Board


BeamPuzzle = CampaignLevel | OwnBoard | Daily | Endless

MODES = {CampaignLevel: "level", OwnBoard: "board", Daily: "daily", Endless: "endless"}


def level(campaign: Campaign, number: int) -> CampaignLevel:
    return CampaignLevel(number, campaign.levels[number - 1].board)


def is_level_of(campaign: Campaign, puzzle: CampaignLevel) -> bool:
    return 0 < puzzle.level <= len(campaign.levels) and puzzle == level(campaign, puzzle.level)


def chapter_of(puzzle: object) -> int:
    """Whose look it has."""
    return site_campaign().chapter_of(puzzle.level) if isinstance(puzzle, CampaignLevel) else 0


def renumbered(campaign: Campaign, puzzle: BeamPuzzle) -> BeamPuzzle:
    """A level is its board, wherever in the campaign that has moved."""
    if isinstance(puzzle, CampaignLevel) and not is_level_of(campaign, puzzle):
        for number, each in enumerate(campaign.levels, 1):
            if each.board == puzzle.board:
                return CampaignLevel(number, each.board)
    return puzzle


def daily(date: str) -> Work[Daily]:
    return Daily(date, (yield from week.board_on(date)))


def endless(difficulty: str, seed: str, number: int) -> Work[Endless]:
    make = generate_at if difficulty in DIFFICULTIES else sparse.generate_at
    board = yield from make(difficulty, "endless", seed, str(number))
    return Endless(difficulty, seed, number, board)


def to_place(campaign: Campaign, won: Mapping[int, Record], seed: str) -> CampaignLevel | Work[Endless]:
    """The first level with a stock that is not yet won; after those, endless ones."""
    stocked = (
        number for number, each in enumerate(campaign.levels, 1) if each.board.stock and number not in won
    )
    return level(campaign, number) if (number := next(stocked, 0)) else endless("stock-easy", seed, 1)


def as_saved(puzzle: BeamPuzzle) -> Json:
    return {"mode": MODES[type(puzzle)], **puzzle._asdict(), "board": puzzle.board.text}


def parse(saved: Json) -> BeamPuzzle:
    """Raises ValueError for a damaged puzzle."""
    field = saved.get
    board = read_board(expect(field("board"), str)).board
    match field("mode"):
        case "level":
            return CampaignLevel(expect(field("level"), int), board)
        case "board":
            return OwnBoard(expect(field("title"), str), board)
        case "daily" if dates.is_date(date := expect(field("date"), str)):
            return Daily(date, board)
        case "endless" if (difficulty := expect(field("difficulty"), str)) in ENDLESS:
            return Endless(difficulty, expect(field("seed"), str), expect(field("number"), int), board)
    raise ValueError("not a puzzle of Beam")


def key(puzzle: BeamPuzzle) -> str:
    match puzzle:
        case CampaignLevel(number, board):
            return f"level-{number}-{digest(board)}"
        case Daily(date):
            return daily_key(date)
        case Endless(difficulty):
            return f"endless-{difficulty}"
    return f"board-{digest(puzzle.board)}"


def daily_key(date: str) -> str:
    return f"daily-{date}"


def stars(moves: int, par: int) -> int:
    return 3 if moves <= par else 2 if moves <= 2 * par + 1 else 1


def level_records(campaign: Campaign, records: Mapping[str, Record]) -> dict[int, Record]:
    """By level number. A record belongs to its board: it follows a level that moves,
    and another pack's level of the same number does not inherit it."""
    won: dict[int, Record] = {}
    for name, record in records.items():
        for number in campaign.numbers.get(name.rpartition("-")[2], ()) if name.startswith("level-") else ():
            won[number] = record.best_with(won.get(number, record))
    return won


def next_to_win(chapter: range, won: Mapping[int, Record]) -> list[int]:
    return list(islice((number for number in chapter if number not in won), _SPARE_LEVELS))
