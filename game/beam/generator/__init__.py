"""Makes boards with exactly one winning light path. The same seed gives the same board everywhere.

It lays a path, then adds and moves decoys for as long as that makes the board harder, walling off
any second way to win, and last turns the pieces out of place.
"""

from collections.abc import Collection
from typing import NamedTuple

from game.beam.board import Board
from game.beam.difficulty import measure
from game.beam.generator.winning_path import NoRoomError, Recipe, lay_path
from game.beam.network import Network
from game.beam.pieces import EMPTY, WALL, Cell, symbols
from game.beam.solver import Search, solve
from game.beam.tracer import trace
from game.beam.work import Work
from game.rng import Rng

MIN_SIDE = 3
EFFORT = 80  # decoys tried
EXTRAS = ("fixed", "splitter", "filter", "portal", "prism")

# For each: the side, and the choices of pieces besides mirrors.
DIFFICULTIES: dict[str, tuple[int, list[tuple[str, ...]]]] = {
    "easy": (6, [(), ("fixed",)]),
    "medium": (7, [(), ("fixed",), ("splitter",), ("portal",)]),
    "hard": (8, [("splitter",), ("filter",), ("fixed", "portal"), ("fixed", "splitter")]),
    "expert": (9, [("splitter", "filter"), ("splitter", "portal"), ("fixed", "filter", "portal")]),
}

_LAYOUTS = 6000
_LAYOUTS_A_SIZE = 300  # after this many failures, the path gets one mirror fewer
_SHUFFLES = 12
_BUDGET = 40_000  # a draft that the solver cannot judge quickly is dropped


class TooCrowdedError(ValueError):
    """The recipe does not fit its board."""


class _Draft(NamedTuple):
    board: Board  # in its winning position
    score: int
    spots: list[Cell]  # empty cells that only false trails cross


def recipe_for(
    difficulty: str, rng: Rng, size: tuple[int, int] | None = None, extras: Collection[str] | None = None
) -> Recipe:
    side, choices = DIFFICULTIES[difficulty]
    cols, rows = size or (side, side)
    extras = rng.choice(choices if min(cols, rows) > 4 else [()]) if extras is None else extras
    mirrors = max(1, min(cols * rows // 5, (cols + rows) * (side - 1) // 14))
    mixes = int("filter" in extras and "splitter" not in extras and min(cols, rows) > 5)
    # A prism ends a beam that would have had a filter.
    beams = 2 - mixes if "prism" in extras and "filter" in extras and "splitter" not in extras else 1 - mixes
    return Recipe(
        cols,
        rows,
        mirrors,
        decoys=mirrors + side - 6,
        fixed=1 + mirrors // 4 if "fixed" in extras else 0,
        splitters=1 + mirrors // 10 if "splitter" in extras else 0,
        portals=int("portal" in extras),
        prisms=int("prism" in extras),
        beams=beams,
        coloured="filter" in extras,
        mixes=mixes,
    )


def generate(recipe: Recipe, rng: Rng, effort: int = EFFORT) -> Work[Board]:
    """Raises TooCrowdedError if no path fits."""
    for attempt in range(_LAYOUTS):
        if attempt % 10 == 0:
            yield
        mirrors = max(1, recipe.mirrors - attempt // _LAYOUTS_A_SIZE * (1 + recipe.mirrors // 12))
        try:
            path = lay_path(recipe._replace(mirrors=mirrors), rng)
        except NoRoomError:
            continue
        if draft := (yield from _judge(path, rng, -1)):
            solved = yield from _add_decoys(draft, recipe, rng, effort)
            if board := (yield from _shuffle(solved, rng)):
                return board
    raise TooCrowdedError(f"these pieces do not fit a board of {recipe.cols}×{recipe.rows}")


def generate_at(difficulty: str, *seed: str) -> Work[Board]:
    rng = Rng("beam", difficulty, *seed)
    return generate(recipe_for(difficulty, rng), rng)


def needs(board: Board, kind: str) -> Work[bool]:
    """Whether the board cannot be won with every piece of this kind taken off."""
    without = board.put(dict.fromkeys(board.find(kind), EMPTY))
    return (yield from solve(without, budget=_BUDGET)).solvable is False


def _add_decoys(draft: _Draft, recipe: Recipe, rng: Rng, effort: int) -> Work[Board]:
    stock = symbols("mirror") * 6 + (symbols("fixed") * 2 if recipe.fixed else [])
    if recipe.splitters:
        stock += symbols("splitter")
    if recipe.coloured:
        stock += symbols("filter")
    decoys: list[Cell] = []
    for _ in range(effort if recipe.decoys else 0):
        if not draft.spots:
            break
        spot = rng.choice(draft.spots)
        dropped = [rng.choice(decoys)] if len(decoys) == recipe.decoys else []
        board = draft.board.put({**dict.fromkeys(dropped, EMPTY), spot: rng.choice(stock)})
        if better := (yield from _judge(board, rng, draft.score)):
            draft, decoys = better, [cell for cell in decoys if cell not in dropped] + [spot]
    return (yield from _without_idle_walls(draft.board))


def _judge(board: Board, rng: Rng, to_beat: int, may_wall: bool = True) -> Work[_Draft | None]:
    """The board as a draft, if it is harder than `to_beat` and has one win, given a wall at most."""
    network = Network(board)
    yield from network.explore()
    crossed = [cell for cell in network.crossed if board.symbol(cell) == EMPTY]
    score = (yield from measure(network)).score
    yield
    if score <= to_beat:
        return None
    light = trace(board)
    search = Search(network, count_paths=True)
    if not (yield from search.run(_BUDGET)).unique:
        others = {ray.cell for path in search.light_paths for ray in path}.difference(light.lit)
        places = [cell for cell in crossed if cell in others]
        if not (may_wall and places and len(board.find("wall")) < max(board.cols, board.rows)):
            return None
        return (yield from _judge(board.put({rng.choice(places): WALL}), rng, to_beat, may_wall=False))
    for kind in EXTRAS:
        if board.find(kind) and not (yield from needs(board, kind)):
            return None
    return _Draft(board, score, [cell for cell in crossed if cell not in light.lit])


def _without_idle_walls(board: Board) -> Work[Board]:
    """A wall may have outlived the decoy that called for it."""
    for wall in board.find("wall"):
        if draft := (yield from _judge(board.put({wall: EMPTY}), Rng(), -1, may_wall=False)):
            board = draft.board
    return board


def _shuffle(solved: Board, rng: Rng) -> Work[Board | None]:
    """Turns two thirds of the path's pieces, so that neither "all" nor "none" is a safe guess.
    Of several such starts it takes one whose light goes far enough to tempt, but not everywhere."""
    lit = set(trace(solved).lit)
    path = [cell for cell in solved.turnable() if cell in lit]
    decoys = [cell for cell in solved.turnable() if cell not in lit]
    starts = []
    for _ in range(_SHUFFLES):
        taps = rng.shuffled(path)[: (2 * len(path) + 2) // 3]
        board = solved.turn(taps + [cell for cell in decoys if rng.below(2)])
        light = trace(board)
        if not light.content:
            starts.append((abs(len(light.onward) - 3 * (board.cols + board.rows) // 2), board))
        yield
    return min(starts)[1] if starts else None
