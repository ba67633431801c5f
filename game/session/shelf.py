"""The shelf: every unfinished play and draft, to resume or to delete."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from pygame import Surface

from game import registry
from game.cues import Thumbnail
from game.panel import Button, Dialog, Section, pager
from game.play.autosave import restore
from game.play.context import Context, Modal, Words
from game.play.game import Game
from game.play.play import Play
from game.play.rules import Rules
from game.saves.bookmarks import Bookmark
from game.saves.plays import DELETED, HEADS, RESTARTED, SavedPlay
from game.saves.store import name_of, revision_of
from game.session.returning import bookmark_for
from game.system import dates
from game.words.texts import translate

PAGE = 12  # plays; only these are replayed and drawn
_SIDE = 150  # CSS px of a picture
_HEADINGS = ("", RESTARTED, DELETED)


class Slot(NamedTuple):
    key: str
    saved: SavedPlay | None  # None if not even its head can be read
    heading: str


def _summary(
    words: Words, screen: str, rules: Rules[Any, Any, Any], play: Play[Any, Any, Any]
) -> tuple[str, str]:
    """A card's title, and the lines under it."""
    game = translate(registry.GAMES[screen.partition(".")[0]].title, words.context.view.lang)
    title = " · ".join(dict.fromkeys(filter(None, (game, *rules.titles(words, play.puzzle)))))
    lines = [rules.progress(words, play)]
    if play.rival:
        lines.insert(0, words.text("shelf.rival", name=play.rival.name or words.text("shelf.friend")))
    return title, "\n".join(lines)


class Shelf(Modal):
    """It lasts from being opened until it is closed, and what the reader does on it moves no card."""

    outlasts_screen = True

    def __init__(self, context: Context, on_show: Callable[[], Bookmark]) -> None:
        super().__init__(self._dialog)
        self._context, self._on_show, self._plays = context, on_show, context.saves.plays
        self._text = Words(context).text
        self._is_full = bool(context.storage_failure and context.storage_failure.full)
        self._summaries: dict[str, tuple[str, str]] = {}  # of the plays that have been read, and open
        self._list()

    def _stored_slots(self) -> list[Slot]:
        plays = self._plays
        heads = {saved.key: saved for saved in plays.each()}
        headings = {revision: mark for mark in _HEADINGS[1:] for revision in plays.marked(mark)}
        keys = (key for key in plays.store.find(HEADS) if key not in heads or heads[key].is_listed)
        slots = (Slot(key, heads.get(key), headings.get(revision_of(key), "")) for key in keys)
        return sorted(slots, key=lambda slot: _HEADINGS.index(slot.heading))

    def on_new_saves(self) -> None:
        stored = {slot.key: slot.heading == DELETED for slot in self._stored_slots()}
        if stored != {slot.key: slot.key in self._deleted for slot in self._slots}:
            self._list()

    def _list(self) -> None:
        self._context.saves.erase_expired()
        self._slots = self._stored_slots()
        self._deleted = {slot.key for slot in self._slots if slot.heading == DELETED}
        self._is_asking = False
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page, self._shown = page, self._slots[page * PAGE : (page + 1) * PAGE]
        self._is_read = False
        self.job = self._read_page()

    def on_command(self, name: str, argument: str) -> bool:
        action, _, subject = argument.partition(":")
        slot = next((slot for slot in self._slots if revision_of(slot.key) == subject), None)
        if name != "shelf":
            return False
        if action == "page" and subject in map(str, range(self._page_count)):
            self._turn_to(int(subject))
        elif action == "erase" and self._is_asking:
            self._context.saves.erase_for_good(self._deleted)
            self._context.must_look_again = True
            self._list()
        elif action == "bin" and slot:
            self._toggle_deleted(slot)
        elif action == "resume" and slot and slot.saved:
            self._resume(slot.saved)
        elif (was_asking := self._is_asking) or action == "empty":
            self._is_asking = not was_asking and bool(self._deleted)
            self._turn_to(self._page)  # a host lets go of the pictures when the dialog changes
        return True

    def _toggle_deleted(self, slot: Slot) -> None:
        """The game in hand leaves the board, and comes back to it."""
        self._deleted ^= {slot.key}
        is_deleted = slot.key in self._deleted
        (self._plays.mark if is_deleted else self._plays.unmark)(slot.key, DELETED)
        if is_deleted:
            self._context.announce(self._text("shelf.deleted"))
        self._context.must_look_again = True

    def _resume(self, saved: SavedPlay) -> None:
        self._context.modal, here = None, self._on_show()
        # Two tabs or an import can leave two heads on one play. A bookmark leads to the newer.
        is_older = saved.key in self._plays.store.find(name_of(saved.key) + "#")[1:]
        if is_older:
            with suppress(Exception):  # its card says that it cannot be opened
                restore(self._context, registry.load(saved.screen).rules, saved).write()
        if is_older or saved.id != here.play:
            for mark in (RESTARTED, DELETED):
                self._plays.unmark(saved.key, mark)
            is_draft = saved.screen not in registry.GAMES
            back = here.back if here.screen == saved.screen else here._replace(back=None)
            self._context.go_to(bookmark_for(self._context, saved)._replace(back=back if is_draft else None))

    # Cards

    def _read_page(self) -> Iterator[None]:
        context, summaries, plays = self._context, self._summaries, {}
        for key, saved, _ in self._shown:
            with suppress(Exception):  # it stays on the shelf as it is
                if saved:
                    game = registry.load(saved.screen)
                    rules = game.rules
                    play, words = restore(context, rules, saved).play, Words(context, rules.texts)
                    summaries[key], plays[key] = _summary(words, saved.screen, rules, play), (game, play)
            yield
        self._is_read = True
        side = round(_SIDE * min(2, context.view.ratio))
        for key, (game, play) in plays.items():
            yield
            draw = partial(self._draw, revision_of(key), game, play, side)
            context.picture_loader.load_if_possible(game.rules.picture(play.puzzle), 2 * side, draw)

    def _draw(
        self,
        name: str,
        game: Game[Any, Any, Any],
        play: Play[Any, Any, Any],
        side: int,
        picture: Surface | None,
    ) -> None:
        if self._context.modal is self and game.draw_thumbnail:
            small = game.draw_thumbnail(play.puzzle, play.state, side, self._context.theme, picture)
            self._context.cues.append(Thumbnail(name, small))

    @property
    def _page_count(self) -> int:
        return -(-len(self._slots) // PAGE)

    def _dialog(self) -> Dialog:
        text, page, count = self._text, self._page, len(self._deleted)
        if self._is_asking:
            answers = (
                Button("shelf", text("shelf.keep"), primary=True),
                Button("shelf:erase", text("shelf.erase"), "erase"),
            )
            return Dialog(text("shelf"), (text("shelf.sure", count=count),), (Section(answers),))
        lines = (text("shelf.full"),) if self._is_full else ()
        if not self._slots or not self._is_read:
            return Dialog(text("shelf"), (*lines, text("shelf.loading" if self._slots else "shelf.none")))
        sections, on_show = [], self._on_show().play
        for heading in _HEADINGS:
            slots = [slot for slot in self._shown if slot.heading == heading]
            if buttons := tuple(button for slot in slots for button in self._buttons(slot, on_show)):
                sections.append(Section(buttons, heading and text(f"shelf.{heading}.heading"), "shelf"))
        if self._page_count > 1:
            newer = Button(f"shelf:page:{page - 1}", text("shelf.newer"), enabled=page > 0)
            older = Button(f"shelf:page:{page + 1}", text("shelf.older"), enabled=page + 1 < self._page_count)
            sections.append(pager(newer, f"{page + 1} / {self._page_count}", older))
        # It has its room from the start, since the dialog would jump if it came with the first deletion.
        empty = Button(
            "shelf:empty", text("shelf.empty", count=count), "erase", count > 0, primary=self._is_full
        ).if_useful()
        sections.insert(0 if self._is_full else len(sections), Section((empty,)))
        return Dialog(text("shelf"), lines, tuple(sections))

    def _buttons(self, slot: Slot, on_show: str | None) -> tuple[Button, Button]:
        text, name, is_deleted = self._text, revision_of(slot.key), slot.key in self._deleted
        summary = self._summaries.get(slot.key)
        title, progress = summary or (text("shelf.unreadable"), text("shelf.kept"))
        when = text("shelf.deleted") if is_deleted else self._date(slot.saved.date) if slot.saved else ""
        is_on_show = bool(slot.saved and slot.saved.id == on_show) or None
        opens, note = bool(summary) and not is_deleted, f"{progress}\n{when}"
        label = text("shelf.put_back" if is_deleted else "shelf.delete", title=title)
        return (
            Button(f"shelf:resume:{name}", title, name, opens, is_on_show, note=note),
            Button(f"shelf:bin:{name}", label, "undo" if is_deleted else "erase"),
        )

    def _date(self, date: str) -> str:
        text, today = self._text, self._context.host.today()
        days_ago = dates.day_number(today) - dates.day_number(date)
        if days_ago in (0, 1):
            return text("yesterday" if days_ago else "today")
        return Words(self._context).date(date)
