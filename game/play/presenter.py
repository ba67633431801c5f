"""Adds to a view's panel and state what is the same in every game."""

from typing import Any

from game.events import Key
from game.panel import VISIT, Button, Dialog, Panel, Section
from game.play import daily
from game.play.controller import Controller
from game.play.rivalry import with_rival, with_verdict
from game.play.social import Social

_SHORTCUTS = {
    Key("h"): "hint",
    Key("u"): "undo",
    Key("z", control=True): "undo",
    Key("y", control=True): "redo",
    Key("z", shift=True, control=True): "redo",
}


class Presenter:
    def __init__(self, controller: Controller[Any, Any, Any], social: Social) -> None:
        self._controller, self._view, self.social = controller, controller.view, social
        self._context = controller.view.context
        self._announced: object = None

    def shortcut(self, key: Key) -> str | None:
        if key == Key("p"):
            return "resume" if self._controller.play.paused else "pause"
        return _SHORTCUTS.get(key)

    def update(self) -> float | None:
        """Tells a screen reader of a result. Gives the seconds until a clock or the date next changes."""
        controller, play, modal = self._controller, self._controller.play, self._context.modal
        self.social.update()
        if play.ending and play is not self._announced:
            self._announced, result = play, self._result()
            stars = self._view.text("stars", count=result.stars) if result.stars else ""
            self._context.announce(result.title, result.caption, *result.lines, stars)
        has_clock = play.time_limit is not None or (play.rival and controller.rules.keeps_time)
        if has_clock and play.started and controller.phase == "playing" and not modal:
            return 1 - play.elapsed % 1
        if not (controller.day or modal):
            return None
        left = self._context.host.day_left()
        return left % 60 + 0.01 if play.ending or modal else left + 1

    def state(self) -> dict[str, Any]:
        controller, rival = self._controller, self._controller.play.rival
        return {
            "game": controller.screen,
            "moves": controller.rules.move_count(controller.play),
            "phase": controller.phase,
            "share": self.social.win and self.social.win.text,
            "rival": rival and {"moves": rival.moves, "seconds": rival.seconds},
            "rivals": self.social.leaderboard.state,
        }

    def panel(self) -> Panel:
        controller, view, phase = self._controller, self._view, self._controller.phase
        panel = view.panel()
        if controller.is_making:
            return panel._replace(message=view.text("making"), action=None)
        if phase == "loading":
            return panel
        if controller.play.rival:
            panel = with_rival(panel, view, controller.play.rival)
        if controller.can_take_back:
            panel = panel._replace(message=view.text("replaced"), action=view.button("take-back", "undo"))
        if phase == "paused":
            buttons = view.button("resume", "play", primary=True), view.button("restart")
            return panel._replace(dialog=Dialog(view.text("paused"), (), (Section(buttons),), style="cover"))
        if controller.play.ending:
            return panel if view.is_celebrating else panel._replace(dialog=self._result())
        if controller.day and controller.day < self._context.host.today():
            return panel._replace(action=panel.action or Button("daily", view.text("daily.today"), "daily"))
        offers_way_back = controller.leads_home and self._context.element.sets_puzzle
        way_back = view.button("home", "back") if offers_way_back else None
        return self.social.with_offers(panel._replace(action=panel.action or way_back))

    def _result(self) -> Dialog:
        controller, view, win = self._controller, self._view, self.social.win
        result = view.result(self.social.share_button() if win else Button("", ""))
        if win and controller.play.rival:
            result = with_verdict(result, view, win.result.own, controller.play.rival)
        if controller.day:
            result = self._with_streak(result)
        return self._with_source(self.social.with_comments(result)) if win else result

    def _with_source(self, result: Dialog) -> Dialog:
        """The author's caption, or the picture's own, and the way to the picture's post."""
        controller, text = self._controller, self._view.text
        picture = self._context.pictures.linked(controller.rules.picture(controller.play.puzzle))
        if picture and picture.post:
            label = text("source" if picture.title else "source.untitled", title=picture.title)
            link = Section((Button(VISIT + picture.post, label, "next"),), style="source")
            result = result._replace(sections=(*result.sections, link))
        return result._replace(caption=controller.caption or (picture.caption if picture else ""))

    def _with_streak(self, result: Dialog) -> Dialog:
        """While today's puzzle is waiting, it takes the place of the calendar's button."""
        controller, view = self._controller, self._view
        rules, records = controller.rules, controller.records
        line = view.text("daily.late") if controller.is_late else daily.streak_line(view, rules, records)
        first, *others = result.sections
        if controller.day != self._context.host.today() and not daily.is_todays_won(view, rules, records):
            kept = (each._replace(primary=False) for each in first.buttons if each.command != "calendar")
            first = first._replace(
                buttons=(*kept, Button("daily", view.text("daily.today"), "daily", primary=True))
            )
        return result._replace(lines=(*result.lines, line), sections=(first, *others))
