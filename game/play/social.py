"""What a game has to do with other readers: sharing a result, the leaderboard, and taking a rival on."""

from collections.abc import Generator
from typing import Any

from game.element.attributes import whole_number
from game.panel import Button, Dialog, Panel, Section
from game.pictures.names import without_seed
from game.play import rivalry
from game.play.controller import Controller
from game.play.leaderboard import Leaderboard, place_among
from game.play.results import Result
from game.play.sharing import SharedResult, ShareScreen
from game.saves.bookmarks import Bookmark
from game.system import dates


class Social:
    """`title` is the game's."""

    def __init__(
        self, controller: Controller[Any, Any, Any], title: tuple[str, str], bookmark: Bookmark
    ) -> None:
        self._controller, self._view, self._title = controller, controller.view, title
        self._context, self._wins, self._rules = controller.view.context, controller.wins, controller.rules
        self.leaderboard = Leaderboard(controller)
        self.win: SharedResult | None = None  # of the play on show
        self._own: SharedResult | None = None  # the reader's best at its puzzle
        self._known_for: tuple[object, ...] = ()
        play = controller.play
        is_over = bookmark.is_won and not (play.is_touched or self._context.modal)
        if is_over and play.rival and (result := self._wins.against(play.puzzle, play.rival)):
            self.win = self._shared(result)
            self._context.open_dialog(self._verdict)

    def update(self) -> None:
        play, board = self._controller.play, self.leaderboard
        board.update()
        is_wanted = bool(board.entries) or self._context.element.is_photo
        if self._known_for != (known_for := (play, play.ending, is_wanted)):
            self._known_for = known_for
            best = self._best_at_picture() if self._context.element.is_photo and not board.entries else None
            best = best or (self._wins.best_at(play.puzzle) if is_wanted else None)
            self._own = best and self._shared(best)
            if play.ending == "won":
                self.win = self._shared(self._wins.of_play(play))
        if play.ending != "won" and not self._context.modal:
            self.win = None

    def on_command(self, name: str, argument: str) -> bool:
        context, controller = self._context, self._controller
        if name == "result" and (argument or self.win):
            context.modal = ShareScreen(controller, self._find(*argument.partition(":")[::2]))
        elif name == "leaderboard" and self.leaderboard.entries:
            context.open_dialog(self._ranking)
        elif name == "rival" and (entry := self.leaderboard.find(argument)):
            puzzle, today = self._rules.as_saved(entry.puzzle), context.host.today()
            context.go_to(Bookmark(controller.screen, puzzle, date=today, rival=entry.rival, is_visit=True))
        else:
            return False
        return True

    # What it adds to the panel

    def share_button(self) -> Button:
        has_rival = self.win and self.win.result.rival
        return Button("result", self._view.text("share.back" if has_rival else "share.result"), "share")

    def menu(self) -> tuple[Button, ...]:
        return (self._view.button("leaderboard"),) if self.leaderboard.entries else ()

    def with_offers(self, panel: Panel) -> Panel:
        """Until the reader's first move."""
        play, view, entries = self._controller.play, self._view, self.leaderboard.entries
        if play.is_touched or play.rival or panel.action:
            return panel
        if entries:
            name, score = entries[0].rival.name, rivalry.score_text(view, entries[0].rival.score)
            message = view.text("leaderboard.leads", name=name or view.text("anonymous"), score=score)
            return panel._replace(message=message, action=view.button("leaderboard"))
        if self._own:
            message = view.text("share.earlier", result=self._own.result_text)
            return panel._replace(
                message=message, action=Button("result:own", view.text("share.result"), "share")
            )
        return panel

    def with_comments(self, result: Dialog) -> Dialog:
        """Under a win."""
        board, buttons = self.leaderboard, list(self.win.comment_buttons() if self.win else ())
        if board.entries and self._own:
            standings = board.standings(self._own.result)
            place = place_among(standings, self._own.result.own)
            label = self._view.text("leaderboard.place", place=place, count=len(standings))
            buttons.insert(0, Button("leaderboard", label, "leaderboard"))
        return result._replace(sections=(*result.sections, Section(tuple(buttons)))) if buttons else result

    # Dialogs

    def _ranking(self) -> Dialog:
        own, board, text = self._own, self.leaderboard, self._view.text
        buttons = own.comment_buttons() if own and not board.has(own.result) else ()
        sections = board.rows(own.result if own else None), *([Section(buttons)] if buttons else [])
        return Dialog(text("leaderboard"), (text("leaderboard.how"),), sections)

    def _verdict(self) -> Dialog:
        """Of a challenge that was won before the page was loaded again."""
        assert self.win and self.win.result.rival
        title, line = rivalry.verdict(self._view, self.win.result.own, self.win.result.rival)
        buttons = (
            Button("close", self._view.text("rival.again"), "restart"),
            self.share_button()._replace(primary=True),
        )
        return Dialog(title, (line,), (Section(buttons),), self.win.result.stars or None)

    # Finding a result

    def _shared(self, result: Result) -> SharedResult:
        return SharedResult(self._controller, self._title, result)

    def _best_at_picture(self) -> Result | None:
        """At whichever count the reader solved it."""
        picture = without_seed(self._rules.picture(self._controller.play.puzzle))
        return self._wins.best("", lambda other: without_seed(self._rules.picture(other)) == picture)

    def _best_on(self, date: str) -> Generator[None, None, Result | None]:
        """The day's puzzle is made again only if its win has nothing but a record."""
        rules, key = self._rules, self._rules.daily_key(self._context, date)
        best = self._wins.best(key, lambda other: rules.key(other) == key)
        if best or not self._controller.records.of(key):
            return best
        choice = rules.daily(self._context, date)
        return self._wins.from_record((yield from choice) if isinstance(choice, Generator) else choice)

    def _find(self, kind: str, which: str) -> Generator[None, None, SharedResult | None]:
        context, rules, result = self._context, self._rules, None
        if kind in ("", "own"):
            return self._own if kind else self.win
        if kind == "daily" and rules.has_daily and dates.is_date(which):
            result = yield from self._best_on(which)
        elif kind == "level" and (puzzle := rules.numbered(context, whole_number(which) or 0)) is not None:
            result = self._wins.best_at(puzzle)
        return result and self._shared(result)
