"""Makes nearly empty boards with a stock, all of which their one win needs.

It lays pieces on the light, ends each beam in a target, lifts the pieces into the stock, and walls off
every other way to win. It first tries the layouts with many techniques and room between the pieces.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from game.beam.board import Board
from game.beam.generator import TooCrowdedError
from game.beam.generator.techniques import techniques
from game.beam.pieces import EMPTY, PIECES, WALL, WHITE, Cell, Ray, symbols
from game.beam.solver.placing import Placing
from game.beam.tracer import ahead, trace
from game.beam.work import Work
from game.rng import Rng

MOST_PIECES = 5
_ROUNDS, _LAYOUTS_A_ROUND, _WALLED_A_ROUND = 60, 40, 3
_RIVALS = 6  # other wins to weigh for each wall
_BUDGET = 150_000


class Kit(NamedTuple):
    """A portal's digit stands for the pair, `Z` for a fixed mirror either way."""

    stock: str
    furniture: str = ""
    sources: int = 1


# For each: the side, and the choices of kit.
DIFFICULTIES: dict[str, tuple[int, list[Kit]]] = {
    "stock-easy": (6, [Kit("//", "Z"), Kit("//", "", 2), Kit("/|"), Kit("//", "1")]),
    "stock-medium": (7, [Kit("///", "Z", 2), Kit("//|", "Z"), Kit("///", "1Z"), Kit("//|", "r")]),
    "stock-hard": (7, [Kit("////", "Z", 2), Kit("///|", "ZZ"), Kit("//||", "Z"), Kit("///|", "rg")]),
}


def generate_at(difficulty: str, *seed: str) -> Work[Board]:
    rng, (side, kits) = Rng("beam", difficulty, *seed), DIFFICULTIES[difficulty]
    return generate(rng.choice(kits), (side, side), rng)


def kit_for(pieces: int, extras: set[str], rng: Rng) -> Kit:
    """`extras` are as in `game.beam.generator`."""
    has_two = rng.below(2) and pieces > 3  # drawn for every kit, since a date must keep its board
    splitters = (2 if has_two else 1) if "splitter" in extras else 0
    prisms = int("prism" in extras)
    splitters = min(splitters, pieces - prisms)
    furniture = {"fixed": "Z", "filter": "rg" if splitters else "r", "portal": "1"}
    return Kit(
        "/" * (pieces - splitters - prisms) + "|" * splitters + "p" * prisms,
        "".join(symbol for kind, symbol in furniture.items() if kind in extras),
        2 if not splitters and not prisms and pieces > 2 else 1,
    )


def generate(
    kit: Kit, size: tuple[int, int], rng: Rng, suits: Callable[[set[str]], bool] = lambda _: True
) -> Work[Board]:
    """`suits` is asked of a layout's techniques. Raises TooCrowdedError if none can be made."""
    for _ in range(_ROUNDS):
        layouts = []
        for _ in range(_LAYOUTS_A_ROUND):
            yield
            if (layout := _lay(kit, size, rng)) and suits(found := techniques(*layout)):
                layouts.append((_touching(layout[1]) - 2 * len(found), layout))
        for _, (dealt, won) in sorted(layouts)[:_WALLED_A_ROUND]:
            if board := (yield from _walled(dealt, won, rng)):
                return board
    raise TooCrowdedError(f"these pieces do not fit a board of {size[0]}×{size[1]}")


def score(dealt: Board, won: Board) -> int:
    """Its difficulty, to set beside those of `game.beam.difficulty`."""
    return 6 * (len(dealt.stock) - len(won.stock)) + 4 * len(techniques(dealt, won))


def _lay(kit: Kit, size: tuple[int, int], rng: Rng) -> tuple[Board, Board] | None:
    """A board as it is dealt, and as it is won."""
    board, placed = Board.empty(*size), []
    for cell in rng.shuffled(board.find("empty"))[: kit.sources]:
        board = board.put(
            {cell: max(rng.shuffled(symbols("source"))[:2], key=lambda it: _room(board, cell, it))}
        )
    for symbol in rng.shuffled(kit.stock + kit.furniture):
        tails, lit = _tails(board)
        if not (open_rays := [ray for tail in tails for ray in tail if lit[ray.cell] == 1]):
            return None
        cell, (dx, _), _ = rng.choice(open_rays)
        kind = PIECES[symbol].kind
        if kind == "splitter":
            symbol = "|" if dx else "-"
        elif kind in ("mirror", "fixed", "prism"):
            symbol = rng.choice(symbols(kind))
        elif kind == "portal":
            if not (dark := [each for each in board.find("empty") if each not in lit]):
                return None
            board = board.put({rng.choice(dark): symbol})
        board = board.put({cell: symbol})
        if PIECES[symbol].turned:
            placed.append(cell)
    if not (won := _with_targets(board, rng)):
        return None
    return won.put(dict.fromkeys(placed, EMPTY)).stocked(kit.stock), won


def _touching(board: Board) -> int:
    pieces = board.pieces()
    return sum(((x + 1, y) in pieces) + ((x, y + 1) in pieces) for x, y in pieces)


def _room(board: Board, cell: Cell, source: str) -> int:
    dx, dy = PIECES[source].shines or (0, 0)
    return sum(board.holds((cell[0] + dx * far, cell[1] + dy * far)) for far in range(1, 5))


def _tails(board: Board) -> tuple[list[list[Ray]], Counter[Cell]]:
    """The rays on each beam's last run to the edge, and how many rays leave each cell."""
    rays, tails = trace(board).onward, []
    for ray in rays:
        if not board.holds(ahead(ray)):
            tail, (dx, dy) = [], ray.direction
            while ray in rays and board.symbol(ray.cell) == EMPTY:
                tail.append(ray)
                ray = ray._replace(cell=(ray.cell[0] - dx, ray.cell[1] - dy))
            tails.append(tail)
    return tails, Counter(ray.cell for ray in rays)


def _with_targets(board: Board, rng: Rng) -> Board | None:
    """Where two colours cross, one target takes both."""
    tails, lit = _tails(board)
    wanting = {PIECES[symbol].colour or WHITE: symbol for symbol in symbols("target")}
    targets = {}
    while tails:
        tail = tails.pop()
        meetings = [
            (ray.cell, ray.colour | met.colour, other)
            for ray in tail
            for other in tails
            for met in other
            if met.cell == ray.cell and not met.colour & ray.colour and lit[ray.cell] == 2
        ]
        if meetings:
            cell, colour, other = meetings[0]
            tails.remove(other)
        elif alone := [ray for ray in tail if lit[ray.cell] == 1]:
            cell, _, colour = rng.choice(alone)
        else:
            return None
        targets[cell] = wanting[colour]
    light = trace(won := board.put(targets))
    used = {cell for ray in light.useful_rays() for cell in (ray.cell, ahead(ray))}
    return won if light.won and used.issuperset(won.pieces()) else None


def _walled(dealt: Board, won: Board, rng: Rng) -> Work[Board | None]:
    light = trace(won)
    walls: list[Cell] = []
    room = min(dealt.cols + 1, dealt.cols * dealt.rows // 3 - len(won.pieces()))
    while rivals := (yield from _rivals(dealt, won, _RIVALS)):
        crossed = [set(dealt.find("empty")).intersection(ray.cell for ray in rays) for rays in rivals]
        blocks = [cells.difference(light.lit) for cells in crossed]
        if len(walls) >= room or not all(blocks):
            return None
        counts = Counter(cell for cells in blocks for cell in cells)
        walls.append(max(rng.shuffled(sorted(counts)), key=counts.__getitem__))
        dealt = dealt.put({walls[-1]: WALL})
    if rivals is None or room < 0:
        return None
    for wall in walls[:-1]:  # a later one may have made it idle
        if (yield from _rivals(without := dealt.put({wall: EMPTY}), won, 1)) == []:
            dealt = without
    return dealt


def _rivals(dealt: Board, won: Board, most: int) -> Work[list[frozenset[Ray]] | None]:
    """Some other light paths that win. None if that cannot be told, or if the win leaves a piece over."""
    search = Placing(dealt, paths=most + 1, prunes=bool(won.find("prism")))
    ours = trace(won).useful_rays()
    _, par, _, unique = yield from search.run(_BUDGET)
    rivals = [rays for rays in search.light_paths if rays != ours]
    return rivals if rivals or (unique and par == len(dealt.stock)) else None
