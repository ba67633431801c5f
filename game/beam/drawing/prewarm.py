"""A sprite that is first drawn within a sweep can cost it a frame, so a sweep is run unseen beforehand."""

from collections.abc import Iterator

from game.beam.drawing.renderer import Pointers, Renderer
from game.beam.drawing.sweep import Sweep

_STEP = 0.008  # seconds: close enough to meet every angle of a turn
_STEPS_A_FRAME = 3


def prewarm(renderer: Renderer, shown: Sweep) -> Iterator[bool]:
    """Turns one lit piece of each form. It yields between frames."""
    board, offscreen = shown.board, Renderer(renderer.geometry, renderer.art.colours.theme)
    offscreen.art = renderer.art
    forms = {board.symbol(cell): cell for cell in reversed(shown.light.lit) if board.piece(cell).turned}
    for cell in forms.values():
        sweep = Sweep(board.turn([cell]), shown)
        for step in range(round(sweep.lit_at / _STEP) + 1):
            offscreen.stamps(sweep, step * _STEP, Pointers())
            if step % _STEPS_A_FRAME == 0:
                yield True
