"""Beam boards for tests, and a brute-force judge that uses none of the game's rules."""

from itertools import combinations, product

from game.beam.board import Board
from game.beam.difficulty import measure
from game.beam.network import Network
from game.beam.solver import solve
from game.beam.work import finish

BENDS = {
    "/": lambda dx, dy: [(-dy, -dx)],
    "\\": lambda dx, dy: [(dy, dx)],
    "|": lambda dx, dy: [(0, -1), (0, 1)] if dx else [(dx, dy)],
    "-": lambda dx, dy: [(-1, 0), (1, 0)] if dy else [(dx, dy)],
}
BENDS |= {"Z": BENDS["/"], "N": BENDS["\\"]}
SOURCES = {">": (1, 0), "<": (-1, 0), "^": (0, -1), "v": (0, 1)}
WANTS = {"*": "", "R": "r", "G": "g", "B": "b", "Y": "rg", "M": "rb", "C": "gb"}
TURNED = {"/": "\\", "\\": "/", "|": "-", "-": "|", "p": "q", "q": "p"}
KINDS = ("/\\", "|-", "pq")
CLOCKWISE = [(0, -1), (1, 0), (0, 1), (-1, 0)]
FANS = {"p": "rgb", "q": "bgr"}  # from the beam's left to its right


def board(text):
    return Board.of(text.split())


def scatter(random, cols, rows, symbols):
    cells = [*symbols] + ["."] * (cols * rows - len(symbols))
    random.shuffle(cells)
    return Board(cols, rows, "".join(cells))


def winning_light(cells):
    """The rays that reach targets if `cells` ({(x, y): symbol}) is a win, else None."""
    rays = [(cell, SOURCES[symbol], "rgb") for cell, symbol in cells.items() if symbol in SOURCES]
    parents = {ray: [] for ray in rays}
    hits = {cell: [] for cell, symbol in cells.items() if symbol in WANTS}
    for ray in rays:
        (x, y), (dx, dy), colour = ray
        cell = (x + dx, y + dy)
        symbol = cells.get(cell, "#")
        if symbol in WANTS:
            hits[cell].append(ray)
        if symbol in WANTS or symbol == "#" or (symbol in "rgb" and symbol not in colour):
            continue
        if symbol.isdigit():
            cell = next(other for other in cells if cells[other] == symbol and other != cell)
        if symbol in FANS:
            heading = CLOCKWISE.index((dx, dy))
            ways = [(CLOCKWISE[(heading + FANS[symbol].index(part) - 1) % 4], part) for part in colour]
        else:
            directions = BENDS[symbol](dx, dy) if symbol in BENDS else [(dx, dy)]
            ways = [(direction, symbol if symbol in "rgb" else colour) for direction in directions]
        for way in ways:
            child = (cell, *way)
            if child not in parents:
                rays.append(child)
            parents.setdefault(child, []).append(ray)

    for cell, arrivals in hits.items():
        got, wanted = {part for ray in arrivals for part in ray[2]}, set(WANTS[cells[cell]])
        if not got or (wanted and got != wanted):
            return None
    useful = [ray for arrivals in hits.values() for ray in arrivals]
    for ray in useful:
        useful += [parent for parent in parents[ray] if parent not in useful]
    return frozenset(useful)


def cells_of(board):
    return {(x, y): symbol for y, row in enumerate(board.grid) for x, symbol in enumerate(row)}


def brute_force(board):
    """(fewest taps or None, number of winning light paths), from every orientation."""
    cells = cells_of(board)
    turnable = [cell for cell in cells if cells[cell] in TURNED]
    wins = {}
    for count in range(len(turnable) + 1):
        for taps in combinations(turnable, count):
            if light := winning_light(cells | {cell: TURNED[cells[cell]] for cell in taps}):
                wins.setdefault(light, count)
    return min(wins.values(), default=None), len(wins)


def brute_force_with_stock(board, placed=()):
    """The same, from every way to lay the stock and the pieces `placed` from it, which may stay for nothing."""
    cells = cells_of(board)
    lying = {cell: cells[cell] for cell in placed}
    cells |= dict.fromkeys(placed, ".")
    stock = [*board.stock, *lying.values()]
    empty = [cell for cell in cells if cells[cell] == "."]
    own = [cell for cell in cells if cells[cell] in TURNED]
    wins = {}
    for count in range(len(stock) + 1):
        for symbols in product(TURNED, repeat=count):
            if any(sum(map(symbols.count, kind)) > sum(map(stock.count, kind)) for kind in KINDS):
                continue
            for places, turns in product(combinations(empty, count), product((0, 1), repeat=len(own))):
                laid = dict(zip(places, symbols, strict=True))
                turned = {cell: TURNED[cells[cell]] for cell, turn in zip(own, turns, strict=True) if turn}
                if light := winning_light(cells | laid | turned):
                    moves = len(turned) + sum(
                        lying.get(at) not in (it, TURNED[it]) for at, it in laid.items()
                    )
                    wins[light] = min(moves, wins.get(light, moves))
    return min(wins.values(), default=None), len(wins)


def difficulty(board):
    return finish(measure(Network(board.turn(finish(solve(board)).taps))))
