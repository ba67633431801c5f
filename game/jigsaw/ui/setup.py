"""The one screen that starts a puzzle: its picture, count, turning and guide, with a preview of the cut."""

from collections.abc import Iterator

from pygame import Surface

from game.cues import Thumbnail
from game.element.attributes import whole_number
from game.jigsaw import levels
from game.jigsaw.drawing.thumbnail import draw_cut
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import Jigsaw, Move
from game.jigsaw.rules.catalogue import Catalogue
from game.jigsaw.ui import settings
from game.jigsaw.ui.gallery import Gallery
from game.jigsaw.ui.picture_request import PictureRequest
from game.panel import Button, Dialog, Section
from game.pictures import names
from game.pictures.names import without_seed
from game.play.context import Modal, Words
from game.play.view import Controls

_PREVIEW = 400 + 300j  # CSS px of room
_USUAL_COUNTS = (12, 24, 64, 150, 500)  # the others are behind More
_FIRST_WAIT = 2.0  # seconds before a picture that failed is asked for again; it then doubles


class Setup(Modal):
    """Nothing is dealt before Start."""

    keeps = ("guide",)

    def __init__(
        self, words: Words, controls: Controls[JigsawPuzzle, Jigsaw, Move], in_play: PictureRequest
    ) -> None:
        super().__init__(self._dialog)
        self._words, self._context, self._controls = words, words.context, controls
        self._catalogue, self._current = Catalogue(words.context), controls.play.puzzle
        self._retry_at: float | None = None
        self._wait, self._shows_all_counts = _FIRST_WAIT, False
        self._count = 0  # of pieces, once the reader has chosen one
        self._turning = self._current.turning if self._current.mode == "free" else self._catalogue.turning
        self._picture = PictureRequest(self._context, lambda _: self._review(), is_in_play=False)
        self._name, self._aspect = self._current.picture, in_play.aspect
        self._picture.share(in_play)
        self._review()
        self._gallery = Gallery(words, self, self._current.seed, self._name)

    def on_command(self, name: str, argument: str) -> bool:
        number = whole_number(argument)
        match name:
            case "gallery" if number is not None:
                self._gallery.turn_to(number)
            case "picture" if number is not None and (chosen := self._gallery.name_of(number)):
                if without_seed(chosen) != without_seed(self._name):
                    self._choose(self._current.picture if self._is_current(chosen) else chosen)
                elif self._picture.failure or chosen in self._gallery.failed:
                    self._retry()
                elif self._is_unchanged:
                    self._context.modal = None
            case "counts":
                self._shows_all_counts = True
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
        self._choose(name)
        self._gallery.add_photo(name)

    def update(self) -> float | None:
        """What the network lost is asked for again, less and less often."""
        now = self._context.now
        if not (self._gallery.failed or self._picture.failure):
            self._retry_at, self._wait = None, _FIRST_WAIT
            return self._picture.update()
        if self._retry_at is not None and now >= self._retry_at:
            self._retry_at, self._wait = None, 2 * self._wait
            self._retry()
        self._retry_at = self._retry_at or now + self._wait
        return self._retry_at - now

    def _retry(self) -> None:
        self._gallery.retry()
        if self._picture.failure:
            self._picture.request()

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

    # The dialog

    def _dialog(self) -> Dialog:
        words, text, puzzle = self._words, self._words.text, self._puzzle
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
            Section(self._gallery.buttons(self._name), style="gallery"),
            Section(self._counts(), text("size"), "counts"),
            Section(switches, style="switches"),
            Section((start,), style="footer"),
        )
        return Dialog(text("gallery"), sections=sections)

    def _counts(self) -> tuple[Button, ...]:
        chosen, grids = (self._puzzle.cols, self._puzzle.rows), self._grids
        if not self._shows_all_counts:
            usual = set(map(self._nearest, _USUAL_COUNTS))
            usual.remove(min(usual, key=lambda grid: abs(grid[0] * grid[1] - chosen[0] * chosen[1])))
            grids = [grid for grid in grids if grid in usual or grid == chosen]
        counts = tuple(Button(f"count:{x * y}", str(x * y), pressed=(x, y) == chosen) for x, y in grids)
        return counts if grids == self._grids else (*counts, Button("counts", self._words.text("tools")))
