"""Jigsaw's puzzles, as the controller and the shelf see them. What a move does is in `rules`."""

from typing import Any

from pygame import Surface

from game.jigsaw import levels, rules
from game.jigsaw.catalogue import Catalogue
from game.jigsaw.drawing.mat import matted
from game.jigsaw.drawing.stand_in import coloured_picture
from game.jigsaw.drawing.teaser import draw_teaser
from game.jigsaw.drawing.thumbnail import draw_thumbnail
from game.jigsaw.levels import Plan
from game.jigsaw.play import links, panels, pictures
from game.jigsaw.play.texts import TEXTS
from game.jigsaw.rules import Jigsaw, Move
from game.paint.theme import Theme
from game.play.context import Context, Words
from game.play.play import Play
from game.play.rules import Rules
from game.saves.checks import Json
from game.saves.records import Record

JigsawPlay = Play[Plan, Jigsaw, Move]


class JigsawRules(Rules[Plan, Jigsaw, Move]):
    texts = TEXTS
    keeps_time = True
    has_daily = True

    def parse_puzzle(self, saved: Json) -> Plan:
        return levels.parse_plan(saved)

    def key(self, puzzle: Plan) -> str:
        return puzzle.text

    def deal(self, puzzle: Plan) -> Jigsaw:
        return rules.deal(
            puzzle.cols, puzzle.rows, puzzle.turning, puzzle.deal_seed, puzzle.shape, puzzle.is_spread
        )

    def parse_move(self, saved: Any) -> Move:
        return rules.parse_move(saved)

    def apply(self, puzzle: Plan, state: Jigsaw, move: Move) -> Jigsaw:
        return rules.apply(state, move)

    def apply_all(self, puzzle: Plan, state: Jigsaw, moves: list[Move]) -> Jigsaw:
        return rules.apply_all(state, moves)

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

    def time_limit(self, puzzle: Plan) -> float | None:
        return levels.campaign()[puzzle.level - 1].seconds if puzzle.level else None

    def level_count(self) -> int:
        return len(levels.campaign())

    def first(self, context: Context) -> Plan:
        return Catalogue(context).first()

    def is_named(self, context: Context, puzzle: Plan) -> bool:
        return Catalogue(context).is_named(puzzle)

    def after(self, context: Context, puzzle: Plan) -> Plan:
        return Catalogue(context).after(puzzle)

    def again(self, context: Context, puzzle: Plan) -> Plan:
        return Catalogue(context).again(puzzle)

    def still_offered(self, context: Context, puzzle: Plan) -> Plan:
        """Nothing was played with a picture that has left the site, so another will do."""
        has_gone = not context.picture_source(puzzle.picture)
        return puzzle._replace(picture=pictures.choose(context, puzzle.picture)) if has_gone else puzzle

    def daily(self, context: Context, date: str) -> Plan:
        return Catalogue(context).daily(date)

    def daily_key(self, context: Context, date: str) -> str:
        return Catalogue(context).daily_without_picture(date).text

    def to_link(self, context: Context, puzzle: Plan) -> tuple[str, ...] | None:
        return links.to_link(context, puzzle)

    def from_link(self, context: Context, fields: tuple[str, ...]) -> Plan | None:
        return links.from_link(context, fields)

    def score_text(self, words: Words, record: Record) -> str:
        return panels.clock(record.score or 0)

    def titles(self, words: Words, puzzle: Plan) -> tuple[str, str]:
        return panels.titles(words, puzzle)

    def progress(self, words: Words, play: JigsawPlay) -> str:
        return words.text("shelf.placed", **panels.progress(play.state))

    def picture(self, puzzle: Plan) -> str:
        return puzzle.picture

    def thumbnail(self, play: JigsawPlay, side: int, theme: Theme, picture: Surface | None) -> Surface:
        plan = play.puzzle
        picture = picture or coloured_picture(plan.cols, plan.rows, plan.seed, plan.shape)
        picture = matted(picture, plan.cols, plan.rows) if plan.is_padded else picture
        return draw_thumbnail(side, play.state, plan.cut(), picture)

    def teaser(self, puzzle: Plan, side: int, theme: Theme, picture: Surface | None) -> Surface:
        picture = picture or coloured_picture(puzzle.cols, puzzle.rows, puzzle.seed, puzzle.shape)
        return draw_teaser(side, picture, puzzle.seed)
