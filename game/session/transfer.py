"""Export and import, by a file or by text."""

from collections.abc import Callable

from game.cues import Download, ImportEnded
from game.events import Import
from game.panel import COPY, PASTE_PROGRESS, Button, Dialog, Section
from game.play.context import Context, Words
from game.saves.export import ImportRefusedError, export, read_export
from game.saves.plays import DELETED, HEADS, RESTARTED
from game.saves.store import revision_of

_PART_LETTERS = 2_000_000  # written at once, so that a large import needs little memory


def download(context: Context) -> None:
    name = f"lightplay-{context.host.today()}.json"
    _export(context, lambda text: context.cues.append(Download(name, text)))


def copy_button(context: Context, label: str) -> Callable[[], Button]:
    """The text must be ready before the tap that copies it, so the button waits for that."""
    commands = [""]
    _export(context, lambda exported: commands.insert(0, COPY + exported))
    return lambda: Button(
        commands[0] or COPY, Words(context).text(label), "copy", bool(commands[0]), primary=True
    )


def offer_text(context: Context) -> None:
    """For a browser that cannot download."""
    text, copy = Words(context).text, copy_button(context, "transfer.copy")

    def dialog() -> Dialog:
        paste = Button(PASTE_PROGRESS, text("transfer.paste"), "import")
        sections = (Section((copy(),), text("transfer.from")), Section((paste,), text("transfer.to")))
        return Dialog(text("transfer"), sections=sections)

    context.open_dialog(dialog)


def _export(context: Context, then: Callable[[str], object]) -> None:
    def finish() -> None:
        text, is_whole = export(context.host.storage)
        if not is_whole:
            context.notify(Words(context).text("export.partial"))
        then(text)

    context.with_saves(list(context.host.storage.keys()), finish)


def take_in(context: Context, given: Import, then: Callable[[], None]) -> None:
    """Adds the entries that are missing here, and replaces none. If they do not fit, none of them stays."""
    words, storage, saves, context.modal = Words(context), context.host.storage, context.saves, None

    def end(message: str, action: Button | None = None) -> None:
        context.cues.append(ImportEnded())
        context.notify(words.text(message), action)

    try:
        keys, read = read_export(given, context.element.page)
    except ImportRefusedError as refusal:
        return end(refusal.args[0])
    # A play's head goes in after all that it needs, should the tab be closed meanwhile.
    missing = sorted(set(keys).difference(storage.keys()), key=lambda key: (key.startswith(HEADS), key))
    waiting, known = missing[::-1], ({saved.id for saved in saves.plays.each()}, set(saves.store.find("")))

    def write_part() -> None:
        if context.storage_failure and context.storage_failure.full:
            for key in missing[: len(missing) - len(waiting)]:
                storage.delete(key)
            saves.reread()
            return end("import.full")
        if not waiting:
            saves.plays.erase_outgrown()
            then()
            return end("imported", words.button("shelf"))
        letters = 0
        while waiting and letters < _PART_LETTERS:
            storage.put(key := waiting.pop(), text := read(key))
            letters += len(text)
        saves.reread()
        _review_marks(context, *known)
        context.notify(words.text("importing"))
        return context.after_writes(write_part)

    return write_part()


def _review_marks(context: Context, known_plays: set[str], known_keys: set[str]) -> None:
    """A file deletes no play that is here. One that comes deleted has its week from now."""
    plays = context.saves.plays
    heads = {revision_of(saved.key): saved for saved in plays.each()}
    for mark in (DELETED, RESTARTED):
        for revision, key in plays.marked(mark).items():
            if key not in known_keys and (saved := heads.get(revision)):
                plays.store.remove([key])
                if saved.id not in known_plays:
                    plays.mark(saved.key, mark)
