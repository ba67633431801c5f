"""What the editor can put on a cell."""

from game.beam.board import MAX_STOCK, STOCKED, Board
from game.beam.pieces import EMPTY, PIECES, Cell, symbols

# In the order of the keys 1 to 0, and P.
BRUSHES: dict[str, list[str]] = {
    "mirror": symbols("mirror"),
    "source": [">", "v", "<", "^"],
    "target": ["*"],
    "wall": symbols("wall"),
    "erase": [EMPTY],
    "fixed": symbols("fixed"),
    "splitter": symbols("splitter"),
    "filter": symbols("filter"),
    "coloured": [symbol for symbol in symbols("target") if PIECES[symbol].colour],
    "portal": symbols("portal"),
    "prism": symbols("prism"),
}


def restocked(board: Board, kind: str, more: bool) -> Board:
    """Mirrors come first, whichever was added last."""
    counts = {each: board.in_stock(each) for each in STOCKED}
    counts[kind] += (len(board.stock) < MAX_STOCK) if more else -1
    return board.stocked("".join(STOCKED[each] * count for each, count in counts.items()))


def brushed(board: Board, cell: Cell, brush: str) -> str | None:
    """What the cell becomes: a new piece, or the next form of the one there. None if no portal is left."""
    forms, present = BRUSHES[brush], board.symbol(cell)
    if present in forms:
        return (
            EMPTY if brush == "portal" or len(forms) == 1 else forms[(forms.index(present) + 1) % len(forms)]
        )
    if brush == "portal":
        wanted = (form for count in (1, 0) for form in forms if board.cells.count(form) == count)
        return next(wanted, None)
    return forms[0]
