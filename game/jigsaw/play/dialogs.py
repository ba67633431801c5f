"""Jigsaw's dialogs: the level map, free play and the result."""

from game.jigsaw import levels
from game.jigsaw.levels import Plan
from game.jigsaw.play.colours import Family
from game.jigsaw.play.narration import Narrator
from game.jigsaw.play.panels import clock, photo_button, progress
from game.jigsaw.play.pictures import Picture
from game.jigsaw.play.workspace import Filter, Workspace
from game.jigsaw.rules import Jigsaw, Move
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
                else f"{level.cols}×{level.rows}",
                stars=record.stars if record else 0,
            )
        )
    return Dialog(labels.text("levels"), sections=(Section(tuple(tiles), style="tiles"),))


def free_play(labels: Labels, plan: Plan, picture: Picture, turning: bool) -> Dialog:
    sizes = tuple(
        Button(
            f"free:{max(cols, rows)}",
            str(cols * rows),
            pressed=plan.mode == "free" and (cols, rows) == (plan.cols, plan.rows),
            note=labels.text("blurry") if picture.is_too_small(cols, rows) else f"{cols}×{rows}",
        )
        for cols, rows in levels.grids_for(picture.aspect)
    )
    options = (
        labels.button("turning", "turn", pressed=turning),
        labels.button("gallery"),
        photo_button(labels),
    )
    sections = (Section(sizes, labels.text("size"), "tiles"), Section(options, style="list"))
    return Dialog(labels.text("free"), sections=sections)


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
    sections = Section(kinds, style="list"), Section(shades, labels.text("colours"), "list")
    return Dialog(labels.text("filter.title"), sections=sections)


def result(labels: Labels, play: Play[Plan, Jigsaw, Move], share: Button, has_more: bool) -> Dialog:
    """`has_more` unless the author gave only this picture."""
    plan, jigsaw, best = play.puzzle, play.state, play.previous_best
    if play.ending == "lost":
        ways = (labels.button("levels"), Button("restart", labels.text("retry"), "restart", primary=True))
        return Dialog(
            labels.text("lost"),
            (labels.text("lost.line", **progress(jigsaw)),),
            (Section(ways),),
            style="result",
        )
    if play.hints_used:
        remark = labels.text("star.hints")
    elif not plan.is_brisk(play.elapsed):
        remark = labels.text("star.time", time=clock(plan.brisk_seconds))
    else:
        remark = labels.text("won.moves", moves=jigsaw.moves)
    parts = [clock(play.elapsed), remark]
    if best and best.score is not None:
        beaten = int(play.elapsed) < int(best.score)
        parts.insert(
            1, labels.text("won.record") if beaten else labels.text("won.best", time=clock(best.score))
        )
    last = plan.level == len(levels.campaign())
    buttons = [Button("restart", labels.text("again"), "restart"), share]
    if plan.mode == "daily":
        buttons.append(labels.button("calendar"))
    elif plan.mode == "free" and not plan.size:
        buttons.append(labels.button("gallery"))
    elif has_more:
        buttons.append(Button("next", labels.text("free" if last else "next"), "next"))
    buttons[-1] = buttons[-1]._replace(primary=True)
    stars = plan.stars(play.elapsed, play.hints_used)
    title = labels.text("won.campaign" if last else "won")
    return Dialog(title, (" · ".join(parts),), (Section(tuple(buttons)),), stars, style="result")
