"""Jigsaw's stats, buttons and dialogs."""

from math import ceil
from typing import TYPE_CHECKING

from game.jigsaw import levels
from game.panel import MAX_TOOLS, PICK_PHOTO, Button, Dialog, Panel, Section, Stat

if TYPE_CHECKING:
    from game.jigsaw.game import JigsawGame

URGENT_SECONDS = 10
_WIDE_TOOL = 106  # px for a tool with its label beside it
_TOOL_ORDER = (
    "hint",
    "turn",
    "undo",
    "redo",
    "peek",
    "tidy",
    "edges",
    "zoom-out",
    "zoom-in",
    "page-back",
    "page-on",
    "pause",
)


def clock(seconds: float) -> str:
    """Whole seconds gone. Time left is rounded up first, so that the two add up to the limit."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def panel(game: "JigsawGame") -> Panel:
    plan, jigsaw, left = game.plan, game.desk.jigsaw, game.seconds_left
    progress = _progress(game)
    placed = Stat(game.text("placed"), "{placed}/{count}".format(**progress))
    if game.desk.layout.paged:
        first = Stat(game.text("page"), f"{game.desk.page_number}/{len(game.desk.pages)}")
    elif left is None:
        first = Stat(game.text("moves"), str(jigsaw.moves))
    else:
        first = Stat(
            game.text("time"), clock(ceil(left)), urgent=left <= URGENT_SECONDS and game.ending != "won"
        )
    board = game.text("say.board", rows=plan.rows, cols=plan.cols, **progress)
    return Panel(
        title=game.text("level", number=plan.level)
        if plan.level
        else game.text("free" if plan.mode == "free" else "daily.title"),
        subtitle=plan.seed if plan.mode == "daily" else f"{plan.cols}×{plan.rows}",
        stats=(first, placed),
        tools=_tools(game)[0],
        message=_message(game),
        action=_action(game),
        description=f"{board} {game.text('keys.choose')}",
        dialog=_dialog(game),
    )


def menu(game: "JigsawGame") -> tuple[Button, ...]:
    return (
        game.button("levels"),
        game.button("daily"),
        game.button("free", "endless"),
        _photo_button(game),
        game.button("restart"),
        *_tools(game)[1],
        game.button("square", "jigsaw", pressed=game.square_cut),
    )


def level_map(game: "JigsawGame") -> Dialog:
    records = game.context.saves.records(game.name)
    tiles = []
    for number, level in enumerate(levels.campaign(), 1):
        record = records.get(f"level-{number}")
        reached = number in (1, game.plan.level) or record or f"level-{number - 1}" in records
        tiles.append(
            Button(
                f"level:{number}",
                str(number),
                icon="" if reached else "lock",
                enabled=bool(reached),
                pressed=number == game.plan.level,
                note=clock(record.score)
                if record and record.score is not None
                else f"{level.cols}×{level.rows}",
                stars=record.stars if record else 0,
            )
        )
    return Dialog(game.text("levels"), sections=(Section(tuple(tiles), style="tiles"),))


def free_play(game: "JigsawGame", unfinished: list[tuple[levels.Plan, int]]) -> Dialog:
    plan = game.plan
    grids = [levels.grid_for(side, game.picture.aspect) for side in levels.SIDES]
    sizes = tuple(
        Button(
            f"free:{max(cols, rows)}",
            f"{cols}×{rows}",
            pressed=plan.mode == "free" and (cols, rows) == (plan.cols, plan.rows),
        )
        for cols, rows in grids
    )
    options = (
        game.button("turning", "turn", pressed=game.catalogue.turning),
        game.button("another", "next"),
        _photo_button(game),
    )
    waiting = tuple(
        Button(f"continue:{place}", f"{left.cols}×{left.rows}", "play", note=game.text("made", moves=moves))
        for place, (left, moves) in enumerate(unfinished)
    )
    sections = (
        Section(sizes, game.text("size")),
        Section(options, style="list"),
        Section(waiting, game.text("unfinished"), style="list"),
    )
    return Dialog(game.text("free"), sections=tuple(each for each in sections if each.buttons))


def _photo_button(game: "JigsawGame") -> Button:
    return Button(PICK_PHOTO, game.text("photo"), "photo", note=game.text("photo.note"))


def _tools(game: "JigsawGame") -> tuple[tuple[Button, ...], tuple[Button, ...]]:
    """Those that fit the toolbar, and the less needed ones, which go in the menu."""
    desk, playing, view = game.desk, game.phase == "playing", game.context.view
    undo, redo = game.history_buttons()
    tools = [game.button("hint", enabled=game.can_hint, note=str(game.hints_left))]
    if game.plan.turning:
        tools.append(game.button("turn", enabled=playing and desk.selected is not None))
    if desk.layout.paged:
        more = playing and len(desk.pages) > 1
        tools += [
            game.button("page-back", "back", enabled=more),
            game.button("page-on", "next", enabled=more),
        ]
    if len(desk.zooms) > 1:
        tools.append(game.button("zoom-in", enabled=playing and desk.layout.zoom < desk.zooms[-1]))
        tools.append(game.button("zoom-out", enabled=playing and desk.layout.zoom > 1))
    pause, tidy = game.button("pause", enabled=playing), game.button("tidy", enabled=playing)
    tools += [undo, game.button("peek", enabled=playing, pressed=desk.peeking)]
    tools += [pause, redo, tidy] if game.time_limit() else [tidy, redo, pause]
    if min(game.plan.cols, game.plan.rows) > 2:
        tools.append(game.button("edges", enabled=playing, pressed=desk.edges_only))
    room = max(MAX_TOOLS, int(view.width // _WIDE_TOOL)) if view.height >= 400 else MAX_TOOLS
    return tuple(sorted(tools[:room], key=lambda tool: _TOOL_ORDER.index(tool.command))), tuple(tools[room:])


def _action(game: "JigsawGame") -> Button | None:
    if game.picture.waiting or game.ending:
        return None
    if game.can_take_back:
        return game.button("take-back", "undo")
    return game.button("reload", "restart") if game.picture.failure else None


def _message(game: "JigsawGame") -> str:
    desk, picture = game.desk, game.picture
    if picture.waiting:
        return game.text("loading")
    if game.phase != "playing":
        return ""
    if game.can_take_back:
        return game.text("replaced")
    if game.hinted is not None:
        return game.narrator.hint(game.hinted)
    if picture.failure:
        return game.text(f"failure.{picture.failure}")
    if game.context.keyboard:
        return game.text("keys.carry" if desk.lift else "keys.choose")
    return game.narrator.lesson()


def _dialog(game: "JigsawGame") -> Dialog | None:
    if game.phase == "paused":
        return game.pause_dialog()
    return result(game) if game.ending and not game.display.celebrating else None


def _progress(game: "JigsawGame") -> dict[str, int]:
    jigsaw = game.desk.jigsaw
    return {"placed": len(jigsaw.pieces) - len(jigsaw.loose), "count": len(jigsaw.pieces)}


def result(game: "JigsawGame") -> Dialog:
    plan, best = game.plan, game.previous_best
    if game.ending == "lost":
        buttons = (game.button("levels"), Button("restart", game.text("retry"), "restart", primary=True))
        return Dialog(
            game.text("lost"),
            (game.text("lost.line", **_progress(game)),),
            (Section(buttons),),
            style="result",
        )
    if game.hints_used:
        remark = game.text("star.hints")
    elif not plan.is_brisk(game.elapsed):
        remark = game.text("star.time", time=clock(plan.brisk_seconds))
    else:
        remark = game.text("won.moves", moves=game.desk.jigsaw.moves)
    parts = [clock(game.elapsed), remark]
    if best and best.score is not None:
        beaten = int(game.elapsed) < int(best.score)
        parts.insert(1, game.text("won.record") if beaten else game.text("won.best", time=clock(best.score)))
    last = plan.level == len(levels.campaign())
    onward = "another" if plan.mode == "free" else "free" if last or plan.mode == "daily" else "next"
    buttons = (
        Button("restart", game.text("again"), "restart"),
        Button("next", game.text(onward), "next", primary=True),
    )
    title = game.text("won.campaign" if last else "won")
    return Dialog(title, (" · ".join(parts),), (Section(buttons),), game.record().stars, style="result")
