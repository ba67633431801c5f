"""The win that ends a chapter, and its result."""

from collections.abc import Mapping
from typing import NamedTuple

from game.beam.campaign import Campaign, Chapter
from game.panel import Dialog
from game.play.context import Words
from game.saves.records import Record


class ChapterEnd(NamedTuple):
    chapter: Chapter
    records: tuple[Record | None, ...]  # of each of its levels
    following: Chapter | None  # if Next leads there

    @staticmethod
    def of(campaign: Campaign, level: int, won: Mapping[int, Record], is_new: bool) -> "ChapterEnd | None":
        """After a win of the chapter's last level, or a first one that leaves none of its levels unwon."""
        index = campaign.chapter_of(level)
        chapter = campaign.chapters[index]
        records, is_last = tuple(map(won.get, chapter.numbers)), level == chapter.numbers[-1]
        if len(campaign.chapters) == 1 or not (is_last or (is_new and None not in records)):
            return None
        return ChapterEnd(
            chapter, records, next(iter(campaign.chapters[index + 1 :]), None) if is_last else None
        )

    @property
    def won(self) -> tuple[bool, ...]:
        return tuple(record is not None for record in self.records)

    def told_in(self, result: Dialog, words: Words, campaign: Campaign) -> Dialog:
        text, lang, count = words.text, words.context.view.lang, len(self.records)
        stars = sum(record.stars for record in self.records if record)
        name = campaign.translate(self.chapter.name, lang)
        lines = [
            text("chapter.tally", name=name, won=sum(self.won), count=count, stars=stars, most=3 * count)
        ]
        if self.following:
            lines.append(text("chapter.next", name=campaign.translate(self.following.name, lang)))
        title = (
            text("chapter.won") if all(self.won) else text("chapter.end") if self.following else result.title
        )
        return result._replace(title=title, lines=(*result.lines, *lines))
