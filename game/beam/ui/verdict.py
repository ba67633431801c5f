"""What the solver makes of a board, in words."""

from functools import lru_cache

from game.beam.board import Board
from game.beam.solver import Solution
from game.beam.tracer import trace
from game.panel import Labels


@lru_cache(maxsize=2)  # each frame asks
def is_playable(board: Board) -> bool:
    return not (board.fault() or trace(board).won)


def verdict(labels: Labels, board: Board, solution: Solution | None) -> str:
    if fault := board.fault():
        return labels.text(f"verdict.{fault[0]}")
    if not is_playable(board):
        return labels.text("verdict.solved")
    if solution is None:
        return labels.text("verdict.thinking")
    solvable, par, taps, unique = solution
    if not solvable:
        key = "unknown" if solvable is None else "unsolvable"
    elif par is None:
        key = "at_most"
    else:
        key = {True: "unique", False: "several", None: "solvable"}[unique]
    return labels.text(f"verdict.{key}", taps=len(taps))
