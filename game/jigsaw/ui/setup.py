"""The one screen that starts a puzzle: its picture, count, turning and guide, with a preview of the cut."""

from collections.abc import Iterator
from functools import partial

from pygame import Surface

from game.cues import Thumbnail
from game.element.attributes import whole_number
from game.jigsaw import levels
from game.jigsaw.drawing.thumbnail import draw_cut
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import Jigsaw, Move, picture_choice
from game.jigsaw.rules.catalogue import Catalogue
from game.jigsaw.ui import settings
from game.jigsaw.ui.picture_request import PictureRequest
from game.panel import PICK_PHOTO, Button, Dialog, Section
from game.pictures import names
from game.pictures.names import without_seed
from game.play.context import Modal, Words
from game.play.thumbnails import show_picture
from game.play.view import Controls

_PAGE = 7  # pictures; only these are loaded
_SIDE, _PREVIEW = 80, 400 + 300j  # CSS px of a small picture, and of the room for the preview


class Setup(Modal):
    """Nothing is dealt before Start. The reader's photos come first, then the site's pictures."""

    keeps = ("guide",)

    def __init__(
        self, words: Words, controls: Controls[JigsawPuzzle, Jigsaw, Move], in_play: PictureRequest
    ) -> None:
        super().__init__(self._dialog)
        self._words, self._context, self._controls = words, words.context, controls
        self._catalogue, self._current = Catalogue(words.context), controls.play.puzzle
        self._photos, self._solved = (
            self._context.saves.pictures.photos(),
            self._context.saves.pictures.solved(),
        )
        self._failed: set[str] = set()
        self._count = 0  # of pieces, once the reader has chosen one
        self._turning = self._current.turning if self._current.mode == "free" else self._catalogue.turning
        self._picture = PictureRequest(self._context, lambda _: self._review(), is_in_play=False)
        self._name, self._aspect = self._current.picture, in_play.aspect
        self._picture.share(in_play)
        self._review()
        self._turn_to(self._number_of(self._name) // _PAGE)

    def on_command(self, name: str, argument: str) -> bool:
        number = whole_number(argument)
        match name:
            case "gallery" if number is not None:
                self._turn_to(number)
            case "picture" if number is not None and (chosen := self._name_of(number)):
                if without_seed(chosen) != without_seed(self._name):
                    self._choose(self._current.picture if self._is_current(chosen) else chosen)
                elif self._is_current(chosen) and not self._count:
                    self._context.modal = None
            case "count" if number:
                self._count = number
                self._review()
            case "turning":
                self._turning = not self._turning
                self._review()
            case "start":
                self._start()
            case _:
                return False
        return True

    def add_photo(self, name: str) -> None:
        kept = (each for each in self._photos if self._context.saves.pictures.photo_keys(each))
        self._photos = list(dict.fromkeys((name, *kept)))
        self._choose(name)
        self._turn_to(0)

    def _start(self) -> None:
        context = self._context
        context.modal = None
        if not self._is_unchanged:
            if self._turning != self._catalogue.turning:
                context.saves.change_setting("jigsaw.turning", self._turning)
            self._controls.deal(self._puzzle)

    # The puzzle

    def _choose(self, name: str) -> None:
        self._name = name
        self._picture.change_to(name, 0)
        self._review()

    def _review(self) -> None:
        """Works out what Start would deal. An author's size holds until the reader chooses a count."""
        catalogue, current, surface = self._catalogue, self._current, self._picture.surface
        self._aspect = aspect = self._picture.aspect if surface else self._aspect
        if self._is_current(self._name) and current.mode == "free":
            puzzle = catalogue.again(current)
        else:
            puzzle = catalogue.with_picture(self._name, current).fitted(aspect)
        self._grids, usual = levels.grids_for(aspect), (puzzle.cols, puzzle.rows)
        self._grids[self._grids.index(self._nearest(puzzle.cols * puzzle.rows))] = usual
        if self._count and (grid := self._nearest(self._count)) != usual:
            puzzle = catalogue.free(max(grid), self._name, aspect)
        self._puzzle = puzzle._replace(turning=self._turning).fitted(aspect)
        self.job = self._draw_preview(surface) if surface else None

    def _nearest(self, count: int) -> tuple[int, int]:
        return min(self._grids, key=lambda grid: abs(grid[0] * grid[1] - count))

    def _is_current(self, name: str) -> bool:
        return without_seed(name) == without_seed(self._current.picture)

    @property
    def _is_unchanged(self) -> bool:
        same = self._puzzle[:5] == self._current[:5] and self._is_current(self._name)
        return same and not self._controls.play.ending

    def _draw_preview(self, picture: Surface) -> Iterator[None]:
        context = self._context
        cut = self._puzzle.cut(settings.is_on(context, "square"))
        preview = yield from draw_cut(_PREVIEW * min(2, context.view.ratio), cut, picture)
        context.cues.append(Thumbnail("preview", preview))

    # The pictures

    @property
    def _last_page(self) -> int:
        return max(0, len(self._photos) + len(self._context.pictures.names) - 1) // _PAGE

    def _name_of(self, number: int) -> str | None:
        if number < len(self._photos):
            return self._photos[number]
        number -= len(self._photos)
        is_listed = number < len(self._context.pictures.names)
        return picture_choice.nth(self._context, number, self._current.seed) if is_listed else None

    def _number_of(self, name: str) -> int:
        listed = [*self._photos, *self._context.pictures.names]
        return listed.index(without_seed(name)) if without_seed(name) in listed else 0

    def _turn_to(self, page: int) -> None:
        self._page = page = min(page, self._last_page)
        numbers = range(page * _PAGE, (page + 1) * _PAGE)
        self._shown = {number: name for number in numbers if (name := self._name_of(number))}
        for name in self._shown.values():
            show_picture(self._context, self, name, name, _SIDE, partial(self._failed.add, name))

    # The dialog

    def _dialog(self) -> Dialog:
        words, text, puzzle = self._words, self._words.text, self._puzzle
        counts = tuple(
            Button(
                f"count:{cols * rows}", str(cols * rows), pressed=(cols, rows) == (puzzle.cols, puzzle.rows)
            )
            for cols, rows in self._grids
        )
        switches = words.button("turning", "turn", pressed=self._turning), *settings.switches(words, "guide")
        if self._is_unchanged:
            start = Button("start", text("setup.back"), primary=True)
        else:
            note = text("setup.kept") if self._controls.play.is_worth_keeping else ""
            start = Button(
                "start", text("setup.start", count=puzzle.cols * puzzle.rows), primary=True, note=note
            )
        if self._picture.failure:
            remark = text("setup.failed")
        elif self._picture.is_too_small(puzzle.cols, puzzle.rows):
            remark = text("blurry")
        else:
            remark = text("photo.note") if names.is_photo(self._name) else ""
        sections = (
            Section((Button("", remark, "preview"),), style="preview"),
            Section(self._gallery(), style="gallery"),
            Section(counts, text("size"), "counts"),
            Section(switches, style="switches"),
            Section((start,), style="footer"),
        )
        return Dialog(text("gallery"), sections=sections)

    def _label(self, number: int, name: str) -> str:
        picture = self._context.pictures.linked(name)
        key = "gallery.photo" if number < len(self._photos) else "gallery.picture"
        return (picture and picture.caption) or self._words.text(key, number=number + 1)

    def _gallery(self) -> tuple[Button, ...]:
        text, page = self._words.text, self._page
        tiles = (
            Button(
                f"picture:{number}",
                self._label(number, name),
                name,
                enabled=name not in self._failed,
                pressed=without_seed(name) == without_seed(self._name),
                note=text("gallery.solved") if without_seed(name) in self._solved else "",
            )
            for number, name in self._shown.items()
        )
        return (
            Button(f"gallery:{page - 1}", text("page-back"), "back", enabled=page > 0),
            Button(PICK_PHOTO, text("photo"), "photo"),
            *tiles,
            Button(f"gallery:{page + 1}", text("page-on"), "next", enabled=page < self._last_page),
        )
