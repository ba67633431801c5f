"""The screens that belong to no game."""

from typing import Any

from game.panel import Button, Dialog, Panel, Section
from game.play.screen import Screen
from game.registry import GAMES
from game.words.texts import translate


class Chooser(Screen):
    def on_command(self, name: str, argument: str) -> bool:
        game, _, mode = argument.partition(":")
        if is_choice := name == "play" and game in GAMES:
            self.context.go_to(self.context.saves.bookmark(game), mode)
        return is_choice

    def panel(self) -> Panel:
        lang = self.context.view.lang
        cards = tuple(
            Button(f"play:{name}", translate(about.title, lang), name, note=translate(about.pitch, lang))
            for name, about in GAMES.items()
        )
        modes = (
            Button(f"play:{name}:{command}", translate(label, lang), command)
            for name, about in GAMES.items()
            for command, label in about.modes
        )
        sections = (Section(cards, style="cards"), Section((*modes, self.button("shelf"))))
        return Panel(self.text("lightplay"), dialog=Dialog(self.text("choose"), (), sections, style="cover"))


class AwaitingAlbum(Screen):
    """The first deal needs the album's list."""

    def panel(self) -> Panel:
        about = GAMES.get(self.context.options.game or "")
        title = translate(about.title, self.context.view.lang) if about else self.text("lightplay")
        return Panel(title, message=self.text("album.loading"))

    def state(self) -> dict[str, Any]:
        return {"game": self.context.options.game, "level": self.context.options.level, "phase": "loading"}
