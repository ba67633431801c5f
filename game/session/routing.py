"""One element on one canvas: routes events to its screen and gathers each frame."""

from typing import Any

from game import events, registry
from game.cues import KeepStorage, LoadAlbum
from game.element.attributes import Options
from game.events import Event, Input, Key, Pointer, View
from game.host import NEXT_FRAME, Frame, Host
from game.paint.surfaces import layer
from game.panel import Button, Panel
from game.pictures import names
from game.pictures.picture import read_picture
from game.pictures.urls import is_on_site
from game.play.context import Context, Modal
from game.play.controller import Controller
from game.play.presenter import Presenter
from game.play.screen import Screen
from game.play.social import Social
from game.saves.bookmarks import BOOKMARKS, CHOOSER, Bookmark
from game.saves.plays import HEADS
from game.session import install, transfer
from game.session.awaiting_album import AwaitingAlbum
from game.session.chooser import Chooser
from game.session.menu import corner_buttons, on_menu_command
from game.session.pointers import Pointers
from game.session.returning import place_in, where_to_return
from game.session.shelf import Shelf
from game.session.visit import follow_link
from game.system.time_and_chance import REAL, TimeAndChance

# Half a display frame, so that input and animation go on during a long job.
_WORK_SECONDS = 0.008
_EXPORTS = {"export": transfer.download, "transfer": transfer.offer_ways, "install": install.show_steps}
_BLANK_STATE: dict[str, object] = {
    "game": None,
    "level": None,
    "moves": 0,
    "phase": "playing",
    "busy": False,
    "board": None,
    "rival": None,
    "rivals": [],
}


class Session:
    def __init__(
        self, host: Host, options: Options, view: View, time_and_chance: TimeAndChance = REAL
    ) -> None:
        self.context = context = Context(host, options, view, time_and_chance)
        self.screen: Screen = AwaitingAlbum(context)
        self.controller: Controller[Any, Any, Any] | None = None
        self._presenter: Presenter | None = None
        self._surface, self._pointers = layer(view.pixels), Pointers()
        self._repaint = self._visible = True
        self._was_watched = True  # it has been in sight since it last looked at the saves
        self._today = host.today()
        self._play_with_offer: object = None  # its result offers to install the app
        if options.album_url and not options.pictures:
            context.cues.append(LoadAlbum(options.album_url))
        else:
            self._open()

    def advance(self, now: float) -> None:
        passed, self.context.now = now - self.context.now, now
        if self.controller and self._visible and not self.context.modal:
            self.controller.spend(passed)
        if (notice := self.context.notice) and not self._visible:  # a game may open long before it is seen
            self.context.notice = notice._replace(ends=notice.ends + passed)
        if self._today != (today := self.context.host.today()):
            self._today, self.context.must_look_again = today, True
        self._settle()

    def handle(self, event: Event) -> None:
        context, screen = self.context, self.screen
        match event:
            case Pointer() | events.Wheel() | Key():
                self._input(event)
            case events.Command(text) if not isinstance(screen, AwaitingAlbum):
                self._command(text)
            case View() if event != context.view:
                context.view, self._repaint = event, True
                screen.on_view()
            case events.Focus(focused, visible):
                context.keyboard = focused and visible
                context.has_used_keys |= context.keyboard
                if not focused:
                    self._pointers.cancel(screen)
            case events.Visibility(True):
                follows_date = context.element.is_daily or (self.controller and self.controller.day)
                if follows_date and not self._visible:
                    context.must_look_again = True
                elif not context.must_look_again:
                    self._was_watched = True
                self._visible = True
            case events.Visibility() | events.Close():
                self._visible = self._was_watched = False
                self._save()
            case events.Comments():
                context.comments = event
            case events.SavesChanged():
                context.must_look_again = True
            case events.PictureLoaded() | events.PictureFailed() | events.SavesFetched():
                context.on_answer(event.ticket, event)
            case events.AlbumLoaded(records, failure, detail) if isinstance(screen, AwaitingAlbum):
                context.use_pictures([read_picture(record, context.element.page) for record in records])
                self._open()
                if failure:
                    cause = screen.text(f"album.{failure}", detail=detail)
                    context.notify(screen.text("album.instead", cause=cause))
            case events.Photo(data, failure):
                if not data:
                    is_named = failure in ("guarded", "large", "pillow")
                    context.notify(screen.text(f"failure.{failure}" if is_named else "photo.unreadable"))
                elif (about := registry.GAMES.get(self._bookmark.screen)) and about.takes_photos:
                    context.notice = None  # it may be about a file that failed
                    screen.on_photo(context.saves.pictures.add_photo(data))
            case events.Import():
                transfer.take_in(context, event, self._on_new_saves)
            case events.StorageFailed() if event != context.storage_failure:
                context.storage_failure = event
                context.announce(self._warning()[0])
            case events.StorageBack(late):
                context.saves.reread()
                self._save()
                if context.storage_failure and not context.notice:
                    context.notify(screen.text("save.back"))
                context.storage_failure = None
                if late:
                    self._on_new_saves()
        self._settle()

    def frame(self) -> tuple[Frame, float | None]:
        """What to show now, and how long the loop may then sleep."""
        context = self.context
        is_working = self._work(context.modal if context.modal and context.modal.job else self.screen)
        self._settle()
        if any(isinstance(cue, KeepStorage) for cue in context.cues) and install.take_turn_to_offer(context):
            self._offer_to_install()
        screen, presenter, notice = self.screen, self._presenter, context.notice
        if notice and (context.now >= notice.ends or (notice.holds and not notice.holds())):
            context.notice = notice = None
        sleeps = [screen.update(), presenter.update() if presenter else None]
        sleeps.append(context.modal.update() if context.modal else None)
        sleeps.append(notice.ends - context.now if notice else None)
        sleeps.append(NEXT_FRAME if is_working or screen.job else None)
        if self._surface.get_size() != context.view.pixels:
            self._surface = layer(context.view.pixels)
        dirty, self._repaint = screen.draw(self._surface, self._repaint), False
        panel, state = self._panel(), _BLANK_STATE | (presenter.state() if presenter else {}) | screen.state()
        grabs, gestures = (screen.grabs(), screen.gestures()) if self._takes_input else ((), ())
        cursor = screen.cursor() if self._takes_input else "default"
        cues, context.cues = context.cues, []
        sleep = min((seconds for seconds in sleeps if seconds is not None), default=None)
        # Out of sight only a load goes on, so that a game mounted there still becomes ready.
        is_awake = self._visible or state["phase"] == "loading"
        return Frame(
            self._surface, dirty, panel, state, grabs, cursor, cues, gestures
        ), sleep if is_awake else None

    # Screens

    @property
    def _bookmark(self) -> Bookmark:
        return self.controller.bookmark if self.controller else Bookmark(CHOOSER)

    def _open(self) -> None:
        context, element = self.context, self.context.element
        shared = follow_link(context) if element.link else None
        bookmarks = context.saves.bookmarks
        if shared and not (
            element.has_opened_link and (bookmarks.detour() or bookmarks.last_screen() is not None)
        ):
            self._go_to(shared)
        elif element.was_changed or (element.is_photo and not shared):
            self._go_to(Bookmark(element.game or CHOOSER))
        else:
            self._show(where_to_return(context))
        context.show_reward_if_won()
        self._keep_pictures()

    def _keep_pictures(self) -> None:
        """The games' own page must open every play with no network, wherever that was begun."""
        context, page = self.context, self.context.element.page
        if context.view.fills_page and not context.element.is_photo:
            context.picture_loader.keep_offline(
                context.saves.plays.pictures(),
                lambda source: names.is_built_in(source) or is_on_site(source, page),
            )

    def _look_again(self) -> None:
        """Shows what is stored, if that has changed. It writes no bookmark: the reader chose nothing."""
        context, controller = self.context, self.controller
        was_watched, self._was_watched, context.must_look_again = self._was_watched, self._visible, False
        context.saves.reread()
        if controller and controller.play.is_touched and not context.saves.store.find(BOOKMARKS, HEADS):
            return  # the browser has cleared the saves, and the next move stores this play again
        bookmark = where_to_return(context)
        if controller.shows(bookmark, was_watched) if controller else bookmark.screen == CHOOSER:
            self.screen.on_new_saves()
            if controller:
                controller.on_new_saves()
        else:
            if context.modal and not context.modal.outlasts_screen:
                context.modal = None
            self._show(bookmark)
        if context.modal:
            context.modal.on_new_saves()
        context.show_reward_if_won()

    def _on_new_saves(self) -> None:
        self.context.must_look_again = True
        self._keep_pictures()

    def _go_to(self, bookmark: Bookmark) -> None:
        self._show(bookmark)
        if self.controller:
            self.controller.write_bookmark()
        else:
            self.context.saves.bookmarks.write(self._bookmark)

    def _show(self, bookmark: Bookmark) -> None:
        context, self._repaint = self.context, True
        if context.notice and context.notice.holds:
            context.notice = None
        if bookmark.screen not in registry.SCREENS:
            context.options, self.controller, self._presenter = context.element, None, None
            self.screen = Chooser(context)
            return
        context.options = context.element.for_game(bookmark.screen)
        self.controller = Controller(context, registry.load(bookmark.screen), bookmark)
        title = registry.GAMES[bookmark.screen.partition(".")[0]].title
        self._presenter = Presenter(self.controller, Social(self.controller, title, bookmark))
        self.screen = self.controller.view

    def _settle(self) -> None:
        """What follows any event: a forced move, the end of pointers that can no longer act, a new screen."""
        context = self.context
        if self.controller:
            self.controller.make_forced_move()
        if not self._takes_input:
            self._pointers.cancel(self.screen)
        if context.destination:
            (bookmark, command), context.destination = context.destination, None
            self._save()
            self._go_to(bookmark)
            if command:
                self._command(command)
        is_making = self.controller and self.controller.is_making
        is_busy = self._pointers.is_down or is_making or isinstance(self.screen, AwaitingAlbum)
        if context.must_look_again and not is_busy:
            self._look_again()

    def _save(self) -> None:
        self._pointers.cancel(self.screen)
        self.screen.save()
        if self.controller:
            self.controller.save()

    def _work(self, owner: Screen | Modal) -> bool:
        stopwatch = self.context.time_and_chance.stopwatch
        deadline = stopwatch() + _WORK_SECONDS
        while (job := owner.job) and stopwatch() < deadline:
            if next(job, self) is self and owner.job is job:
                owner.job = None
        return owner.job is not None

    # The panel

    def _warning(self) -> tuple[str, Button | None]:
        if self.context.storage_failure and self.context.storage_failure.full:
            return self.screen.text("save.full"), Button("shelf", self.screen.text("save.make_room"), "shelf")
        return self.screen.text("save.failed"), None

    def _offer_to_install(self) -> None:
        if self.controller and self.controller.play.ending:
            self._play_with_offer = self.controller.play
        else:
            self.context.notify(self.screen.text("install.why"), self.screen.button("install", "import"))

    def _panel(self) -> Panel:
        context, notice = self.context, self.context.notice
        panel = (self._presenter or self.screen).panel()._replace(corner=corner_buttons(self.screen))
        if context.modal:
            panel = panel._replace(dialog=context.modal.make_dialog())
        elif panel.dialog and self.controller and self.controller.play is self._play_with_offer:
            panel = panel._replace(dialog=install.with_offer(panel.dialog, self.screen))
        if notice:
            # One that was there before the reader opened a menu has been seen.
            is_hidden = panel.dialog and not notice.holds and context.modal in (None, notice.modal)
            return panel._replace(
                message=notice.text, action=notice.action, notice=notice.text if is_hidden else ""
            )
        if context.storage_failure:
            message, action = self._warning()
            return panel._replace(message=message, action=action or panel.action, is_warning=True)
        return panel

    # Input

    @property
    def _takes_input(self) -> bool:
        return not self.context.modal and (not self.controller or self.controller.phase == "playing")

    def _input(self, event: Input) -> None:
        context, screen = self.context, self.screen
        if isinstance(event, Key):
            context.keyboard = context.has_used_keys = True
            if context.modal:
                command = "close" if event.name == "Escape" else None
            else:
                command = screen.shortcut(event) or (
                    self._presenter.shortcut(event) if self._presenter else None
                )
            if command:
                self._command(command)
            elif self._takes_input:
                screen.on_key(event)
        elif self._takes_input and isinstance(event, Pointer):
            context.keyboard &= event.action != "down"
            self._pointers.pass_on(event, screen)
        elif self._takes_input and isinstance(event, events.Wheel):
            screen.on_wheel(event)

    def _command(self, text: str) -> None:
        """One that does not act leaves a dialog open, unless it is one of that dialog's own."""
        context, modal, notice = self.context, self.context.modal, self.context.notice
        name, _, argument = (modal.meaning_of(text) if modal else text).partition(":")
        self._pointers.cancel(self.screen)
        if modal and modal.on_command(name, argument):
            if context.notice and context.notice is notice and notice.modal is modal:
                context.notice = None  # the reader has gone on
            return
        context.modal = None
        takers = (
            self._on_command,
            self.screen.on_command,
            *([self.controller.on_command] if self.controller else []),
            *([self._presenter.social.on_command] if self._presenter else []),
        )
        has_acted = any(take(name, argument) for take in takers)
        if modal and (text in modal.keeps or not (has_acted or modal.make_dialog().offers(text))):
            context.modal = modal

    def _on_command(self, name: str, argument: str) -> bool:
        context, screen, controller = self.context, self.screen, self.controller
        leads_home = bool(controller and controller.leads_home)
        is_other_game = (controller.screen if controller else CHOOSER).partition(".")[0] not in (
            CHOOSER,
            context.element.game,
        )
        if on_menu_command(
            name, screen, leads_home, is_other_game, self._presenter.social.menu() if self._presenter else ()
        ):
            return True
        if name == "shelf":
            self._save()
            context.modal = Shelf(context, lambda: self._bookmark)
            context.modal.on_command(name, argument)
        elif name in _EXPORTS:
            self._save()
            _EXPORTS[name](context)
        elif name == "play" and (game := argument.partition(":")[0]) in registry.GAMES:
            context.go_to(place_in(context, game), argument.partition(":")[2])
            return True
        elif name == "games":
            context.go_to(Bookmark(CHOOSER))
        elif name == "home" and controller and leads_home:
            game = context.element.game or controller.screen
            context.go_to(Bookmark(game) if context.element.names_puzzle else place_in(context, game))
            return True
        return name in ("shelf", *_EXPORTS, "games", "close")
