"""An author's own boards: one, or a series."""

from game.about import Doubt, Verdict
from game.beam.level_file import Level, read_board, read_levels, write_levels
from game.beam.solver import solve
from game.beam.work import finish
from game.options import Options


def authors_levels(options: Options) -> list[Level]:
    """Raises LevelError. `boards` beats `board`, and a board that is repeated counts once."""
    written = options.attribute("boards") or options.board
    if written is None:
        return []
    is_series = options.attribute("boards") and len(written.splitlines()) > 1
    first = {level.board: level for level in read_levels(written)[::-1]} if is_series else {}
    return sorted(first.values(), key=lambda level: level.line) or [read_board(written)]


def _doubts_about(levels: list[Level]) -> tuple[Doubt, ...]:
    doubts = []
    for board, _, line in levels:
        solution = finish(solve(board))
        if solution.solvable is False:
            doubts.append(Doubt(line, "this board cannot be won", is_fatal=True))
        elif solution.solvable is None:
            doubts.append(Doubt(line, "this board is too tangled to tell whether it can be won"))
        elif solution.par == 0:
            doubts.append(Doubt(line, "this board is lit from the start: turn a mirror away"))
    return tuple(doubts)


def judge_pack(text: str) -> Verdict:
    levels = read_levels(text)
    return Verdict((("levels", write_levels(levels)),), _doubts_about(levels))


def judge(options: Options) -> Verdict:
    if not (levels := authors_levels(options)):
        return Verdict()
    text, title, doubts = write_levels(levels).strip(), levels[0].title, _doubts_about(levels)
    if options.attribute("boards"):
        return Verdict((("boards", text),), doubts)
    is_one_line = "," not in title and "，" not in title
    return Verdict((("board", text.replace("\n", ",") if is_one_line else text),), doubts)
