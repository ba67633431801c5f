"""Chooses a puzzle's picture from those that the element offers."""

from game.jigsaw.levels import JigsawPuzzle
from game.play.context import Context
from game.rng import Rng
from game.saves.pictures import without_seed
from game.system.hashing import digest


def choose(context: Context, seed: str, step: int = 0, url_seed: str | None = None) -> str:
    """The seed's picture, or the one `step` places after it."""
    return nth(context, Rng("picture", seed).below(1 << 30) + step, url_seed or seed)


def following(context: Context, puzzle: JigsawPuzzle) -> str:
    """The picture after this one's, so that none comes twice before all have come.
    It takes no chance, so it can be fetched ahead."""
    seed = str(int(digest(puzzle.seed + puzzle.picture), 16))
    if (listed := without_seed(puzzle.picture)) in context.pictures:
        return nth(context, context.pictures.index(listed) + 1, seed)
    return choose(context, seed)


def nth(context: Context, number: int, seed: str) -> str:
    return with_seed(context.pictures[number % len(context.pictures)], seed) if context.pictures else ""


def with_seed(name: str, seed: str) -> str:
    return f"{name}:{seed}" if name.startswith("link:") else name
