"""An author's own boards: one, or a series."""

from functools import lru_cache

from game.beam.level_file import Level, LevelError, read_board, read_levels, write_levels
from game.beam.rules.puzzles import BeamPuzzle, CampaignLevel, Daily, OwnBoard
from game.beam.solver import solve
from game.beam.work import finish
from game.element.attributes import Options
from game.errors import InputError
from game.play.game import Problem, Verdict


def _authors_levels(options: Options) -> list[Level]:
    """Raises LevelError. `boards` beats `board`, and a board that is repeated counts once."""
    written = options.attribute("boards") or options.attribute("board")
    if written is None:
        return []
    is_series = options.attribute("boards") and len(written.splitlines()) > 1
    first = {level.board: level for level in read_levels(written)[::-1]} if is_series else {}
    return sorted(first.values(), key=lambda level: level.line) or [read_board(written)]


@lru_cache(maxsize=4)
def authors_boards(options: Options) -> tuple[OwnBoard, ...]:
    """Raises InputError, which names the attribute."""
    try:
        return tuple(OwnBoard(level.title, level.board) for level in _authors_levels(options))
    except LevelError as error:
        name = "boards" if options.attribute("boards") else "board"
        raise InputError(("{name}: {en}.", "棋盘（{name}）{zh}。"), name=name, **error.messages) from error


def number_in_series(options: Options, puzzle: BeamPuzzle) -> int:
    """From 1; 0 if it is not the author's."""
    numbers = (number for number, own in enumerate(authors_boards(options), 1) if own.board == puzzle.board)
    return next(numbers, 0) if isinstance(puzzle, OwnBoard) else 0


def _problems_in(levels: list[Level]) -> tuple[Problem, ...]:
    problems = []
    for board, _, line in levels:
        solution = finish(solve(board))
        if solution.solvable is False:
            problems.append(Problem(line, "this board cannot be won", is_fatal=True))
        elif solution.solvable is None:
            problems.append(Problem(line, "this board is too tangled to tell whether it can be won"))
        elif solution.par == 0:
            problems.append(Problem(line, "this board is lit from the start: turn a mirror away"))
    return tuple(problems)


def judge_pack(text: str) -> Verdict:
    levels = read_levels(text)
    return Verdict((("levels", write_levels(levels)),), _problems_in(levels))


def judge(options: Options) -> Verdict:
    if not (levels := _authors_levels(options)):
        return Verdict()
    text, title, problems = write_levels(levels).strip(), levels[0].title, _problems_in(levels)
    if options.attribute("boards"):
        return Verdict((("boards", text),), problems)
    is_one_line = "," not in title and "，" not in title
    return Verdict((("board", text.replace("\n", ",") if is_one_line else text),), problems)


def uncovers_picture(options: Options, puzzle: BeamPuzzle) -> bool:
    """Only the boards that the author set do. An easier one would give their picture away."""
    if authors_boards(options) or isinstance(puzzle, OwnBoard):
        return number_in_series(options, puzzle) > 0
    if options.is_daily:
        return isinstance(puzzle, Daily)
    return not options.level or (isinstance(puzzle, CampaignLevel) and puzzle.level >= options.level)
