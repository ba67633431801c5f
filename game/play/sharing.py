"""A win as the reader shares it: a line, a link to the same puzzle, and a picture card."""

from functools import cached_property
from typing import Any

from pygame import Surface

from game.cues import ShareCard
from game.element.challenge import Challenge, Rival, write_link
from game.panel import SHARE, SHARE_PHOTO, Button
from game.pictures import names
from game.play import daily
from game.play.controller import Controller
from game.words.texts import translate

_CARD_SIDE = 720  # px


class Win:
    """Of the play that the controller has when this is made."""

    def __init__(self, controller: Controller[Any, Any, Any], title: tuple[str, str]) -> None:
        self._controller, self._view, self._title = controller, controller.view, title
        self._context, self._rules, self._play = controller.view.context, controller.rules, controller.play
        self._record = self._rules.score(self._play)
        score = None if self._record.score is None else int(self._record.score)
        self.result = Rival(self._rules.move_count(self._play), round(self._play.elapsed, 1), score)
        counts = controller.day and not controller.is_late
        self._streak = daily.streak(self._context.host.today(), controller.records) if counts else 0
        self._picture = self._rules.picture(self._play.puzzle)
        self._is_private = names.is_photo(self._picture)
        self._has_card = False

    @property
    def text(self) -> str:
        line = self._view.text("share.line", puzzle=self._puzzle_text, result=self._result_text)
        return f"{line} {self._link}".strip()

    def button(self) -> Button:
        label = self._view.text("share.back" if self._play.rival else "share.result")
        return Button(SHARE + self.text, label, "share")

    def photo_button(self) -> Button | None:
        """The reader's own photo goes only by a button that says so."""
        is_offered = self._is_private and self._context.view.shares_files
        return (
            Button(SHARE_PHOTO + self.text, self._view.text("share.photo"), "photo") if is_offered else None
        )

    def prepare_card(self) -> None:
        """A browser shares only during a tap, so the card must be ready before it."""
        context, words = self._context, (self._puzzle_text, self._result_text)
        draw_teaser = self._controller.game.draw_teaser

        def draw(picture: Surface | None) -> None:
            if draw_teaser and self._controller.play is self._play:
                teaser = draw_teaser(self._play.puzzle, _CARD_SIDE, context.theme, picture)
                context.cues.append(ShareCard(*words, teaser, self._is_private))

        if context.view.shares_files and not self._has_card:
            self._has_card = True
            context.picture_loader.load_if_possible(self._picture, _CARD_SIDE, draw)

    @cached_property
    def _link(self) -> str:
        context = self._context
        puzzle = self._rules.to_link(context, self._play.puzzle) if context.view.in_page else None
        challenge = puzzle and Challenge(self._controller.screen, self.result, puzzle)
        return write_link(context.element.place, challenge) if challenge else ""

    @property
    def _puzzle_text(self) -> str:
        titles = translate(self._title, self._context.view.lang), *self._view.titles()
        return " · ".join(dict.fromkeys(filter(None, titles)))

    @property
    def _result_text(self) -> str:
        score = f"{self._rules.score_text(self._view, self._record)} {'★' * self._record.stars}".strip()
        return f"{score} · {daily.streak_text(self._view, self._streak)}" if self._streak else score
