"""The map: each level in small, on a path that lights up as they are won."""

from collections.abc import Iterator

from game.beam.campaign import Campaign
from game.beam.drawing.poster import Miniatures
from game.beam.rules import puzzles
from game.cues import Thumbnail
from game.panel import Button, Dialog, Section
from game.play.context import Words
from game.play.won_picker import WonPicker

_ONE_PAGE, _PAGE = 100, 60  # a campaign of more levels than the first has pages of the second
_SIDE = 76  # CSS px of a board


class LevelMap(WonPicker):
    """`page` is that of the current level unless it is given."""

    def __init__(self, words: Words, campaign: Campaign, current: int | None, page: int | None) -> None:
        super().__init__(words, self._dialog)
        self._context, self._campaign, self._current = words.context, campaign, current
        self._records = words.context.saves.records("beam").best
        self._won = puzzles.level_records(campaign, self._records)
        count = len(campaign.levels)
        size = count if count <= _ONE_PAGE else _PAGE
        self._pages = -(-count // size)
        self._page = min(((current or 1) - 1) // size if page is None else page, self._pages - 1)
        self._numbers = range(self._page * size + 1, min(count, (self._page + 1) * size) + 1)
        self._made: tuple[object, Dialog] | None = None
        self.job = self._draw()

    def _dialog(self) -> Dialog:
        made_for = self._context.view.lang, self._context.host.today()
        if not self._made or self._made[0] != made_for:
            self._made = made_for, self._make(*made_for)
        return self._made[1]

    def _draw(self) -> Iterator[None]:
        context = self._context
        miniatures = Miniatures(round(_SIDE * min(2, context.view.ratio)), context.theme)
        for number in sorted(self._numbers, key=lambda number: abs(number - (self._current or 0))):
            small = miniatures.draw(self._campaign.levels[number - 1].board)
            context.cues.append(Thumbnail(f"level:{number}", small))
            yield

    def _make(self, lang: str, today: str) -> Dialog:
        labels, campaign, shown = self._words, self._campaign, self._numbers
        won_today = self._records.get(puzzles.daily_key(today))
        daily = labels.button("daily", stars=won_today.stars if won_today else None)
        sections = [Section((daily, *map(labels.button, ("calendar", "endless", "edit"))), style="list")]
        if self._pages > 1:
            sections.append(self._pager())
        for name, numbers in campaign.chapters:
            heading = campaign.translate(name, lang) if len(campaign.chapters) > 1 else ""
            if here := range(max(numbers.start, shown.start), min(numbers.stop, shown.stop)):
                opened = puzzles.next_to_win(numbers, self._won)
                sections.append(Section(tuple(self._tile(each, opened) for each in here), heading, "trail"))
        earned = sum(record.stars for record in self._won.values())
        total = labels.text("levels.stars", stars=earned, most=3 * len(campaign.levels))
        return Dialog(labels.text("levels"), (total,), tuple(sections))

    def _tile(self, number: int, opened: list[int]) -> Button:
        button = Button(f"level:{number}", str(number), pressed=True if number == self._current else None)
        if record := self._won.get(number):
            return button._replace(stars=record.stars) if record.stars else button._replace(icon="check")
        # An idea may not come in its turn, so no board with a stock waits for another.
        is_open = number in (*opened, self._current) or self._campaign.levels[number - 1].board.stock
        return button if is_open else button._replace(icon="lock", enabled=False)

    def _pager(self) -> Section:
        text, page = self._words.text, self._page
        buttons = (
            Button(f"levels:{page - 1}", text("levels.earlier"), "back", enabled=page > 0),
            Button("", f"{self._numbers[0]}–{self._numbers[-1]}"),
            Button(f"levels:{page + 1}", text("levels.later"), "next", enabled=page + 1 < self._pages),
        )
        return Section(buttons, style="pager")
