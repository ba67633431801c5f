"""The pictures to choose from, a screenful at a time, so that only those in view are loaded."""

from functools import partial

import pygame

from game.cues import Thumbnail
from game.events import PictureFailed, PictureLoaded
from game.jigsaw.levels import Plan
from game.jigsaw.play import pictures
from game.jigsaw.play.panels import photo_button
from game.paint.surfaces import opaque
from game.panel import Button, Dialog, Section
from game.play.context import Modal, Words
from game.saves.pictures import without_seed

_COLUMNS = 3
_SIDE = 150  # CSS px of a picture, at most
_WIDEST, _AROUND = 500, 110  # CSS px of a row, and of the canvas's height that the rest of the dialog takes


class Gallery(Modal):
    """The reader's photos come first, then the site's pictures."""

    def __init__(self, words: Words, plan: Plan) -> None:
        super().__init__(self._dialog)
        self._labels, self._current = words, without_seed(plan.picture)
        self._context = context = words.context
        self._photos, self._solved = context.saves.pictures.photos(), context.saves.pictures.solved()
        self._count = len(self._photos) + len(context.pictures)
        view, self._seed = context.view, plan.seed
        rows = (view.height - _AROUND) // (min(view.width - 40, _WIDEST) / _COLUMNS)
        self._page_size = _COLUMNS * min(max(int(rows), 1), 5)
        self._failed: set[str] = set()
        self._page = 0

    def name(self, number: int) -> str | None:
        if number < len(self._photos):
            return self._photos[number]
        return (
            pictures.nth(self._context, number - len(self._photos), self._seed)
            if number < self._count
            else None
        )

    def turn_to(self, page: int) -> None:
        self._page = min(page, self._last_page)
        for name in self._shown().values():
            self._context.load_picture(name, 2 * self._side, partial(self._on_picture, name))

    def _on_picture(self, name: str, answer: PictureLoaded | PictureFailed) -> None:
        if self._context.modal is not self:
            return
        if isinstance(answer, PictureFailed):
            self._failed.add(name)
            return
        whole, side = answer.surface.get_rect(), self._side
        middle = answer.surface.subsurface(pygame.Rect(0, 0, 1, 1).fit(whole))
        self._context.cues.append(Thumbnail(name, opaque(pygame.transform.smoothscale(middle, (side, side)))))

    def _dialog(self) -> Dialog:
        text, page = self._labels.text, self._page
        tiles = tuple(
            Button(
                f"picture:{number}",
                text("gallery.photo" if number < len(self._photos) else "gallery.picture", number=number + 1),
                name,
                enabled=name not in self._failed,
                pressed=without_seed(name) == self._current,
                note=text("gallery.solved") if without_seed(name) in self._solved else "",
            )
            for number, name in self._shown().items()
        )
        pager = (
            Button(f"gallery:{page - 1}", text("page-back"), "back", enabled=page > 0),
            Button("", f"{page + 1} / {self._last_page + 1}"),
            Button(f"gallery:{page + 1}", text("page-on"), "next", enabled=page < self._last_page),
        )
        others = [photo_button(self._labels)]
        if self._solved.intersection(self._photos):
            others.append(self._labels.button("forget-photos", "erase"))
        sections = [
            Section(tiles, style="gallery"),
            Section(pager, style="pager"),
            Section(tuple(others), style="list"),
        ]
        return Dialog(text("gallery"), sections=tuple(sections if self._last_page else sections[::2]))

    @property
    def _last_page(self) -> int:
        return max(0, self._count - 1) // self._page_size

    @property
    def _side(self) -> int:
        return round(_SIDE * min(2, self._context.view.ratio))

    def _shown(self) -> dict[int, str]:
        numbers = range(self._page * self._page_size, (self._page + 1) * self._page_size)
        return {number: name for number in numbers if (name := self.name(number))}
