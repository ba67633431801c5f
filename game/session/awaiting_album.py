"""What shows until an album's list has come."""

from typing import Any

from game.panel import Panel
from game.play.screen import Screen
from game.registry import GAMES
from game.words.texts import translate


class AwaitingAlbum(Screen):
    """The first deal needs the album's list."""

    def panel(self) -> Panel:
        about = GAMES.get(self.context.options.game or "")
        title = translate(about.title, self.context.view.lang) if about else self.text("lightplay")
        return Panel(title, message=self.text("album.loading"))

    def state(self) -> dict[str, Any]:
        return {"game": self.context.options.game, "level": self.context.options.level, "phase": "loading"}
