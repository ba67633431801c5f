"""Jigsaw's panel and menu."""

from math import ceil

from game.jigsaw.table.workspace import Workspace
from game.jigsaw.texts import clock
from game.jigsaw.ui import settings
from game.jigsaw.ui.narration import Narrator
from game.jigsaw.ui.status import Status
from game.jigsaw.ui.toolbar import in_menu, offer_tools
from game.panel import COLLECTION, FULLSCREEN, Button, Labels, Panel, Stat

URGENT_SECONDS = 10
_CRAMPED_CELL = 36  # px; with smaller cells the first few moves come with an offer of full screen


def panel(
    labels: Labels, titles: tuple[str, str], status: Status, workspace: Workspace, narrator: Narrator
) -> Panel:
    puzzle, left, text = status.play.puzzle, status.play.seconds_left, labels.text
    counts = {"placed": workspace.jigsaw.placed, "count": len(workspace.jigsaw.pieces)}
    if left is not None:
        first = Stat(text("time"), clock(ceil(left)), urgent=left <= URGENT_SECONDS and status.phase != "won")
    elif settings.is_on(status.context, "clock"):
        first = Stat(text("time"), clock(status.play.elapsed))
    else:
        first = Stat(text("moves"), str(workspace.jigsaw.moves))
    board = text("say.board", rows=puzzle.rows, cols=puzzle.cols, **counts)
    message, action = _line(labels, status, workspace, narrator)
    return Panel(
        *titles,
        stats=(first, Stat(text("placed"), "{placed}/{count}".format(**counts))),
        tools=offer_tools(labels, status, workspace).shown,
        message=message,
        action=action,
        description=f"{board} {text('keys.choose')}",
    )


def menu(labels: Labels, status: Status, workspace: Workspace) -> tuple[Button, ...]:
    """A photo over the page knows no other picture, so its levels and its daily would not be the site's."""
    context = status.context
    entries = [labels.button("gallery", "jigsaw", primary=True), *in_menu(labels, status, workspace)]
    if status.play.is_touched:
        entries.append(labels.button("restart"))
    if not context.element.is_photo:
        entries += labels.button("levels"), Button("calendar", labels.text("daily"), "daily")
    if context.view.in_page and not context.view.lacks_games_page:
        entries.append(Button(COLLECTION, labels.text("collection"), "gallery"))
    return tuple(entries)


def _line(
    labels: Labels, status: Status, workspace: Workspace, narrator: Narrator
) -> tuple[str, Button | None]:
    """The message, and the button beside it."""
    text, failure = labels.text, status.picture.failure
    if status.picture.waiting:
        return text("loading"), None
    if status.phase in ("won", "lost"):
        return "", None
    action = labels.button("reload", "restart") if failure not in ("", "gone") else None
    if status.phase != "playing":
        return "", action
    if status.hints.recent is not None:
        return text("hint.costs", hint=narrator.hint(status.hints.recent)), action
    if line := _sorting_line(labels, status, workspace, narrator):
        return line
    if failure:
        return text(f"failure.{failure}"), action
    if status.context.keyboard:
        return text("keys.carry" if workspace.lift else "keys.choose"), action
    is_cramped = workspace.tray.way and workspace.viewport.home.cell < _CRAMPED_CELL
    if is_cramped and status.context.view.shares_page and not action and workspace.jigsaw.moves < 3:
        return text("invitation"), Button(FULLSCREEN, text("invitation.go"), "fullscreen")
    play = status.play
    return narrator.lesson(play.puzzle.turning, play.time_limit is not None and not play.started), action


def _sorting_line(
    labels: Labels, status: Status, workspace: Workspace, narrator: Narrator
) -> tuple[str, Button | None] | None:
    if workspace.has_several and not workspace.lift:
        table = workspace.table
        can_go = any(piece in table.at and table.is_alone(piece) for piece in workspace.chosen)
        put_back = Button("tidy", labels.text("put-back"), "tidy") if can_go else None
        return labels.text("gathered", count=len(workspace.chosen)), put_back
    if workspace.is_selecting:
        return labels.text("select.keys" if status.context.keyboard else "select.how"), None
    if line := narrator.filter_line():
        return line, labels.button("unfilter", "close")
    return None
