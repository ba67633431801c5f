"""Beam's help: each piece at work, and the keys."""

from functools import partial

from game.beam.drawing.poster import draw_close_up
from game.play.context import Words
from game.play.screen import LegendEntry

# Each has the texts `brush.NAME` and `legend.NAME`, and is in the middle of a small board.
_SHOWN = {
    "source": "... .>. ...",
    "target": "... .*. ...",
    "mirror": "... >/. ...",
    "wall": "... >#. ...",
    "fixed": "... >N. ...",
    "splitter": "... >|. ...",
    "filter": "... >r. ...",
    "coloured": "... .R. ...",
    "mix": "... .Y. ...",
    "portal": "... >1. 1..",
    "prism": "... .p. .^.",
}


def legend(words: Words) -> list[LegendEntry]:
    text, theme = words.text, words.context.theme
    return [
        LegendEntry(text(f"brush.{name}"), text(f"legend.{name}"), partial(draw_close_up, rows, theme))
        for name, rows in _SHOWN.items()
    ]


def legend_in_play(words: Words) -> list[LegendEntry]:
    extras = ("rack", "placing"), ("par", "star")
    return legend(words) + [
        LegendEntry(words.text(it), words.text(f"legend.{it}"), icon) for it, icon in extras
    ]


def keys(words: Words, is_editor: bool) -> list[tuple[str, str]]:
    text = words.text
    own = (
        [("1 – 0, P", text("keys.brush")), ("Enter", text("keys.paint")), ("Delete", text("brush.erase"))]
        if is_editor
        else [
            ("N", text("keys.next")),
            ("Enter", text("keys.press")),
            ("1, 2, 3", text("keys.stock")),
            ("Delete", text("keys.take")),
            ("H", text("hint")),
        ]
    )
    return [("← ↑ → ↓", text("keys.cursor")), *own, ("U", text("undo"))]
