"""The map: two paths, of turning and of placing, with each level in small on a trail that lights up."""

from collections.abc import Iterator
from itertools import chain

from game.beam.campaign import Campaign, Chapter
from game.beam.drawing.poster import Miniatures
from game.beam.rules import puzzles
from game.cues import Thumbnail
from game.panel import Button, Dialog, Section, pager
from game.play.context import Words
from game.play.won_picker import WonPicker

_ONE_PAGE, _PAGE = 100, 60  # a path of more levels than the first has pages of the second
_SIDE = 76  # CSS px of a board


class LevelMap(WonPicker):
    """It shows the path, and the page of it, that has the level `about`."""

    def __init__(self, words: Words, campaign: Campaign, current: int | None, about: int) -> None:
        super().__init__(words, self._dialog)
        self._context, self._campaign, self._current = words.context, campaign, current
        self._won = puzzles.level_records(campaign, words.context.saves.records("beam").best)
        self._about = about = min(about, len(campaign.levels))
        self._path = path = self._path_of(campaign.chapters[campaign.chapter_of(about)].is_placing)
        size = len(path) if len(path) <= _ONE_PAGE else _PAGE
        self._start = path.index(about) // size * size
        self._numbers = path[self._start : self._start + size]
        self._made: tuple[str, Dialog] | None = None
        self.job = self._draw()

    def _path_of(self, is_placing: bool) -> list[int]:
        return list(
            chain(*(each.numbers for each in self._campaign.chapters if each.is_placing == is_placing))
        )

    def _dialog(self) -> Dialog:
        lang = self._context.view.lang
        if not self._made or self._made[0] != lang:
            self._made = lang, self._make()
        return self._made[1]

    def _draw(self) -> Iterator[None]:
        context, campaign = self._context, self._campaign
        miniatures = Miniatures(round(_SIDE * min(2, context.view.ratio)), context.theme)
        for number in sorted(self._numbers, key=lambda number: abs(number - self._about)):
            small = miniatures.draw(campaign.levels[number - 1].board, campaign.chapter_of(number))
            context.cues.append(Thumbnail(f"level:{number}", small))
            yield

    def _make(self) -> Dialog:
        shown, sections = self._numbers, []
        if len(self._path) < len(self._campaign.levels):
            sections.append(Section((self._path_button(False), self._path_button(True)), style="paths"))
        if len(shown) < len(self._path):
            sections.append(self._pager())
        for chapter in self._campaign.chapters:
            if here := [number for number in shown if number in chapter.numbers]:
                opened = puzzles.next_to_win(chapter.numbers, self._won)
                tiles = tuple(self._tile(number, opened) for number in here)
                sections.append(Section(tiles, self._heading(chapter), "trail"))
        return Dialog(f"{self._words.text('levels')} {shown[0]}–{shown[-1]}", sections=tuple(sections))

    def _path_button(self, is_placing: bool) -> Button:
        path, text = self._path_of(is_placing), self._words.text
        name, icon = ("placing", "placing") if is_placing else ("turning", "turn")
        note = text("levels.won", won=len(self._won.keys() & path), count=len(path))
        about = self._current if self._current in path else path[0]
        return Button(f"levels:{about}", text(name), icon, pressed=path == self._path, note=note)

    def _heading(self, chapter: Chapter) -> str:
        stars = sum(record.stars for number, record in self._won.items() if number in chapter.numbers)
        count, campaign = f"★ {stars} / {3 * len(chapter.numbers)}", self._campaign
        name = campaign.translate(chapter.name, self._context.view.lang)
        return f"{name} · {count}" if campaign.chapters[1:] else count

    def _tile(self, number: int, opened: list[int]) -> Button:
        button = Button(f"level:{number}", str(number), pressed=True if number == self._current else None)
        if record := self._won.get(number):
            return button._replace(stars=record.stars) if record.stars else button._replace(icon="check")
        # An idea may not come in its turn, so no board with a stock waits for another.
        is_open = number in (*opened, self._current) or self._campaign.levels[number - 1].board.stock
        return button if is_open else button._replace(icon="lock", enabled=False)

    def _pager(self) -> Section:
        text, path, start, end = self._words.text, self._path, self._start, self._start + _PAGE
        return pager(
            Button(f"levels:{path[start - 1]}", text("levels.earlier"), enabled=start > 0),
            f"{start // _PAGE + 1} / {-(-len(path) // _PAGE)}",
            Button(f"levels:{path[end % len(path)]}", text("levels.later"), enabled=end < len(path)),
        )
