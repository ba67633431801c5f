"""Chooses a puzzle's picture from those that the element offers."""

from game.jigsaw.first_picture import place_for
from game.jigsaw.levels import JigsawPuzzle
from game.pictures.names import with_seed, without_seed
from game.play.context import Context
from game.system.hashing import digest


def choose(context: Context, seed: str, step: int = 0, url_seed: str | None = None) -> str:
    """The seed's picture, or the one `step` places after it."""
    return nth(context, place_for(seed) + step, url_seed or seed)


def following(context: Context, puzzle: JigsawPuzzle) -> str:
    """The picture after this one's, so that none comes twice before all have come.
    It takes no chance, so it can be fetched ahead."""
    seed = str(int(digest(puzzle.seed + puzzle.picture), 16))
    if puzzle.picture in context.pictures:
        return nth(context, context.pictures.names.index(without_seed(puzzle.picture)) + 1, seed)
    return choose(context, seed)


def nth(context: Context, number: int, seed: str) -> str:
    offered = context.pictures.names
    return with_seed(offered[number % len(offered)], seed) if offered else ""
