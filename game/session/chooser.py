"""The chooser: the games, today's puzzles and the game to continue."""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from pygame import Surface

from game import registry
from game.cues import Thumbnail
from game.paint.theme import Theme
from game.panel import COLLECTION, Button, Dialog, Panel, Section
from game.play import daily
from game.play.autosave import restore
from game.play.context import Context, Words
from game.play.screen import Screen
from game.registry import GAMES
from game.saves.plays import SavedPlay
from game.session.install import offer_to_bring
from game.session.returning import bookmark_for
from game.words.texts import translate

_SIDE = 64  # CSS px of a small picture


class Chooser(Screen):
    """It shows at once. The small pictures need the games' code, and follow."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._was_hidden = False
        self._unreadable: set[str] = set()  # the keys of such plays, which only the shelf lists
        self._read()

    def _read(self) -> None:
        saves = self.context.saves
        self._today, self._lang, self._summary = self.context.host.today(), self.context.view.lang, ""
        self._records = {name: saves.records(name) for name, about in GAMES.items() if about.daily}
        self._unfinished, self._to_bring = self._newest_unfinished(), offer_to_bring(self)
        self._has_shelf = saves.plays.has_listed()
        self.job = self._draw_pictures(round(_SIDE * min(2, self.context.view.ratio)))

    def _newest_unfinished(self) -> SavedPlay | None:
        plays = self.context.saves.plays.unfinished(GAMES)
        return next((saved for saved in plays if saved.key not in self._unreadable), None)

    def on_new_saves(self) -> None:
        records = {name: self.context.saves.records(name).best for name in self._records}
        shown = {name: each.best for name, each in self._records.items()}
        stored = self._newest_unfinished(), records, self.context.saves.plays.has_listed()
        if stored != (self._unfinished, shown, self._has_shelf):
            self._read()

    def on_command(self, name: str, argument: str) -> bool:
        if name == "continue" and self._unfinished:
            self.context.go_to(bookmark_for(self.context, self._unfinished))
        return self.context.destination is not None

    def update(self) -> float | None:
        """A dialog may have changed the saves, and a host lets go of the pictures under it."""
        context = self.context
        is_outdated = (self._today, self._lang) != (context.host.today(), context.view.lang)
        if not context.modal and (self._was_hidden or is_outdated):
            self._read()
        self._was_hidden = context.modal is not None
        return context.host.day_left() + 1

    def panel(self) -> Panel:
        view = self.context.view
        lang, has_wall = view.lang, view.in_page and view.fills_page and not self.context.element.is_visit
        cards = tuple(
            Button(
                COLLECTION if about.takes_photos and has_wall else f"play:{name}",
                translate(about.title, lang),
                name,
                note=translate(about.pitch, lang),
            )
            for name, about in GAMES.items()
        )
        modes = (
            Button(f"play:{name}:{command}", translate(label, lang), command)
            for name, about in GAMES.items()
            for command, label in about.modes
        )
        sections = (
            *self._to_bring,
            Section(cards, style="cards"),
            Section(tuple(self._picks()), style="picks"),
            Section((*modes, self.button("shelf")) if self._has_shelf else tuple(modes)),
        )
        return Panel(self.text("lightplay"), dialog=Dialog(self.text("choose"), (), sections, style="cover"))

    def _picks(self) -> Iterator[Button]:
        if self._unfinished:
            yield Button("continue", self.text("continue"), "unfinished", note=self._summary)
        for name, about in GAMES.items():
            if about.daily:
                records, label = self._records[name], translate(about.daily, self.context.view.lang)
                is_won = self._today in map(daily.day_of, records.best)
                streak = daily.streak_text(self, daily.streak(self._today, records))
                note = f"{self.text('daily.done')} · {streak}" if is_won else streak
                yield Button(f"play:{name}:daily", label, f"today-{name}", note=note)

    def _draw_pictures(self, side: int) -> Iterator[None]:
        context = self.context

        def show(name: str, picture: str, draw: Callable[[int, Theme, Surface | None], Surface]) -> None:
            def cue(loaded: Surface | None) -> None:
                context.cues.append(Thumbnail(name, draw(side, context.theme, loaded)))

            context.picture_loader.load_if_possible(picture, 4 * side, cue)

        while saved := self._unfinished:
            game = registry.load(saved.screen)
            rules = game.rules
            try:
                play, words = restore(context, rules, saved).play, Words(context, rules.texts)
            except Exception:
                self._unreadable.add(saved.key)
                self._unfinished = self._newest_unfinished()
                continue
            self._summary = f"{rules.titles(words, play.puzzle)[0]} · {rules.progress(words, play)}"
            if game.draw_thumbnail:
                draw = partial(game.draw_thumbnail, play.puzzle, play.state)
                show("unfinished", rules.picture(play.puzzle), draw)
            break
        for name in self._records:
            yield
            game = registry.load(name)
            choice = game.rules.daily(context, self._today)
            puzzle = (yield from choice) if isinstance(choice, Generator) else choice
            if game.draw_teaser:
                show(f"today-{name}", game.rules.picture(puzzle), partial(game.draw_teaser, puzzle))
