"""How to play: a legend with each thing drawn, and the keys if there is a keyboard."""

from collections.abc import Iterator

from game.cues import Thumbnail
from game.panel import Button, Dialog, Section
from game.play.context import Modal
from game.play.screen import Screen

_SIDE = 64  # CSS px of a picture


class Help(Modal):
    def __init__(self, screen: Screen) -> None:
        super().__init__(self._dialog)
        self._screen = screen
        self.job = self._draw()

    def _draw(self) -> Iterator[None]:
        context = self._screen.context
        for number, (_, _, picture) in enumerate(self._screen.legend()):
            if callable(picture):
                context.cues.append(Thumbnail(f"legend:{number}", picture(round(_SIDE * context.view.ratio))))
                yield

    def _dialog(self) -> Dialog:
        screen, context = self._screen, self._screen.context
        legend = tuple(
            Button("", name, f"legend:{number}" if callable(picture) else picture, note=note)
            for number, (name, note, picture) in enumerate(screen.legend())
        )
        has_keyboard = context.has_used_keys or not context.view.is_touch_only
        keys = tuple(Button("", key, note=action) for key, action in screen.key_help() if has_keyboard)
        sections = Section(legend, style="legend"), Section(keys, screen.text("keys"), "keys")
        return Dialog(screen.text("help"), screen.help(), tuple(each for each in sections if each.buttons))
