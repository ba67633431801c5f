"""A map of puzzles, such as the levels or the calendar, from which a won one can be shared."""

from collections.abc import Callable

from game.panel import Button, Dialog, Section
from game.play.context import Modal, Words

_MAPS = ("trail", "tiles", "calendar")


def _is_won(button: Button) -> bool:
    return bool(button.stars) or button.icon == "check"


class WonPicker(Modal):
    """After Share a result, a tap on a won puzzle shares it, and does not open it."""

    def __init__(self, words: Words, make_map: Callable[[], Dialog]) -> None:
        super().__init__(self._with_sharing)
        self._words, self._make_map, self._is_picking = words, make_map, False

    def on_command(self, name: str, argument: str) -> bool:
        self._is_picking ^= name == "pick-result"
        return name == "pick-result"

    def meaning_of(self, command: str) -> str:
        return (
            f"result:{command}" if self._is_picking and command.startswith(("level:", "daily:")) else command
        )

    def _with_sharing(self) -> Dialog:
        dialog, text = self._make_map(), self._words.text
        maps = [each for each in dialog.sections if each.style in _MAPS and any(map(_is_won, each.buttons))]
        won = [button for each in maps for button in each.buttons if _is_won(button)]
        if all(dialog.offers(f"result:{button.command}") for button in won):
            return dialog
        label, icon = ("share.cancel", "back") if self._is_picking else ("share.pick", "share")
        switch = Button("pick-result", text(label), icon)
        footer = Section((switch,), style="footer")
        if not self._is_picking:
            return dialog._replace(sections=(*dialog.sections, footer))
        only_won = (
            each._replace(buttons=tuple(it._replace(enabled=_is_won(it)) for it in each.buttons))
            for each in maps
        )
        return dialog._replace(lines=(text("share.which"),), sections=(*only_won, footer), stars=None)
