"""Beam's part of the panel: titles, the result, the level map and the smaller dialogs."""

from typing import NamedTuple

from game.beam.board import MAX_SIDE, Board
from game.beam.campaign import Campaign
from game.beam.generator import DIFFICULTIES, MIN_SIDE
from game.beam.play import puzzles
from game.beam.play.puzzles import BeamPuzzle, CampaignLevel, Daily, Endless, OwnBoard
from game.panel import COPY, COPY_LINK, Button, Dialog, Labels, Section
from game.saves import Record


class Win(NamedTuple):
    moves: int
    par: int | None
    stars: int | None  # None after a hint
    best: float | None  # the fewest moves of earlier wins


def titles(labels: Labels, campaign: Campaign, puzzle: BeamPuzzle, lang: str) -> tuple[str, str]:
    match puzzle:
        case CampaignLevel(number):
            name = campaign.levels[number - 1].title if puzzles.is_level_of(campaign, puzzle) else ""
            return labels.text("level", number=number), campaign.translate(name, lang)
        case Daily(date):
            return labels.text("daily.short"), date
        case Endless(difficulty, _, number):
            return labels.text("endless"), f"{labels.text(difficulty)} · {number}"
        case OwnBoard(title):
            return labels.text("beam"), title


def result(
    labels: Labels, campaign: Campaign, puzzle: BeamPuzzle, win: Win, share: Button, goes_on: bool
) -> Dialog:
    """`goes_on` if an author's series has another board."""
    is_last = isinstance(puzzle, CampaignLevel) and puzzle.level == len(campaign.levels)
    line = labels.text("won.one" if win.moves == 1 else "won.moves", moves=win.moves)
    if win.stars is None:
        line = labels.text("won.hinted", moves=line)
    elif win.par is not None:
        improved = win.best is not None and win.moves < win.best
        line = labels.text("won.best" if improved else "won.with_par", moves=line, par=win.par)
    title = "won.last" if is_last else "won.par" if win.stars == 3 else "won"

    buttons = [Button("restart", labels.text("again"), "restart")]
    if isinstance(puzzle, CampaignLevel | Endless) or goes_on:
        onward = "another" if isinstance(puzzle, Endless) else "endless" if is_last else "next"
        buttons += [share, Button("next", labels.text(onward), "next", primary=True)]
    elif isinstance(puzzle, Daily):
        buttons += [share, labels.button("calendar", primary=True)]
    else:
        buttons += [share._replace(primary=True)]
    return Dialog(labels.text(title), (line,), (Section(tuple(buttons)),), win.stars, style="result")


def level_map(
    labels: Labels, campaign: Campaign, records: dict[str, Record], current: int | None, today: str, lang: str
) -> Dialog:
    won = puzzles.level_records(campaign, records)
    opened = puzzles.open_levels(campaign, won)

    def tile(number: int) -> Button:
        button = Button(f"level:{number}", str(number), pressed=True if number == current else None)
        if number not in won:
            return (
                button
                if number in opened or number == current
                else button._replace(icon="lock", enabled=False)
            )
        return (
            button._replace(stars=won[number].stars) if won[number].stars else button._replace(icon="check")
        )

    won_today = records.get(puzzles.daily_key(today))
    daily = labels.button("daily", stars=won_today.stars if won_today else None)
    sections = [
        Section(
            (daily, labels.button("calendar"), labels.button("endless"), labels.button("edit")), style="list"
        )
    ]
    for name, numbers in campaign.chapters:
        heading = campaign.translate(name, lang) if len(campaign.chapters) > 1 else ""
        sections.append(Section(tuple(map(tile, numbers)), heading, "tiles"))
    earned = sum(record.stars for record in won.values())
    total = labels.text("levels.stars", stars=earned, most=3 * len(campaign.levels))
    return Dialog(labels.text("levels"), (total,), tuple(sections))


def difficulties(labels: Labels) -> Dialog:
    buttons = tuple(
        Button(f"endless:{name}", labels.text(name), "endless", note=f"{side}×{side}")
        for name, (side, _) in DIFFICULTIES.items()
    )
    return Dialog(labels.text("endless"), sections=(Section(buttons, style="list"),))


def size(labels: Labels, board: Board) -> Dialog:
    def section(side: str, count: int) -> Section:
        fewer = Button(f"{side}:fewer", labels.text("fewer"), "minus", enabled=count > MIN_SIDE)
        more = Button(f"{side}:more", labels.text("more"), "plus", enabled=count < MAX_SIDE)
        return Section((fewer, more), labels.text(f"size.{side}", count=count))

    return Dialog(labels.text("size"), sections=(section("cols", board.cols), section("rows", board.rows)))


def share(labels: Labels, board: Board, lines: tuple[str, ...] = ()) -> Dialog:
    text = "\n".join(board.grid)
    tag = f"{{% beam_board %}}\n{text}\n{{% endbeam_board %}}"
    buttons = (
        Button(COPY_LINK + board.text, labels.text("share.link"), "link", primary=True),
        Button(COPY + text, labels.text("share.text"), "copy"),
        Button(COPY + tag, labels.text("share.tag"), "copy"),
    )
    return Dialog(labels.text("share"), lines, (Section(buttons),), code=text)
