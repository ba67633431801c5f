"""Adds to a view's panel and state what is the same in every game."""

from typing import Any

from game.events import Key
from game.panel import SHARE, Button, Dialog, Panel, Section
from game.play import daily
from game.play.controller import Controller
from game.words.texts import translate

_SHORTCUTS = {
    Key("h"): "hint",
    Key("u"): "undo",
    Key("z", control=True): "undo",
    Key("y", control=True): "redo",
    Key("z", shift=True, control=True): "redo",
}


class Presenter:
    def __init__(self, controller: Controller[Any, Any, Any], title: tuple[str, str]) -> None:
        self._controller, self._view, self._title = controller, controller.view, title
        self._context = controller.view.context
        self._announced: object = None

    def shortcut(self, key: Key) -> str | None:
        if key == Key("p"):
            return "resume" if self._controller.play.paused else "pause"
        return _SHORTCUTS.get(key)

    def update(self) -> float | None:
        """Tells a screen reader of a result. Gives the seconds until a clock or the date next changes."""
        controller, play, modal = self._controller, self._controller.play, self._context.modal
        if play.ending and play is not self._announced:
            self._announced, result = play, self._result()
            stars = self._view.text("stars", count=result.stars) if result.stars else ""
            self._context.announce(result.title, result.caption, *result.lines, stars)
        if play.time_limit is not None and play.started and controller.phase == "playing" and not modal:
            return 1 - play.elapsed % 1
        if not (controller.day or modal):
            return None
        left = self._context.host.day_left()
        return left % 60 + 0.01 if play.ending or modal else left + 1

    def state(self) -> dict[str, Any]:
        play, phase = self._controller.play, self._controller.phase
        share = self._share_line() if play.ending == "won" else None
        return {"game": self._controller.screen, "moves": play.history.done, "phase": phase, "share": share}

    def panel(self) -> Panel:
        controller, view, phase = self._controller, self._view, self._controller.phase
        panel = view.panel()
        if controller.is_making:
            return panel._replace(message=view.text("making"), action=None)
        if phase == "loading":
            return panel
        if controller.can_take_back:
            panel = panel._replace(message=view.text("replaced"), action=view.button("take-back", "undo"))
        if phase == "paused":
            buttons = view.button("resume", "play", primary=True), view.button("restart")
            return panel._replace(dialog=Dialog(view.text("paused"), (), (Section(buttons),), style="cover"))
        if controller.play.ending:
            return panel if view.is_celebrating else panel._replace(dialog=self._result())
        if self._is_late:
            return panel._replace(action=panel.action or Button("daily", view.text("daily.today"), "daily"))
        is_astray = controller.is_away and self._context.element.sets_puzzle and "home" in view.commands
        return panel._replace(action=panel.action or (view.button("home", "back") if is_astray else None))

    @property
    def _is_late(self) -> bool:
        return self._controller.day not in ("", self._context.host.today())

    def _result(self) -> Dialog:
        controller, view = self._controller, self._view
        is_won = controller.play.ending == "won"
        result = view.result(Button(SHARE + self._share_line() * is_won, view.text("share.result"), "share"))
        if controller.day:
            line = view.text("daily.late") if self._is_late else daily.streak_line(view, controller.records)
            result = result._replace(lines=(*result.lines, line))
        return result._replace(caption=self._context.options.caption * (is_won and controller.earns_reward))

    def _share_line(self) -> str:
        rules, view = self._controller.rules, self._view
        record = rules.score(self._controller.play)
        titles = translate(self._title, self._context.view.lang), *view.titles()
        named = " · ".join(dict.fromkeys(filter(None, titles)))
        result = f"{rules.score_text(view, record)} {'★' * record.stars}".strip()
        return view.text("share.line", puzzle=named, result=result)
