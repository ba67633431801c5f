"""Beam's part of the panel: titles, the result, the level map and the smaller dialogs."""

from typing import NamedTuple

from game.beam import puzzles
from game.beam.board import MAX_SIDE, Board
from game.beam.campaign import Campaign
from game.beam.generator import DIFFICULTIES, MIN_SIDE
from game.game import Puzzle
from game.panel import COPY, COPY_LINK, Button, Dialog, Section
from game.saves import Record
from game.scene import Scene


class Win(NamedTuple):
    moves: int
    par: int | None
    stars: int | None  # None after a hint
    best: float | None  # the fewest moves of earlier wins


def titles(scene: Scene, campaign: Campaign, puzzle: Puzzle) -> tuple[str, str]:
    match puzzle["mode"]:
        case "level":
            name = campaign.levels[puzzle["level"] - 1].title if puzzles.is_level_of(campaign, puzzle) else ""
            return scene.text("level", number=puzzle["level"]), campaign.translate(
                name, scene.context.view.lang
            )
        case "daily":
            return scene.text("daily.short"), puzzle["date"]
        case "endless":
            return scene.text("endless"), f"{scene.text(puzzle['difficulty'])} · {puzzle['number']}"
    return scene.text("beam"), puzzle["title"]


def result(scene: Scene, win: Win, mode: str) -> Dialog:
    """`mode` is the puzzle's, or "last" for the campaign's last level."""
    line = scene.text("won.one" if win.moves == 1 else "won.moves", moves=win.moves)
    if win.stars is None:
        line = scene.text("won.hinted", moves=line)
    elif win.par is not None:
        improved = win.best is not None and win.moves < win.best
        line = scene.text("won.best" if improved else "won.with_par", moves=line, par=win.par)
    title = "won.last" if mode == "last" else "won.par" if win.stars == 3 else "won"

    buttons = [Button("restart", scene.text("again"), "restart")]
    if onward := {"level": "next", "last": "endless", "endless": "another"}.get(mode):
        buttons += [scene.button("levels"), Button("next", scene.text(onward), "next", primary=True)]
    else:
        buttons += [scene.button("share", "link"), scene.button("levels", primary=True)]
    return Dialog(scene.text(title), (line,), (Section(tuple(buttons)),), win.stars, style="result")


def level_map(scene: Scene, campaign: Campaign, records: dict[str, Record], current: int | None) -> Dialog:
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

    today = records.get(puzzles.key({"mode": "daily", "date": scene.context.today()}))
    daily = scene.button("daily", stars=today.stars if today else None)
    sections = [Section((daily, scene.button("endless"), scene.button("edit")), style="list")]
    for name, numbers in campaign.chapters:
        heading = campaign.translate(name, scene.context.view.lang) if len(campaign.chapters) > 1 else ""
        sections.append(Section(tuple(map(tile, numbers)), heading, "tiles"))
    earned = sum(record.stars for record in won.values())
    total = scene.text("levels.stars", stars=earned, most=3 * len(campaign.levels))
    return Dialog(scene.text("levels"), (total,), tuple(sections))


def difficulties(scene: Scene) -> Dialog:
    buttons = tuple(
        Button(f"endless:{name}", scene.text(name), "endless", note=f"{side}×{side}")
        for name, (side, _) in DIFFICULTIES.items()
    )
    return Dialog(scene.text("endless"), sections=(Section(buttons, style="list"),))


def size(scene: Scene, board: Board) -> Dialog:
    def section(side: str, count: int) -> Section:
        fewer = Button(f"{side}:fewer", scene.text("fewer"), "minus", enabled=count > MIN_SIDE)
        more = Button(f"{side}:more", scene.text("more"), "plus", enabled=count < MAX_SIDE)
        return Section((fewer, more), scene.text(f"size.{side}", count=count))

    return Dialog(scene.text("size"), sections=(section("cols", board.cols), section("rows", board.rows)))


def share(scene: Scene, board: Board, lines: tuple[str, ...] = ()) -> Dialog:
    text = "\n".join(board.grid)
    tag = f"{{% lightplay_board %}}\n{text}\n{{% endlightplay_board %}}"
    buttons = (
        Button(COPY_LINK + board.text, scene.text("share.link"), "link", primary=True),
        Button(COPY + text, scene.text("share.text"), "copy"),
        Button(COPY + tag, scene.text("share.tag"), "copy"),
    )
    return Dialog(scene.text("share"), lines, (Section(buttons),), code=text)
