"""Jigsaw's rules: the pieces and their moves, and the puzzles as the controller sees them."""

from typing import Any

from game.jigsaw import levels
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import picture_choice, result_links
from game.jigsaw.rules.catalogue import Catalogue
from game.jigsaw.rules.joining import mates, settle
from game.jigsaw.rules.moves import apply, apply_all, deal, parse_move, tidy
from game.jigsaw.rules.state import TABLE, Group, Jigsaw, Move, Piece, Spot, on_table
from game.jigsaw.texts import TEXTS, clock
from game.pictures.names import without_seed
from game.play.context import Context, Words
from game.play.play import Play
from game.play.rules import Rules
from game.saves.checks import Json
from game.saves.records import Record
from game.system.hashing import digest

__all__ = [
    "TABLE", "Group", "Jigsaw", "JigsawRules", "Move", "Piece", "Spot",
    "apply", "apply_all", "deal", "mates", "on_table", "parse_move", "settle", "tidy",
]  # fmt: skip

JigsawPlay = Play[JigsawPuzzle, Jigsaw, Move]


class JigsawRules(Rules[JigsawPuzzle, Jigsaw, Move]):
    texts = TEXTS
    keeps_time = True
    has_daily = True

    def parse_puzzle(self, saved: Json) -> JigsawPuzzle:
        return levels.parse_puzzle(saved)

    def key(self, puzzle: JigsawPuzzle) -> str:
        return puzzle.text

    def race_key(self, puzzle: JigsawPuzzle) -> object:
        """Any deal will do. So will any of a level's pictures."""
        picture = "" if puzzle.is_campaign else without_seed(puzzle.picture)
        return puzzle.key, puzzle.cols, puzzle.rows, puzzle.turning, picture

    def deal(self, puzzle: JigsawPuzzle) -> Jigsaw:
        return deal(
            puzzle.cols, puzzle.rows, puzzle.turning, puzzle.deal_seed, puzzle.shape, puzzle.is_spread
        )

    def parse_move(self, saved: Any) -> Move:
        return parse_move(saved)

    def apply(self, puzzle: JigsawPuzzle, state: Jigsaw, move: Move) -> Jigsaw:
        return apply(state, move)

    def apply_all(self, puzzle: JigsawPuzzle, state: Jigsaw, moves: list[Move]) -> Jigsaw:
        return apply_all(state, moves)

    def forced_move(self, state: Jigsaw) -> Move | None:
        """An older release let the whole picture lie joined beside the board."""
        is_whole = len(state.group(0)) == len(state.pieces)
        return Move("drop", ((0, Piece(state.centre(0), 0, "locked")),)) if is_whole else None

    def is_won(self, state: Jigsaw) -> bool:
        return state.solved

    def score(self, play: JigsawPlay) -> Record:
        return Record(play.puzzle.stars(play.elapsed, play.hints_used), round(play.elapsed, 3))

    def move_count(self, play: JigsawPlay) -> int:
        return play.state.moves

    def share_done(self, state: Jigsaw) -> float:
        """A join counts as a lock does."""
        groups = {state.groups[piece][0] for piece in state.loose} if state.groups else state.loose
        return 1 - len(groups) / len(state.pieces)

    def time_limit(self, puzzle: JigsawPuzzle) -> float | None:
        return levels.campaign()[puzzle.level - 1].seconds if puzzle.level else None

    def level_count(self) -> int:
        return len(levels.campaign())

    def first(self, context: Context) -> JigsawPuzzle:
        return Catalogue(context).first()

    def numbered(self, context: Context, level: int) -> JigsawPuzzle | None:
        return Catalogue(context).level(level) if 0 < level <= self.level_count() else None

    def is_named(self, context: Context, puzzle: JigsawPuzzle) -> bool:
        return Catalogue(context).is_named(puzzle)

    def after(self, context: Context, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        return Catalogue(context, str(int(digest(puzzle.deal_seed), 16))).after(puzzle)

    def again(self, context: Context, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        return Catalogue(context).again(puzzle)

    def still_offered(self, context: Context, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        """Nothing was played with a picture that has left the site, so another will do."""
        has_gone = not context.pictures.source(puzzle.picture)
        return puzzle._replace(picture=picture_choice.choose(context, puzzle.picture)) if has_gone else puzzle

    def daily(self, context: Context, date: str) -> JigsawPuzzle:
        return Catalogue(context).daily(date)

    def daily_key(self, context: Context, date: str) -> str:
        return Catalogue(context).daily_without_picture(date).text

    def daily_picture(self, context: Context, date: str) -> str:
        return self.daily(context, date).picture

    def to_link(self, context: Context, puzzle: JigsawPuzzle) -> tuple[str, ...] | None:
        return result_links.to_link(context, puzzle)

    def from_link(self, context: Context, fields: tuple[str, ...]) -> JigsawPuzzle | None:
        return result_links.from_link(context, fields)

    def score_text(self, words: Words, record: Record) -> str:
        return clock(record.score or 0)

    def titles(self, words: Words, puzzle: JigsawPuzzle) -> tuple[str, str]:
        if puzzle.mode == "daily":
            return words.text("daily.title"), words.date(puzzle.seed)
        title = words.text("jigsaw" if puzzle.size else puzzle.mode, number=puzzle.level)
        return title, words.text("count", count=puzzle.cols * puzzle.rows)

    def progress(self, words: Words, play: JigsawPlay) -> str:
        return words.text("shelf.placed", placed=play.state.placed, count=len(play.state.pieces))

    def picture(self, puzzle: JigsawPuzzle) -> str:
        return puzzle.picture
