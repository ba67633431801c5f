"""What a player must think of to win a board with a stock."""

from collections import Counter

from game.beam.board import Board
from game.beam.pieces import BLUE, GREEN, RED, WHITE, Cell, Direction, Ray, primaries
from game.beam.tracer import ahead, trace


def techniques(dealt: Board, won: Board) -> set[str]:
    """Read from the light that wins, so they are needed only if it is the only such light."""
    light = trace(won)
    useful = light.useful_rays()
    entering: dict[Cell, set[Direction]] = {}
    for ray in useful:
        entering.setdefault(ahead(ray), set()).add(ray.direction)
    leaving = Counter(ray.cell for ray in useful)
    found: set[str] = set()
    for cell, ways in entering.items():
        piece, is_placed = won.piece(cell), dealt.piece(cell).kind == "empty"
        kind, is_crossed = piece.kind, len({dx == 0 for dx, _ in ways}) == 2
        exits = {ray.direction for ray in useful if ray.cell == cell}
        is_retraced = any((-dx, -dy) in exits for dx, dy in ways)
        checks = {
            "both sides": kind == "mirror" and is_placed and len(ways) > 1 and not is_retraced,
            "fixed twice": kind == "fixed" and len(ways) > 1,
            "crossing": kind == "empty" and is_crossed,
            "way back": kind == "empty" and is_retraced,
            "through a source": kind == "source",
            "shared filter": kind == "filter" and len(ways) > 1,
            "portal twice": kind == "portal" and len(ways) + leaving[cell] > 1,
            "mix": kind == "target" and len(primaries(piece.colour)) > 1,
        }
        found.update(technique for technique, holds in checks.items() if holds)
    splits = [ray for ray in useful if won.piece(ahead(ray)).kind == "splitter"]
    if won.find("filter") and splits and all(ray.colour == WHITE for ray in splits):
        found.add("late colour")
    return found | _with_prisms(won, useful) if won.find("prism") else found


def _with_prisms(won: Board, useful: frozenset[Ray]) -> set[str]:
    found: set[str] = set()
    for cell in won.find("prism"):
        entering = [ray.colour for ray in useful if ahead(ray) == cell]
        leaving = [ray.direction for ray in useful if ray.cell == cell]
        checks = {
            "prism twice": len(entering) > 1,
            "prism as mirror": RED in entering or BLUE in entering,
            "green through a prism": GREEN in entering,
            "colour left over": entering == [WHITE] and len(leaving) < 3,
            "colours rejoined": len(set(leaving)) < len(leaving),
        }
        found.update(technique for technique, holds in checks.items() if holds)
    return found
