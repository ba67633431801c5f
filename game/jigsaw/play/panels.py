"""Jigsaw's panel and menu."""

from math import ceil

from game.jigsaw.levels import Plan
from game.jigsaw.play.narration import Narrator
from game.jigsaw.play.standing import Standing
from game.jigsaw.play.toolbar import offer_tools
from game.jigsaw.play.workspace import Workspace
from game.jigsaw.rules import Jigsaw
from game.panel import PICK_PHOTO, Button, Labels, Panel, Stat

URGENT_SECONDS = 10


def clock(seconds: float) -> str:
    """Whole seconds gone. Time left is rounded up first, so that the two add up to the limit."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def progress(jigsaw: Jigsaw) -> dict[str, int]:
    return {"placed": len(jigsaw.pieces) - len(jigsaw.loose), "count": len(jigsaw.pieces)}


def titles(labels: Labels, plan: Plan) -> tuple[str, str]:
    name = "daily.title" if plan.mode == "daily" else "jigsaw" if plan.size else plan.mode
    title = labels.text(name, number=plan.level)
    return title, plan.seed if plan.mode == "daily" else f"{plan.cols}×{plan.rows}"


def panel(labels: Labels, standing: Standing, workspace: Workspace, narrator: Narrator) -> Panel:
    plan, left, text, counts = standing.plan, standing.seconds_left, labels.text, progress(workspace.jigsaw)
    if workspace.layout.paged:
        first = Stat(text("page"), f"{workspace.page_number}/{len(workspace.pages)}")
    elif left is None:
        first = Stat(text("moves"), str(workspace.jigsaw.moves))
    else:
        first = Stat(
            text("time"), clock(ceil(left)), urgent=left <= URGENT_SECONDS and standing.phase != "won"
        )
    board = text("say.board", rows=plan.rows, cols=plan.cols, **counts)
    return Panel(
        *titles(labels, plan),
        stats=(first, Stat(text("placed"), "{placed}/{count}".format(**counts))),
        tools=offer_tools(labels, standing, workspace)[0],
        message=_message(labels, standing, workspace, narrator),
        action=_action(labels, standing),
        description=f"{board} {text('keys.choose')}",
    )


def menu(labels: Labels, standing: Standing, workspace: Workspace, square_cut: bool) -> tuple[Button, ...]:
    return (
        labels.button("levels"),
        labels.button("daily"),
        labels.button("calendar"),
        labels.button("free", "endless"),
        photo_button(labels),
        labels.button("restart"),
        *offer_tools(labels, standing, workspace)[1],
        labels.button("square", "jigsaw", pressed=square_cut),
    )


def photo_button(labels: Labels) -> Button:
    return Button(PICK_PHOTO, labels.text("photo"), "photo", note=labels.text("photo.note"))


def _action(labels: Labels, standing: Standing) -> Button | None:
    if standing.awaits_picture or standing.phase in ("won", "lost"):
        return None
    if standing.can_take_back:
        return labels.button("take-back", "undo")
    return (
        labels.button("reload", "restart")
        if standing.picture_failure not in ("", "gone")
        else standing.todays_offer
    )


def _message(labels: Labels, standing: Standing, workspace: Workspace, narrator: Narrator) -> str:
    if standing.awaits_picture:
        return labels.text("loading")
    if standing.phase != "playing":
        return ""
    if standing.can_take_back:
        return labels.text("replaced")
    if standing.hinted is not None:
        return labels.text("hint.costs", hint=narrator.hint(standing.hinted))
    if standing.picture_failure:
        return labels.text(f"failure.{standing.picture_failure}")
    if standing.keyboard:
        return labels.text("keys.carry" if workspace.lift else "keys.choose")
    return narrator.lesson(standing.clock_waits)
