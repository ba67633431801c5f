"""The four ways to play, as saved puzzles. Each holds its board, so a save outlives the generator."""

from binascii import crc32
from collections.abc import Mapping

from game.beam.board import Board
from game.beam.campaign import Campaign
from game.beam.generator import DIFFICULTIES, generate_at
from game.beam.level_file import read_board
from game.beam.work import Work
from game.checks import expect
from game.game import Puzzle
from game.rng import Rng
from game.saves import Record

_SPARE_LEVELS = 2  # open in each chapter beyond those won, so one hard level blocks nobody


def level(campaign: Campaign, number: int) -> Puzzle:
    return {"mode": "level", "level": number, "board": campaign.levels[number - 1].board.text}


def is_level_of(campaign: Campaign, puzzle: Puzzle) -> bool:
    return 0 < puzzle["level"] <= len(campaign.levels) and puzzle == level(campaign, puzzle["level"])


def custom(board: Board, title: str = "") -> Puzzle:
    return {"mode": "board", "title": title, "board": board.text}


def daily(date: str) -> Work[Puzzle]:
    board = yield from generate_at(Rng("beam", date).choice(("medium", "hard")), "daily", date)
    return {"mode": "daily", "date": date, "board": board.text}


def endless(difficulty: str, seed: str, number: int) -> Work[Puzzle]:
    board = yield from generate_at(difficulty, "endless", seed, str(number))
    return {"mode": "endless", "difficulty": difficulty, "seed": seed, "number": number, "board": board.text}


_FIELDS: dict[str, dict[str, type]] = {
    "level": {"level": int},
    "board": {"title": str},
    "daily": {"date": str},
    "endless": {"difficulty": str, "seed": str, "number": int},
}


def board_of(puzzle: Puzzle) -> Board:
    """Raises ValueError for a damaged puzzle."""
    fields = _FIELDS.get(expect(puzzle.get("mode"), str))
    if fields is None or (puzzle["mode"] == "endless" and str(puzzle.get("difficulty")) not in DIFFICULTIES):
        raise ValueError("not a puzzle of Beam")
    for name, kind in fields.items():
        expect(puzzle.get(name), kind)
    return read_board(expect(puzzle.get("board"), str)).board


def key(puzzle: Puzzle) -> str:
    match puzzle["mode"]:
        case "level":
            return f"level-{puzzle['level']}-{_digest(puzzle['board'])}"
        case "daily":
            return f"daily-{puzzle['date']}"
        case "endless":
            return f"endless-{puzzle['difficulty']}"
    return f"board-{_digest(puzzle['board'])}"


def stars(moves: int, par: int) -> int:
    return 3 if moves <= par else 2 if moves <= 2 * par + 1 else 1


def level_records(campaign: Campaign, records: Mapping[str, Record]) -> dict[int, Record]:
    """By level number. A record belongs to its board: it follows a level that moves,
    and another pack's level of the same number does not inherit it."""
    by_board: dict[str, Record] = {}
    for name, record in records.items():
        if name.startswith("level-"):
            digest = name.rpartition("-")[2]
            by_board[digest] = record.best_with(by_board.get(digest, record))
    digests = (_digest(each.board.text) for each in campaign.levels)
    return {number: by_board[digest] for number, digest in enumerate(digests, start=1) if digest in by_board}


def open_levels(campaign: Campaign, won: Mapping[int, Record]) -> set[int]:
    opened = set(won)
    for chapter in campaign.chapters:
        opened.update([number for number in chapter.numbers if number not in won][:_SPARE_LEVELS])
    return opened


def _digest(board: str) -> str:
    return f"{crc32(board.encode()):08x}"
