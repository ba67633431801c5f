"""Beam's part of the panel: titles, the result and the smaller dialogs."""

from collections.abc import Mapping
from typing import NamedTuple

from game.beam.board import MAX_SIDE, MAX_STOCK, STOCKED, Board
from game.beam.campaign import Campaign
from game.beam.generator import DIFFICULTIES, MIN_SIDE, sparse
from game.beam.rules.puzzles import BeamPuzzle, CampaignLevel, Daily, Endless
from game.beam.solver import Solution
from game.beam.ui.verdict import is_playable, verdict
from game.panel import COPY, COPY_LINK, Button, Dialog, Labels, Section


class Win(NamedTuple):
    moves: int
    par: int | None
    stars: int | None  # None after a hint
    best: float | None  # the fewest moves of earlier wins
    offers_placing: bool = False


def result(
    labels: Labels,
    campaign: Campaign,
    puzzle: BeamPuzzle,
    win: Win,
    share: Button,
    goes_on: bool,
    is_test: bool,
) -> Dialog:
    """`goes_on` if an author's series has another board; `is_test` if the editor led here."""
    is_last = isinstance(puzzle, CampaignLevel) and puzzle.level == len(campaign.levels)
    line = labels.text("won.one" if win.moves == 1 else "won.moves", moves=win.moves)
    if win.stars is None:
        line = labels.text("won.hinted", moves=line)
    elif win.par == 0:
        line = labels.text("won.lit")
    elif win.par:
        improved = win.best is not None and win.moves < win.best
        line = labels.text("won.best" if improved else "won.with_par", moves=line, par=win.par)
    title = "won.last" if is_last else "won.par" if win.stars == 3 else "won"

    buttons = [Button("restart", labels.text("again"), "restart")]
    if isinstance(puzzle, CampaignLevel | Endless) or goes_on:
        onward = "another" if isinstance(puzzle, Endless) else "endless" if is_last else "next"
        buttons += [share]
        if win.offers_placing:
            buttons += [Button("placing", labels.text("placing.try"), "placing")]
        buttons += [Button("next", labels.text(onward), "next", primary=True)]
    elif isinstance(puzzle, Daily):
        buttons += [share, labels.button("calendar", primary=True)]
    elif is_test:
        buttons += [share, labels.button("edit", primary=True)]
    else:
        buttons += [share._replace(primary=True)]
    lines = (line, labels.text("placing.pitch")) if win.offers_placing else (line,)
    return Dialog(labels.text(title), lines, (Section(tuple(buttons)),), win.stars, style="result")


def difficulties(labels: Labels) -> Dialog:
    def section(kinds: Mapping[str, tuple[int, object]], heading: str) -> Section:
        buttons = tuple(
            Button(
                f"endless:{name}", labels.text(name.removeprefix("stock-")), "endless", note=f"{side}×{side}"
            )
            for name, (side, _) in kinds.items()
        )
        return Section(buttons, labels.text(heading), "list")

    sections = section(DIFFICULTIES, "turning"), section(sparse.DIFFICULTIES, "placing")
    return Dialog(labels.text("endless"), sections=sections)


def size(labels: Labels, board: Board) -> Dialog:
    def stepper(command: str, name: str, count: int, least: int, has_room: bool) -> Section:
        fewer = Button(f"{command}:fewer", labels.text("fewer"), "minus", enabled=count > least)
        more = Button(f"{command}:more", labels.text("more"), "plus", enabled=has_room)
        return Section((fewer.if_useful(), more.if_useful()), labels.text(f"size.{name}", count=count))

    sides, has_room = {"cols": board.cols, "rows": board.rows}, len(board.stock) < MAX_STOCK
    sections = (
        *(stepper(side, side, count, MIN_SIDE, count < MAX_SIDE) for side, count in sides.items()),
        *(stepper(f"stock.{kind}", kind, board.in_stock(kind), 0, has_room) for kind in STOCKED),
    )
    return Dialog(labels.text("size.title"), sections=sections)


def share(labels: Labels, board: Board, solution: Solution | None) -> Dialog:
    """`solution` is None until the solver has answered."""
    said = verdict(labels, board, solution)
    if not is_playable(board) or (solution and solution.solvable is False):
        return Dialog(labels.text("share"), (said, labels.text("share.refused")))
    if solution is None:
        return Dialog(labels.text("share"), (said,))
    text = "\n".join(board.lines)
    tag = f"{{% beam_board %}}\n{text}\n{{% endbeam_board %}}"
    # On one line and with no punctuation but commas, so that Markdown leaves it alone.
    escaped = "".join(each if each.isalnum() or each in ",.: " else f"&#{ord(each)};" for each in board.text)
    buttons = (
        Button(COPY_LINK + board.text, labels.text("share.link"), "link", primary=True),
        Button(COPY + text, labels.text("share.text"), "copy"),
        Button(COPY + tag, labels.text("share.tag"), "copy"),
        Button(
            f'{COPY}<lightplay-game board="{escaped}"></lightplay-game>', labels.text("share.html"), "copy"
        ),
    )
    return Dialog(labels.text("share"), (said,), (Section(buttons),), code=text)
