"""Export and import, by a file or by text."""

from collections.abc import Callable, Iterator

from game.cues import Download, ImportEnded
from game.events import Import
from game.panel import COPY, PASTE_PROGRESS, PICK_PROGRESS, Button, Dialog, Section
from game.play.context import Context, Words
from game.saves.export import ExportWriter, ImportRefusedError, read_export
from game.saves.legacy import HEAVY
from game.saves.plays import DELETED, HEADS, RESTARTED
from game.saves.store import revision_of

_PART_LETTERS = 2_000_000  # written at once, so that a large import needs little memory
_MOST_COPIED = 10_000_000  # letters

Job = Iterator[tuple[str, ...]]  # for `Context.run_with_saves`


def download(context: Context) -> None:
    name = f"lightplay-{context.host.today()}.json"

    def job() -> Job:
        for part in _export(context):
            if isinstance(part, str):
                context.cues.append(Download(name, part, is_last=False))
            else:
                context.notify(Words(context).text("exporting"), holds=lambda: context.is_exporting)
                yield part
        context.cues.append(Download(name, ""))
        context.is_exporting = False

    if not context.is_exporting:
        context.is_exporting = True
        context.run_with_saves(job())


def copy_button(context: Context, label: str) -> Callable[[], Button]:
    """The text must be ready before the tap that copies it, so the button waits for that."""
    command = ""

    def job() -> Job:
        nonlocal command, label
        text = COPY
        for part in _export(context):
            if not isinstance(part, str):
                yield part
            elif len(text := text + part) > _MOST_COPIED:
                label = "transfer.long"
                return
        command = text

    context.run_with_saves(job())
    return lambda: Button(command or COPY, Words(context).text(label), "copy", bool(command), primary=True)


def offer_ways(context: Context) -> None:
    words, copy = Words(context), copy_button(context, "transfer.copy")

    def dialog() -> Dialog:
        text, to_file = words.text, words.button("export")
        # An app's own browser seldom downloads.
        out = (
            (copy(), to_file)
            if context.view.is_in_app
            else (to_file._replace(primary=True), copy()._replace(primary=False))
        )
        back = (
            Button(PICK_PROGRESS, text("import"), "import"),
            Button(PASTE_PROGRESS, text("transfer.paste"), "copy"),
        )
        sections = Section(out, text("transfer.from")), Section(back, text("transfer.to"))
        return Dialog(text("transfer"), sections=sections)

    context.open_dialog(dialog)


def _export(context: Context) -> Iterator[str | tuple[str, ...]]:
    """The parts of the text. Before a part that the host must first read, it gives that entry's key."""
    context.saves.erase_expired()
    storage, writer, keys = context.host.storage, ExportWriter(), sorted(context.host.storage.keys())
    # All but the photos at one moment, since the game goes on meanwhile.
    at_hand = {
        key: text for key in keys if not key.startswith(HEAVY) and (text := storage.get(key)) is not None
    }
    yield writer.start + "".join(writer.entry(key, text) for key, text in at_hand.items())
    is_whole = True
    for key in (key for key in keys if key not in at_hand):
        yield (key,)
        if (text := storage.get(key)) is not None:
            yield writer.entry(key, text)
        elif key in storage.keys():  # noqa: SIM118 - a Storage is no dict
            is_whole = False
    yield writer.end()
    if not is_whole:
        context.notify(Words(context).text("export.partial"))


def take_in(context: Context, given: Import, then: Callable[[], None]) -> None:
    """Adds the entries that are missing here, and replaces none. If they do not fit, none of them stays."""
    words, context.modal = Words(context), None

    def job() -> Job:
        try:
            for pause in _import(context, given):
                context.notify(words.text("importing"))
                yield pause
        except ImportRefusedError as refusal:
            context.notify(words.text(refusal.args[0]))
        else:
            then()
            context.notify(words.text("imported"), words.button("shelf"))
        context.cues.append(ImportEnded())

    context.run_with_saves(job())


def _import(context: Context, given: Import) -> Job:
    storage, saves = context.host.storage, context.saves
    keys, read = yield from read_export(given, context.element.page)
    # A play's head goes in after all that it needs, should the tab be closed meanwhile.
    missing = sorted(set(keys).difference(storage.keys()), key=lambda key: (key.startswith(HEADS), key))
    waiting, known = missing[::-1], ({saved.id for saved in saves.plays.each()}, set(saves.store.find("")))
    while not (context.storage_failure and context.storage_failure.full):
        if not waiting:
            saves.plays.erase_outgrown()
            return
        letters = 0
        while waiting and letters < _PART_LETTERS:
            storage.put(key := waiting.pop(), text := read(key))
            letters += len(text)
        saves.reread()
        _review_marks(context, *known)
        yield ()
    for key in missing[: len(missing) - len(waiting)]:
        storage.delete(key)
    saves.reread()
    raise ImportRefusedError("import.full")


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
