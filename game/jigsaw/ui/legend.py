"""Jigsaw's help: what pieces do, the tools of this puzzle, and the keys."""

from functools import partial

from game.jigsaw.drawing.display import Display
from game.jigsaw.drawing.legend import draw_lesson
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.table.layout import SMALL_PUZZLE
from game.play.context import Words
from game.play.screen import LegendEntry


def _is_large(puzzle: JigsawPuzzle) -> bool:
    return puzzle.cols * puzzle.rows > SMALL_PUZZLE


def legend(words: Words, puzzle: JigsawPuzzle, display: Display) -> list[LegendEntry]:
    text, picture = words.text, display.picture
    entries = [
        LegendEntry(
            text(name),
            text(f"legend.{name}"),
            partial(draw_lesson, name, picture, display.material, words.context.theme)
            if picture
            else "jigsaw",
        )
        for name, applies in (("place", True), ("turn", puzzle.turning), ("join", not puzzle.is_campaign))
        if applies
    ]
    tools = "peek", *(("fit", "spread", "filter", "select") if _is_large(puzzle) else ()), "star"
    return entries + [LegendEntry(text(name), text(f"legend.{name}"), name) for name in tools]


def keys(words: Words, puzzle: JigsawPuzzle) -> list[tuple[str, str]]:
    named = {"← ↑ → ↓": "keys.arrows", "Enter": "keys.enter"} | ({"R": "turn"} if puzzle.turning else {})
    named |= {"H": "hint", "U": "undo", "V": "peek", "T": "tidy", "E": "edges", "P": "pause"}
    if _is_large(puzzle):
        named |= {"+ − 0": "keys.zoom", "L": "spread", "F": "filter", "S": "select"}
        named |= {"PgUp, PgDn": "keys.pages", "Home, End": "keys.ends"}
    return [(key, words.text(name)) for key, name in named.items()]
