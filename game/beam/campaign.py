"""The levels of this site: every pack under levels/beam is a chapter."""

import json
import os
from binascii import crc32
from functools import cache
from typing import NamedTuple

from game.beam.board import Board
from game.beam.level_file import Level, LevelError, read_levels
from game.system.files import data_path


class Chapter(NamedTuple):
    name: str
    numbers: range  # of its levels, which count from 1
    is_placing: bool  # every one has a stock


class Campaign(NamedTuple):
    levels: list[Level]
    chapters: list[Chapter]
    chinese: dict[str, str]  # for titles and chapter names
    numbers: dict[str, list[int]]  # by the `digest` of their board

    def chapter_of(self, level: int) -> int:
        """Its index; 0 for a level that is not there."""
        return next((index for index, each in enumerate(self.chapters) if level in each.numbers), 0)

    def translate(self, name: str, lang: str) -> str:
        return self.chinese.get(name, name) if lang == "zh" else name


@cache
def load_campaign(folder: str) -> Campaign:
    campaign = Campaign([], [], {}, {})
    for path in sorted(os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names):
        stem, ending = os.path.splitext(os.path.basename(path))
        if ending == ".txt":
            first = len(campaign.levels) + 1
            try:
                campaign.levels.extend(read_levels(_text(path)))
            except LevelError as error:
                error.add_note(f"in levels/beam/{stem}{ending}")
                raise
            name = stem.lstrip("0123456789-").replace("-", " ").capitalize()
            is_placing = all(level.board.stock for level in campaign.levels[first - 1 :])
            campaign.chapters.append(Chapter(name, range(first, len(campaign.levels) + 1), is_placing))
        elif stem + ending == "zh.json":
            campaign.chinese.update(json.loads(_text(path)))
    for number, level in enumerate(campaign.levels, 1):
        campaign.numbers.setdefault(digest(level.board), []).append(number)
    return campaign


def digest(board: Board) -> str:
    return f"{crc32(board.text.encode()):08x}"


def site_campaign() -> Campaign:
    return load_campaign(data_path("levels", "beam"))


def _text(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()
