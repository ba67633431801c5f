"""A puzzle in a shared result's link: a letter for its mode, its board, and what else the mode has.

The board is there whole, so a link outlives the generator. A large one of the site's is there by its digest.
"""

from collections.abc import Sequence

from game.beam.campaign import Campaign, digest
from game.beam.rules import puzzles
from game.beam.rules.puzzles import BeamPuzzle, CampaignLevel, Daily, Endless, OwnBoard
from game.element.challenge import fits


def to_link(puzzle: BeamPuzzle, campaign: Campaign, authors: Sequence[OwnBoard]) -> tuple[str, ...]:
    match puzzle:
        case CampaignLevel(number):
            letter, others = "l", [str(number)]
        case Daily(date):
            letter, others = "d", [date]
        case Endless(difficulty, _, number):
            letter, others = "e", [difficulty, str(number)]
        case _:
            letter, others = "b", []
    whole, short = ((letter, board, *others) for board in (puzzle.board.text, digest(puzzle.board)))
    return short if not fits(whole) and short[1] in _known(campaign, authors) else whole


def from_link(fields: Sequence[str], campaign: Campaign, authors: Sequence[OwnBoard]) -> BeamPuzzle | None:
    letter, board, *others = fields
    is_digest = len(board) == 8 and board.isalnum()
    if is_digest and not (board := _known(campaign, authors).get(board, "")):
        return None
    match letter, *others:
        case "l", number:
            level = puzzles.renumbered(
                campaign, puzzles.parse({"mode": "level", "level": int(number), "board": board})
            )
            is_here = isinstance(level, CampaignLevel) and puzzles.is_level_of(campaign, level)
            return level if is_here else OwnBoard("", level.board)
        case "d", date:
            return puzzles.parse({"mode": "daily", "date": date, "board": board})
        case "e", difficulty, number:
            series = {"difficulty": difficulty, "seed": board, "number": abs(int(number[:9]))}
            return puzzles.parse({"mode": "endless", "board": board, **series})
        case ("b",):
            own = puzzles.parse({"mode": "board", "title": "", "board": board})
            return next((each for each in authors if each.board == own.board), own)
    raise ValueError("not a puzzle of Beam")


def _known(campaign: Campaign, authors: Sequence[OwnBoard]) -> dict[str, str]:
    boards = [level.board for level in campaign.levels] + [own.board for own in authors]
    return {digest(board): board.text for board in boards}
