"""Opens the desktop window on a virtual screen, to see that a command really starts the games."""

import os
import subprocess

from PIL import ImageGrab

from game.paint.theme import PALETTES
from tests.support.commands import eventually, running, virtual_screen


def assert_opens_a_window(*command, cwd, env=os.environ):
    with virtual_screen() as display:
        env = {**env, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "LIGHTPLAY_DATA": str(cwd / "data")}
        with running(*command, cwd=cwd, env=env, stderr=subprocess.PIPE) as process:

            def is_drawn():
                assert process.poll() is None, process.stderr.read()
                screen = ImageGrab.grab(xdisplay=display)
                shown = {colour for _, colour in screen.getcolors(screen.width * screen.height)}
                # The panel's words, and a board, a card or a mark.
                return any(
                    {each.background, each.text} <= shown and {each.surface, each.accent} & shown
                    for each in PALETTES.values()
                )

            eventually(is_drawn)
            process.terminate()  # SDL turns this into the window's close event
            errors = process.communicate(timeout=60)[1]
            assert process.returncode == 0 and "Traceback" not in errors, errors
