"""One game on one canvas: routes events to the scene and gathers each frame."""

from game import events
from game.context import Context
from game.events import Event, Input, Key, Pointer, View
from game.host import NEXT_FRAME, Frame, Host
from game.options import Options
from game.paint import layer
from game.panel import Button, Panel
from game.registry import GAMES
from game.scene import Scene
from game.session import transfer
from game.session.album import AwaitingAlbum
from game.session.chooser import Chooser, open_game
from game.session.menu import corner_buttons, help_dialog, menu_dialog, way_home
from game.session.shelf import Shelf
from game.time_and_chance import REAL, TimeAndChance


class Session:
    def __init__(
        self, host: Host, options: Options, view: View, time_and_chance: TimeAndChance = REAL
    ) -> None:
        self.context = Context(host, options, view, time_and_chance)
        self.scene = self._first_scene()
        self.scene.on_view()
        self._surface = layer(view.pixels)
        self._repaint = True
        self._visible = True
        self._down: dict[int, Pointer] = {}
        self._shelf: Shelf | None = None
        self._failure: events.StorageFailed | None = None

    def _first_scene(self) -> Scene:
        context = self.context
        options, album = context.options, context.options.attribute("album")

        def open_scene() -> Scene:
            return open_game(options.game, context) if options.game else Chooser(context)

        needs_album = not options.pictures and (not options.game or GAMES[options.game].takes_photos)
        return AwaitingAlbum(context, album, open_scene) if album and needs_album else open_scene()

    def advance(self, now: float) -> None:
        context = self.context
        passed, context.now = now - context.now, now
        if self._visible and not context.modal:
            self.scene.spend(passed)
        self._settle()

    def handle(self, event: Event) -> None:
        context, scene = self.context, self.scene
        match event:
            case Pointer() | events.Wheel() | Key():
                self._input(event)
            case events.Command(text):
                self._command(text)
            case View() if event != context.view:
                context.view = event
                scene.on_view()
                self._repaint = True
            case events.Focus(focused, visible):
                context.keyboard = focused and visible
                if not focused:
                    self._cancel_pointers()
            case events.Visibility(visible):
                self._visible = visible
                if not visible:
                    self._leave()
            case events.Close():
                self._leave()
            case events.PictureLoaded() | events.PictureFailed():
                scene.on_picture(event)
                if self._shelf:
                    self._shelf.on_picture(event)
            case events.AlbumLoaded() if isinstance(scene, AwaitingAlbum):
                scene.on_album(event)
            case events.Photo(data, failure):
                self._take_photo(data, failure)
            case events.Import(text):
                self._import(text)
            case events.StorageFailed():
                self._on_failure(event)
            case events.StorageBack(late):
                self._on_recovery(late)
            case events.SavesFetched(ticket):
                context.on_saves_fetched(ticket)
        self._settle()

    def frame(self) -> tuple[Frame, float | None]:
        """What to show now, and how long the loop may then sleep."""
        context = self.context
        self.scene.work()
        self._settle()
        if context.now >= context.notice_ends or (context.notice_holds and not context.notice_holds()):
            context.notice, context.notice_holds = "", None
        sleeps = [context.notice_ends - context.now if context.notice else None]
        scene = self.scene
        is_working = (self._shelf and self._shelf.work()) or scene.working
        sleeps += [scene.update(), NEXT_FRAME if is_working else None]
        if self._surface.get_size() != context.view.pixels:
            self._surface = layer(context.view.pixels)
        dirty = scene.draw(self._surface, self._repaint)
        self._repaint = False
        panel, state = self._panel(), scene.state()
        grabs, gestures = (scene.grabs(), scene.gestures()) if self._takes_input else ((), ())
        cues, context.cues = context.cues, []
        sleep = min((seconds for seconds in sleeps if seconds is not None), default=None)
        # Out of sight only a load goes on, so that a game mounted there still becomes ready.
        awake = self._visible or state["phase"] == "loading"
        return Frame(
            self._surface, dirty, panel, state, grabs, scene.cursor(), cues, gestures
        ), sleep if awake else None

    @property
    def _takes_input(self) -> bool:
        return self.scene.takes_input and not self.context.modal

    def _panel(self) -> Panel:
        context = self.context
        panel = self.scene.panel()
        dialog = context.modal() if context.modal else panel.dialog
        # One that was there before the reader opened a menu has been seen.
        is_hidden = dialog and not context.notice_holds and context.modal in (None, context.notice_modal)
        return panel._replace(
            corner=corner_buttons(self.scene),
            message=context.notice or panel.message,
            action=context.notice_action if context.notice else panel.action or way_home(self.scene),
            dialog=dialog,
            notice=context.notice if is_hidden else "",
        )

    def _settle(self) -> None:
        """Let go of pointers that can no longer act, and pass the screen on if the scene asks."""
        if not self._takes_input:
            self._cancel_pointers()
        if successor := self.scene.successor:
            self._leave()
            if self.context.notice_holds:
                self.context.notice = ""
            self.scene.successor = None
            self.scene = successor
            successor.on_view()
            self._repaint = True

    def _leave(self) -> None:
        self._cancel_pointers()
        self.scene.save()

    def _cancel_pointers(self) -> None:
        while self._down:
            self.scene.on_pointer(self._down.popitem()[1]._replace(action="cancel"))

    def _input(self, event: Input) -> None:
        context, scene = self.context, self.scene
        if isinstance(event, Key):
            context.keyboard = True
            if context.modal:
                if event.name == "Escape":
                    self._command("close")
            elif command := scene.shortcut(event):
                self._command(command)
            elif scene.takes_input:
                scene.on_key(event)
        elif self._takes_input:
            if isinstance(event, Pointer):
                self._pointer(event)
            else:
                scene.on_wheel(event)

    def _pointer(self, pointer: Pointer) -> None:
        if pointer.action == "down":
            self.context.keyboard = False
            if stale := self._down.get(pointer.id):
                self.scene.on_pointer(stale._replace(action="cancel"))
        elif pointer.action not in ("hover", "leave") and self._down.pop(pointer.id, None) is None:
            return
        if pointer.action in ("down", "move"):
            self._down[pointer.id] = pointer
        self.scene.on_pointer(pointer)

    def _command(self, text: str) -> None:
        context, scene = self.context, self.scene
        name, _, argument = text.partition(":")
        if isinstance(scene, AwaitingAlbum):
            return
        self._cancel_pointers()
        shelf, modal = self._shelf, context.modal
        is_from_elsewhere = modal is not None and not modal().offers(text)
        self._shelf, context.modal = None, None
        if name == "sound":
            context.saves.change_setting("sound", not context.saves.setting("sound", False))
            context.sound("lock")
        if name in ("menu", "sound"):
            context.modal = lambda: menu_dialog(scene)
        elif name == "help":
            context.modal = lambda: help_dialog(scene)
        elif name == "shelf":
            shelf = shelf or Shelf(context, scene, is_full=bool(self._failure and self._failure.full))
            if shelf.on_command(argument):
                self._shelf, context.modal = shelf, shelf.dialog
        elif name in ("export", "transfer"):
            scene.save()
            (transfer.download if name == "export" else transfer.offer_text)(context)
        elif name == "games":
            scene.successor = Chooser(context)
        elif name != "close":
            before = is_from_elsewhere and self._outward()
            scene.on_command(name, argument)
            if before and before == self._outward():
                self._shelf, context.modal = shelf, modal

    def _outward(self) -> object:
        """All by which a command can be seen to have applied."""
        context, scene = self.context, self.scene
        return scene.state(), scene.panel(), scene.working, scene.successor, context.modal, len(context.cues)

    def _take_photo(self, data: str, failure: str) -> None:
        context = self.context
        self._command("close")
        if not data:
            context.notify(context.text("failure.guarded" if failure == "guarded" else "photo.unreadable"))
        elif (about := GAMES.get(self.scene.state()["game"])) and about.takes_photos:
            self.scene.on_photo(context.saves.add_photo(data))

    def _import(self, text: str) -> None:
        self._command("close")
        if transfer.take_in(self.context, text):
            self.scene.on_import()

    def _on_failure(self, failure: events.StorageFailed) -> None:
        context = self.context
        if failure != self._failure:
            self._failure = failure
            make_room = Button("shelf", context.text("save.make_room"), "shelf") if failure.full else None
            context.notify(context.text("save.full" if failure.full else "save.failed"), make_room)

    def _on_recovery(self, late: bool) -> None:
        context = self.context
        context.saves.reread()
        self.scene.save()
        if self._failure:
            self._failure = None
            context.notify(context.text("save.back"))
        if late:
            self.scene.on_import()
