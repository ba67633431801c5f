"""Jigsaw's dialogs: the level map, the tray's filter and the result."""

from game.jigsaw import levels
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import Jigsaw, Move
from game.jigsaw.table.workspace import Filter, Workspace
from game.jigsaw.texts import clock
from game.jigsaw.ui.colours import Family
from game.jigsaw.ui.narration import Narrator
from game.panel import Button, Dialog, Labels, Section
from game.play.play import Play
from game.saves.records import Record


def level_map(labels: Labels, records: dict[str, Record], current: int | None) -> Dialog:
    """A level counts as won with any pictures and any seed."""
    tiles, best = [], dict[str, Record]()
    for key, won in records.items():
        name = key.partition("/")[0]
        best[name] = won.best_with(best.get(name, won))
    for number, level in enumerate(levels.campaign(), 1):
        record = best.get(f"level-{number}")
        reached = number in (1, current) or record or f"level-{number - 1}" in best
        tiles.append(
            Button(
                f"level:{number}",
                str(number),
                icon="" if reached else "lock",
                enabled=bool(reached),
                pressed=number == current,
                note=clock(record.score)
                if record and record.score is not None
                else labels.text("count", count=level.cols * level.rows),
                stars=record.stars if record else 0,
            )
        )
    return Dialog(labels.text("levels"), sections=(Section(tuple(tiles), style="tiles"),))


def filters(labels: Labels, workspace: Workspace, colours: dict[str, Family], narrator: Narrator) -> Dialog:
    """Edges and a colour can be on together."""
    jigsaw, by = workspace.jigsaw, workspace.filter
    in_tray = set(jigsaw.loose).difference(workspace.table.at)
    edges = set(filter(jigsaw.is_edge, in_tray))

    def choice(button: Button, pieces: set[int], pressed: bool) -> Button:
        return button._replace(enabled=bool(pieces), pressed=pressed, note=str(len(pieces)))

    kinds = (
        choice(labels.button("unfilter", "jigsaw"), in_tray, by == Filter()),
        choice(labels.button("edges"), edges & by.of_colour if by.colour else edges, by.edges),
    )
    shades = tuple(
        choice(
            Button(f"colour:{name}", narrator.colour(name), swatch=swatch),
            (edges if by.edges else in_tray) & pieces,
            name == by.colour,
        )
        for name, (swatch, pieces) in colours.items()
    )
    groups = (
        (tuple(each for each in kinds if each.enabled), ""),
        (tuple(each for each in shades if each.enabled), labels.text("colours")),
    )
    sections = tuple(Section(buttons, heading, "list") for buttons, heading in groups if buttons)
    return Dialog(labels.text("filter.title"), sections=sections)


def result(
    labels: Labels,
    play: Play[JigsawPuzzle, Jigsaw, Move],
    share: Button,
    aspect: float,
    onward: Button | None,
) -> Dialog:
    """`aspect` is the picture's."""
    puzzle, jigsaw, best = play.puzzle, play.state, play.previous_best
    if play.ending == "lost":
        ways = (labels.button("levels"), Button("restart", labels.text("retry"), "restart", primary=True))
        return Dialog(
            labels.text("lost"),
            (labels.text("lost.line", placed=jigsaw.placed, count=len(jigsaw.pieces)),),
            (Section(ways),),
            style="result",
        )
    if play.hints_used:
        remark = labels.text("star.hints")
    elif not puzzle.is_brisk(play.elapsed):
        remark = labels.text("star.time", time=clock(puzzle.brisk_seconds))
    else:
        remark = labels.text("won.moves", moves=jigsaw.moves)
    parts = [clock(play.elapsed), remark]
    if best and best.score is not None:
        beaten = int(play.elapsed) < int(best.score)
        parts.insert(
            1, labels.text("won.record") if beaten else labels.text("won.best", time=clock(best.score))
        )
    again = Button("restart", labels.text("again"), "restart")
    grid = None if puzzle.is_campaign else levels.next_grid(puzzle.cols * puzzle.rows, aspect)
    more = (
        Button("more-pieces", labels.text("more-pieces", count=grid[0] * grid[1]), "jigsaw") if grid else None
    )
    buttons = [more or again, share, onward] if onward else [again, share, *filter(None, [more])]
    buttons[-1] = buttons[-1]._replace(primary=True)
    stars = puzzle.stars(play.elapsed, play.hints_used)
    title = labels.text("won.campaign" if puzzle.is_last_level else "won")
    return Dialog(title, (" · ".join(parts),), (Section(tuple(buttons)),), stars, style="result")
