"""The shelf: every unfinished play and draft, to resume or to delete."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game import dates
from game.context import Context
from game.cues import Thumbnail
from game.events import PictureFailed, PictureLoaded
from game.game import Game
from game.panel import Button, Dialog, Section
from game.registry import GAMES
from game.saves.plays import CARRIED, DELETED, RESTARTED, SavedPlay
from game.scene import Scene

PAGE = 12  # plays; only these are replayed and drawn
_SIDE = 150  # CSS px of a picture
_HEADINGS = ("", RESTARTED, DELETED)


class Slot(NamedTuple):
    label: str
    saved: SavedPlay | None  # None if not even its head can be read
    heading: str


class Card(NamedTuple):
    title: str
    progress: str
    opens: bool


def new_game(owner: str, context: Context) -> Game[Any, Any]:
    name, _, is_draft = owner.partition(".")
    about = GAMES[name]
    return about.new_editor(context) if is_draft and about.new_editor else about.new_game(context)


class Shelf:
    """It lasts from being opened until it is closed, and nothing on it changes place meanwhile."""

    def __init__(self, context: Context, scene: Scene, is_full: bool) -> None:
        self._context, self._scene, self._is_full = context, scene, is_full
        self._plays = context.saves.plays
        scene.save()
        self._list()

    def _list(self) -> None:
        plays, marks = self._plays, self._plays.marks()
        plays.sweep()
        self._context.saves.pictures.sweep()
        heads = {saved.key: saved for saved in plays.each()}
        slots: dict[str, Slot] = {}
        for key in plays.head_keys():
            saved, label = heads.get(key), plays.label_of(key)
            mine = marks.get(label, set())
            if CARRIED not in mine and label not in slots and (saved is None or saved.is_listed):
                slots[label] = Slot(label, saved, DELETED if DELETED in mine else RESTARTED if mine else "")
        self._slots = sorted(slots.values(), key=lambda slot: _HEADINGS.index(slot.heading))
        self._deleted = {slot.label for slot in self._slots if slot.heading == DELETED}
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._cards: dict[str, Card] | None = None
        self._awaiting: dict[int, tuple[str, Game[Any, Any]]] = {}
        self._work: Iterator[None] | None = self._make_cards()

    @property
    def _shown(self) -> list[Slot]:
        return self._slots[self._page * PAGE : (self._page + 1) * PAGE]

    # Input

    def on_command(self, text: str) -> bool:
        """What follows `shelf:`. Whether the shelf stays open."""
        action, _, argument = text.partition(":")
        slot = next((slot for slot in self._slots if slot.label == argument), None)
        if action == "page" and argument in map(str, range(self._page_count)):
            self._turn_to(int(argument))
        elif action == "empty":
            self._plays.erase_marked(DELETED)
            self._plays.erase_marked(CARRIED)
            self._list()
        elif action == "bin" and slot:
            self._toggle_deleted(slot)
        elif action == "resume" and slot and slot.saved:
            return not self._resume(slot.saved)
        return True

    def _is_in_play(self, label: str) -> bool:
        scene = self._scene
        return isinstance(scene, Game) and scene.saved is not None and scene.saved.label == label

    def _toggle_deleted(self, slot: Slot) -> None:
        self._deleted ^= {slot.label}
        if slot.label not in self._deleted:
            self._plays.unmark(slot.label, DELETED)
            return
        self._plays.mark(slot.label, DELETED)
        self._context.announce(self._context.text("shelf.deleted"))
        if isinstance(self._scene, Game) and self._is_in_play(slot.label):
            self._scene.on_deleted()

    def _resume(self, saved: SavedPlay) -> bool:
        if self._is_in_play(saved.label):
            return True
        if saved.key not in self._plays.head_keys():  # another tab has moved in it
            saved = next((each for each in self._plays.each(saved.owner) if each.id == saved.id), saved)
        try:
            game = new_game(saved.owner, self._context)
            game.take_from_shelf(saved)
        except Exception:
            self._list()
            return False
        self._plays.unmark(saved.label, DELETED)
        self._scene.successor = game
        return True

    # Pictures

    def work(self) -> bool:
        """One step of making the cards, and whether more are to come."""
        if self._work and next(self._work, False) is False:
            self._work = None
        return self._work is not None

    def _make_cards(self) -> Iterator[None]:
        context, cards, games = self._context, {}, {}
        for label, saved, _ in self._shown:
            cards[label] = Card(context.text("shelf.unreadable"), context.text("shelf.kept"), False)
            try:
                if saved:
                    game = new_game(saved.owner, context)
                    game.replay(saved)
                    cards[label], games[label] = Card(*game.summary(), True), game
            except Exception:  # it stays on the shelf as it is
                pass
            yield
        self._cards = cards
        for label, game in games.items():
            yield
            if source := game.picture_source():
                ticket = context.load_picture(source, 2 * self._side, in_play=False)
                self._awaiting[ticket] = label, game
            else:
                self._draw(label, game, None)

    def on_picture(self, answer: PictureLoaded | PictureFailed) -> None:
        if waiting := self._awaiting.pop(answer.ticket, None):
            self._draw(*waiting, answer if isinstance(answer, PictureLoaded) else None)

    @property
    def _side(self) -> int:
        return round(_SIDE * min(2, self._context.view.ratio))

    def _draw(self, label: str, game: Game[Any, Any], picture: PictureLoaded | None) -> None:
        if small := game.draw_small(self._side, picture.surface if picture else None):
            self._context.cues.append(Thumbnail(label, small))

    # Words

    @property
    def _page_count(self) -> int:
        return -(-len(self._slots) // PAGE)

    def dialog(self) -> Dialog:
        text, cards = self._context.text, self._cards
        lines = (text("shelf.full"),) if self._is_full else ()
        if not self._slots or cards is None:
            return Dialog(text("shelf"), (*lines, text("shelf.loading" if self._slots else "shelf.none")))
        sections = []
        for heading in _HEADINGS:
            slots = [slot for slot in self._shown if slot.heading == heading]
            if buttons := tuple(
                button for slot in slots for button in self._buttons(slot, cards[slot.label])
            ):
                sections.append(Section(buttons, heading and text(f"shelf.{heading}.heading"), "shelf"))
        if self._page_count > 1:
            sections.append(self._pager())
        if self._deleted or self._is_full:
            label = text("shelf.empty", count=len(self._deleted))
            empty = Button("shelf:empty", label, "erase", enabled=bool(self._deleted), primary=self._is_full)
            sections.insert(0 if self._is_full else len(sections), Section((empty,)))
        return Dialog(text("shelf"), lines, tuple(sections))

    def _buttons(self, slot: Slot, card: Card) -> tuple[Button, Button]:
        text, is_deleted = self._context.text, slot.label in self._deleted
        when = text("shelf.deleted") if is_deleted else self._date(slot.saved.date) if slot.saved else ""
        return (
            Button(
                f"shelf:resume:{slot.label}",
                card.title,
                slot.label,
                enabled=card.opens and not is_deleted,
                pressed=self._is_in_play(slot.label) or None,
                note=f"{card.progress}\n{when}",
            ),
            Button(
                f"shelf:bin:{slot.label}",
                text("shelf.put_back" if is_deleted else "shelf.delete", title=card.title),
                "undo" if is_deleted else "erase",
            ),
        )

    def _date(self, date: str) -> str:
        text, today = self._context.text, self._context.today()
        days_ago = dates.day_number(today) - dates.day_number(date)
        if days_ago in (0, 1):
            return text("yesterday" if days_ago else "today")
        year, month, day = dates.parts(date)
        name = text("months").split()[month - 1][:3]
        return text("date" if year == dates.parts(today)[0] else "date.year", year=year, name=name, day=day)

    def _pager(self) -> Section:
        text, page, count = self._context.text, self._page, self._page_count
        buttons = (
            Button(f"shelf:page:{page - 1}", text("shelf.newer"), "back", enabled=page > 0),
            Button("", f"{page + 1} / {count}"),
            Button(f"shelf:page:{page + 1}", text("shelf.older"), "next", enabled=page + 1 < count),
        )
        return Section(buttons, style="pager")
