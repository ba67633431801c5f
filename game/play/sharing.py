"""A win as the reader shares it: a line, a link to the same puzzle, and the screen with its card."""

from collections.abc import Generator, Iterator
from functools import cached_property
from typing import Any

from pygame import Surface

from game.cues import ShareCard
from game.element.challenge import Challenge, write_link
from game.panel import COMMENT, COPY, SAVE_CARD, SEND, Button, Dialog, Section
from game.pictures import names
from game.play import daily, rivalry
from game.play.context import Modal
from game.play.controller import Controller
from game.play.results import Result
from game.words.texts import translate

_CARD_SIDE = 800  # px


class SharedResult:
    """`title` is the game's."""

    def __init__(self, controller: Controller[Any, Any, Any], title: tuple[str, str], result: Result) -> None:
        self.result, self._controller, self._view, self._title = result, controller, controller.view, title
        self._context, self._rules = controller.view.context, controller.rules
        key, today = self._rules.key(result.puzzle), self._context.host.today()
        is_fresh = daily.day_of(key) == today or (result.puzzle is controller.play.puzzle and controller.day)
        counts = is_fresh and key in controller.records.in_time
        self._streak = daily.streak(today, controller.records) if counts else 0

    @property
    def text(self) -> str:
        return f"{self.line} {self.link}".strip()

    @property
    def line(self) -> str:
        (_, own, _, rival), text = self.result, self._view.text
        if not rival:
            return text("share.line", puzzle=self.puzzle_text, result=self.result_text)
        outcome, theirs = rivalry.outcome(own.score, rival.score), rivalry.score_text(self._view, rival.score)
        return text(f"share.{outcome}", puzzle=self.puzzle_text, result=self.result_text, theirs=theirs)

    @cached_property
    def link(self) -> str:
        context, (puzzle, own, _, rival) = self._context, self.result
        fields = self._rules.to_link(context, puzzle) if context.view.in_page else None
        if not fields:
            return ""
        sender = own._replace(answers=(rival.score,)) if rival else own
        return write_link(context.element.place, Challenge(self._controller.screen, sender, fields))

    @property
    def puzzle_text(self) -> str:
        view, puzzle = self._view, self.result.puzzle
        titles = view.titles() if puzzle == view.play.puzzle else self._rules.titles(view, puzzle)
        game = translate(self._title, self._context.view.lang)
        return " · ".join(dict.fromkeys(filter(None, (game, *titles))))

    @property
    def result_text(self) -> str:
        score = f"{self._rules.score_text(self._view, self.result.record)} {'★' * self.result.stars}".strip()
        return f"{score} · {daily.streak_text(self._view, self._streak)}" if self._streak else score

    def comment_buttons(self) -> tuple[Button, ...]:
        """A comment is for everyone, so it answers no one."""
        if not (self._context.comments.has_box and self.link):
            return ()
        plain = SharedResult(self._controller, self._title, self.result._replace(rival=None))
        return (Button(COMMENT + plain.text, self._view.text("comment"), "comment"),)


class ShareScreen(Modal):
    """It shows at once, and the card follows. `finding` may have to make an old daily's board."""

    def __init__(
        self, controller: Controller[Any, Any, Any], finding: Generator[None, None, SharedResult | None]
    ) -> None:
        super().__init__(self._dialog)
        self._controller, self._view, self._context = controller, controller.view, controller.view.context
        self._shared: SharedResult | None = None
        self._is_private = False  # the puzzle is of the reader's own photo, which the card leaves out
        self.job = self._find(finding)

    def _find(self, finding: Generator[None, None, SharedResult | None]) -> Iterator[None]:
        self._shared = yield from finding
        if self._shared:
            self._is_private = names.is_photo(self._controller.rules.picture(self._shared.result.puzzle))
            self._draw(self._shared)
        elif self._context.modal is self:
            self._context.modal = None

    def on_command(self, name: str, argument: str) -> bool:
        if name == "add-photo" and self._shared:
            self._is_private = False
            self._draw(self._shared)
        return name == "add-photo"

    def _draw(self, shared: SharedResult) -> None:
        context, view, (puzzle, own, _, rival) = self._context, self._view, shared.result
        remark = view.text("card.invites" if shared.link else "card.plain")
        if rival:
            theirs = rivalry.score_text(view, rival.score)
            remark = view.text(f"card.{rivalry.outcome(own.score, rival.score)}", theirs=theirs)

        def draw(picture: Surface | None) -> None:
            draw_teaser = self._controller.game.draw_teaser
            if draw_teaser and context.modal is self:
                teaser = draw_teaser(puzzle, _CARD_SIDE, context.theme, picture)
                context.cues.append(
                    ShareCard(shared.puzzle_text, shared.result_text, remark, shared.link, teaser)
                )

        name = "" if self._is_private else self._controller.rules.picture(puzzle)
        context.picture_loader.load_if_possible(name, _CARD_SIDE, draw)

    def _dialog(self) -> Dialog:
        shared, view, text = self._shared, self._context.view, self._view.text
        if not shared:
            return Dialog(text("share.result"), (text("making"),))
        has_card = self._controller.game.draw_teaser is not None
        copy = Button(COPY + shared.text, text("share.copy" if shared.link else "share.copy_plain"), "link")
        buttons = [copy._replace(primary=not view.has_share_sheet)]
        if has_card and view.in_page and not view.is_in_app:
            buttons.append(Button(SAVE_CARD, text("share.save"), "export"))
        if view.has_share_sheet:
            buttons.append(Button(SEND + shared.text, text("share.send"), "share", primary=True))
        others = list(shared.comment_buttons())
        if has_card and self._is_private:
            others.append(Button("add-photo", text("share.photo"), "photo"))
        sections = tuple(Section(tuple(row)) for row in (buttons, others) if row)
        if not has_card:
            return Dialog(text("share.result"), (shared.line,), sections)
        card = Button("", shared.line, "card", note=text("share.hold") if view.is_in_app else "")
        return Dialog(text("share.result"), sections=(Section((card,), style="card"), *sections))
