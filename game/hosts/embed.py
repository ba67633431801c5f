"""The host for a worker in a page. JSON crosses in both directions, and pixels by their address.

The worker calls `call` and nothing else. It resumes each game's loop by hand, which needs no
event loop and leaves no object on the JavaScript side to be leaked.
"""

import gc
import io
import json
import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import redirect_stderr
from importlib import import_module
from typing import Any

import pygame

from game import events, registry
from game.cues import Cue, FetchAhead, KeepPictures, LoadPicture, SaveFault
from game.errors import InputError
from game.events import Event, View
from game.host import Frame
from game.hosts.wire import Differ, plain
from game.options import parse_options
from game.paint.surfaces import layer
from game.pictures import names
from game.pictures.offer import Offer
from game.pictures.picture import Picture, read_list
from game.system.files import data_path

Message = dict[str, Any]

_SAVES = "/saves/"

_EVENTS: dict[str, Callable[..., Event]] = {
    kind.__name__: kind for kind in Event.__args__ if kind is not events.PictureLoaded
}


class MirroredStorage:
    """The page's storage, shared by all games, with the changes that the page has yet to get.

    The worker holds the texts and offers each as a file, so they take no wasm memory, which never shrinks.
    """

    def __init__(self) -> None:
        self.changes: dict[str, str | None] = {}
        self._keys: set[str] = set()

    def keys(self) -> Iterable[str]:
        return self._keys

    def get(self, key: str) -> str | None:
        return self.changes[key] if key in self.changes else _held_text(key)

    def put(self, key: str, text: str) -> None:
        self._keys.add(key)
        self.changes[key] = text

    def delete(self, key: str) -> None:
        self._keys.discard(key)
        self.changes[key] = None

    def follow(self, request: Message) -> None:
        self._keys = self._keys.difference(request["gone"]).union(request["held"])


def _held_text(key: str) -> str | None:
    try:
        with open(_SAVES + json.dumps(key), "rb", buffering=0) as file:
            return file.read().decode()
    except OSError:
        return None


def _site_pictures() -> Sequence[Picture]:
    with open(data_path("pictures.json"), encoding="utf-8") as file:
        return read_list(file.read())


class _NextStep:
    def __await__(self) -> Generator[None, Sequence[Event], Sequence[Event]]:
        return (yield)


def _address(surface: pygame.Surface) -> int:
    return int(surface._pixels_address)


class EmbedHost:
    def __init__(self, storage: MirroredStorage, attributes: dict[str, str], view: View) -> None:
        from game import loop  # late, so that the first picture can be asked for before most is imported

        self.storage = storage
        self.pictures = _site_pictures()
        self._now, self._today, self._day_left = 0.0, "", 0.0
        self._shown: list[Cue] = []  # the worker reads their pixels after the step
        self._incoming: dict[int, pygame.Surface] = {}
        self._differ = Differ()
        self._reply: Message = {}
        self._loop = loop.run(self, attributes, view)

    def now(self) -> float:
        return self._now

    def today(self) -> str:
        return self._today

    def day_left(self) -> float:
        return self._day_left

    async def wait(self, seconds: float | None) -> Sequence[Event]:
        self._reply["sleep"] = seconds
        return await _NextStep()

    def present(self, frame: Frame) -> None:
        page = self._differ.changes(frame)
        self._shown = frame.cues
        if frame.cues:
            page["cues"] = [self._encode(cue) for cue in frame.cues]
        self._reply["page"] = page
        if frame.dirty:
            surface = frame.surface
            dirty = [tuple(rect.clip(surface.get_rect())) for rect in frame.dirty]
            self._reply["pixels"] = {"address": _address(surface), "size": surface.get_size(), "dirty": dirty}

    def step(self, request: Message) -> Message:
        """Run the loop until it sleeps again. The first step, which has no events, starts it."""
        self._now, self._today, self._day_left = request["now"], request["today"], request["dayLeft"]
        self._reply = {}
        happened = [self._decode(**event) for event in request["events"]] if "events" in request else None
        try:
            self._loop.send(happened)
        except StopIteration:
            return {"closed": True}
        return self._reply

    def reserve(self, ticket: int, size: tuple[int, int]) -> int:
        """Where the worker is to write a picture's pixels."""
        self._incoming[ticket] = layer(size)
        return _address(self._incoming[ticket])

    def _decode(self, type: str, **fields: Any) -> Event:
        if type == "PictureLoaded":
            return events.PictureLoaded(fields["ticket"], self._incoming.pop(fields["ticket"]))
        if type == "Import" and (prefix := fields.pop("held", "")):
            fields["read"] = lambda key: _held_text(prefix + key)
        return _EVENTS[type](**fields)

    def _encode(self, cue: Cue) -> Message:
        message = {"type": type(cue).__name__, **plain(cue)}
        if surface := message.pop("surface", None):
            message |= {"address": _address(surface), "size": surface.get_size()}
        if isinstance(cue, SaveFault):
            message["error"] = _traceback(cue.error)
        if isinstance(cue, LoadPicture | FetchAhead | KeepPictures):
            sources = cue.sources if isinstance(cue, KeepPictures) else (cue.source,)
            is_small = isinstance(cue, LoadPicture) and cue.may_be_square
            urls = {
                names.built_in(each.id): each.thumbnail if is_small else each.url for each in self.pictures
            }
            message["siteUrls"] = {source: urls[source] for source in sources if source in urls}
        return message


_storage = MirroredStorage()
_hosts: dict[int, EmbedHost] = {}


def _step(request: Message) -> Message:
    game = request["game"]
    try:
        if "attributes" in request:
            _hosts[game] = EmbedHost(_storage, request["attributes"], View(**request["view"]))
        reply = _hosts[game].step(request)
    except InputError as error:
        reply = {"closed": True, "refusal": error.messages}
    except Exception as error:  # one game's fault must not stop the others
        reply = {"closed": True, "crash": _traceback(error)}
    if "closed" in reply:
        _hosts.pop(game, None)
    if _storage.changes:
        reply["saves"], _storage.changes = _storage.changes, {}
    return reply


def _traceback(error: Exception) -> str:
    """By CPython's own printer, since the `traceback` module would weigh on every download."""
    with redirect_stderr(io.StringIO()) as text:
        sys.__excepthook__(type(error), error, error.__traceback__)
    return text.getvalue()


def _collect(_request: Message) -> Message:
    """Free closed games now: their surfaces are large, and the collector counts only objects."""
    gc.collect()
    return {"objects": len(gc.get_objects())}


def _prepare(request: Message) -> bool:
    """Imports a game before any save has come, for a snapshot. False if that was done."""
    count = len(sys.modules)
    gc.disable()  # importing makes many objects and next to no garbage
    try:
        import_module("game.loop")
        if request["game"] in registry.GAMES:
            registry.load(request["game"])
    except Exception:  # it fails again as the game opens, and is reported there
        return False
    finally:
        gc.enable()
    return len(sys.modules) > count


def _first_picture(request: Message) -> Message | None:
    """Where the picture is that the element's game will probably ask for, before that game is imported."""
    try:
        options, built_in = parse_options(request["attributes"]), _site_pictures()
        about = registry.GAMES.get(options.game or "")
        offer = Offer(options.pictures, built_in, options.page, lambda _: None, options.picture)
        name = about.first_picture(options, offer, request["today"]) if about and about.first_picture else ""
    except Exception:  # it fails again as the game opens, and is reported there
        return None
    if picture := offer.linked(name):
        return None if "{seed}" in picture.url else {"url": offer.source(name), "isBuiltIn": False}
    return next(
        ({"url": each.url, "isBuiltIn": True} for each in built_in if names.built_in(each.id) == name), None
    )


def _check(request: Message) -> Message:
    from game.hosts.checker import answer

    return answer(request)


_REQUESTS: dict[str, Callable[[Message], object]] = {
    "first picture": _first_picture,
    "prepare": _prepare,
    "step": _step,
    "saves": _storage.follow,
    "reserve": lambda request: _hosts[request["game"]].reserve(request["ticket"], tuple(request["size"])),
    "collect": _collect,
    "check": _check,
}


def call(text: str) -> str:
    request = json.loads(text)
    return json.dumps(_REQUESTS[request["do"]](request), separators=(",", ":"))
