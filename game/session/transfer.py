"""Export and import, by a file or by text."""

from collections.abc import Callable

from game.context import Context
from game.cues import Download
from game.panel import COPY, PASTE_PROGRESS, Button, Dialog, Section
from game.saves.export import ImportRefusedError, export


def download(context: Context) -> None:
    _export(context, lambda text: context.cues.append(Download(f"lightplay-{context.today()}.json", text)))


def offer_text(context: Context) -> None:
    """For a browser that cannot download. The text must be ready before the tap that copies it."""
    text, commands = context.text, [""]

    def dialog() -> Dialog:
        copy = Button(commands[0] or COPY, text("transfer.copy"), "copy", bool(commands[0]), primary=True)
        paste = Button(PASTE_PROGRESS, text("transfer.paste"), "import")
        sections = (Section((copy,), text("transfer.from")), Section((paste,), text("transfer.to")))
        return Dialog(text("transfer"), sections=sections)

    context.modal = dialog
    _export(context, lambda exported: commands.insert(0, COPY + exported))


def take_in(context: Context, exported: str) -> bool:
    try:
        context.saves.merge(exported)
    except ImportRefusedError as refusal:
        context.notify(context.text(refusal.args[0]))
        return False
    context.notify(context.text("imported"), Button("shelf", context.text("shelf"), "shelf"))
    return True


def _export(context: Context, then: Callable[[str], object]) -> None:
    store = context.saves.store

    def finish() -> None:
        text, is_whole = export(store)
        if not is_whole:
            context.notify(context.text("export.partial"))
        then(text)

    context.with_saves(store.find(""), finish)
