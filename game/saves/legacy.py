"""Shows what formats 1 and 2 stored as entries of today's format. Format 3 needs less help.

It writes nothing, so there is no migration to interrupt or to run twice. An old play is replaced, like any
other, by its next move.

Format 1 filed a play (`hand/`) and a place to come back to (`place/`) under a *variant*: a digest of the
element's attributes. Format 2 gave each play, and each place (`left/`), its *doors*: for each element that
had shown it, the puzzle that the element named, and digests of its seed and its pictures.
"""

import json
from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.element.attributes import MAX_LENGTH, Options
from game.host import Storage
from game.pictures import names
from game.pictures.picture import Picture
from game.saves.bookmarks import BOOKMARKS, Bookmark
from game.saves.checks import DAMAGE, Json, expect
from game.saves.pictures import PHOTOS
from game.saves.plays import HEADS, Plays
from game.saves.store import name_of, revision_of, stamp_of
from game.system import dates
from game.system.hashing import compact, digest

HEAVY = ("aside/photo/", PHOTOS, "photo/")  # the entries that hold photos, in the order of their keys
_ASIDE = "aside/"  # where format 1 moved what it could not read
_DRAFT = "setting/beam.draft#"
_PLAYS, _PLACES = ("hand/", _DRAFT), ("place/", "left/")
_MOST_EDITS = 32
# A stand-in for a picture's URL ends in that URL's digest, and the digest and length of its form in JSON.
_STAND_IN = "https://hidden.invalid/"

Door = tuple[str, str, list[str]]


class Upgraded:
    """A `Storage` over the host's, for one element, since only that element can read some old names."""

    def __init__(self, storage: Storage, options: Options, pictures: Sequence[Picture]) -> None:
        self._storage, self._options = storage, options
        self.put = storage.put
        # Format 2 knew a picture by its URL as written, and format 1 by its place in a variant's list.
        ids = {picture.original: picture.id for picture in pictures}
        self._new_ids = {old: new for url, new in ids.items() if (old := _url_digest(url)) != new}
        # Format 3 played a post's photo from its `src`, though the post had a larger file.
        self._new_ids |= {old: each.id for each in pictures for old in each.formerly if old != each.id}
        self._variants: dict[str, bool] = {}  # whether each was timed
        for urls in _earlier_lists(_originals(options)):
            for timed in (True, False):
                variant = _variant([options.seed, options.attribute("board"), urls, timed])
                self._variants[variant] = timed
                self._new_ids |= {f"{variant}-{place}": ids[url] for place, url in enumerate(urls)}
        self.refresh()

    def refresh(self) -> None:
        keys = sorted(self._storage.keys(), key=revision_of)
        plays = {key: self._label(key) for key in keys if key.removeprefix(_ASIDE).startswith(_PLAYS)}
        # Format 1 wrote a revision for each second of a clock, so format 2 marked its plays by a label.
        self._revisions = {label: revision_of(key) for key, label in plays.items()}
        carried = {name_of(key).rpartition("/")[2] for key in keys if key.startswith("mark/carried/")}
        self._new_keys = {key: new for key in keys if (new := self._renamed(key)) != key}
        for key, label in plays.items():
            screen = "beam.draft" if _DRAFT in key else key.removeprefix(_ASIDE).split("/")[1]
            self._new_keys[key] = (
                "" if label in carried else f"{HEADS}{screen}/{label}#{self._revisions[label]}"
            )
        self._old_keys = {new: key for key, new in self._new_keys.items()}

    def keys(self) -> Iterable[str]:
        keys = self._storage.keys()
        return {self._new_keys.get(key, key) for key in keys} - {""} if self._new_keys else keys

    def stored_as(self, key: str) -> str:
        return self._old_keys.get(key, key)

    def get(self, key: str) -> str | None:
        text = self._storage.get(old := self.stored_as(key))
        if text and key.startswith(HEADS):
            with suppress(*DAMAGE):  # the reader of the entry reports it
                return self._head(old.removeprefix(_ASIDE), text)
        return text

    def delete(self, key: str) -> None:
        for old in (key, *(old for old, new in self._new_keys.items() if new == key)):
            self._storage.delete(old)

    def bookmark(self, plays: Plays, screen: str) -> Bookmark | None:
        """The newest play that this element had shown, or the place at which the reader left it since."""
        door, set_aside = self._door(screen), plays.set_aside()
        for key in plays.store.find(f"{HEADS}{screen}/", f"{BOOKMARKS}old/{screen}/"):
            with suppress(*DAMAGE):
                if not key.startswith(HEADS):
                    if found := self._place(key, screen, door):
                        return found
                elif revision_of(key) not in set_aside and self._has_shown(key, door):
                    saved = plays.head(key)
                    return Bookmark(screen, saved.puzzle, saved.id, saved.date)
        return None

    def _renamed(self, key: str) -> str:
        name, mark, revision = key.removeprefix(_ASIDE).rpartition("#")
        folder, _, last = name.rpartition("/")
        if name.startswith(_PLACES):  # so that they keep their photos
            name = f"{BOOKMARKS}old/{name.split('/')[1]}/-/{digest(name)}"
        elif folder == "photo":
            name = PHOTOS + last
        elif last in self._revisions:
            name = f"{folder}/{self._revisions[last]}"
        elif folder == "solved":
            name = f"solved/{self._picture(last)}"
        elif folder == "record/jigsaw" and ":" in last:  # an author's puzzle: free-4x3-link:ID
            grid, _, kind = last.partition(":")[0].rpartition("-")
            name = f"{folder}/{grid}/{self._picture(kind + last[last.index(':') :])}"
            if self._options.seed is not None:  # it counted for every seed
                name += "-" + digest(self._options.seed)
        return name + mark + revision

    def _label(self, key: str) -> str:
        name = name_of(key.removeprefix(_ASIDE))
        with suppress(*DAMAGE):
            play = _first_format(name, json.loads(self._storage.get(key) or "")["data"])
            return "v1-" + digest(
                compact([name, *(play[each] for each in ("puzzle", "moves", "done", "hints"))])
            )
        return "v1-" + digest(key)

    def _head(self, key: str, text: str) -> str:
        if text.startswith(('{"version":3', '{"version":4')) and not (self._new_ids and "link:" in text):
            return text
        entry = json.loads(text)
        head, is_seeded = entry["data"], False
        if key.startswith(_PLAYS):
            date = dates.date_of(stamp_of(key) // 1000 // dates.DAY_SECONDS)
            head = _first_format(name_of(key), head) | {"before": None, "date": date}
            if key.startswith(_DRAFT):  # only a play with a move is listed
                head |= {"moves": [[head["puzzle"]["board"]]], "done": 1}
            elif (variant := key.split("/")[2]) in self._variants:
                head["untimed"], is_seeded = not self._variants[variant], self._options.seed is not None
            else:
                is_seeded = variant not in (
                    digest(json.dumps([None, None, [], timed])) for timed in (True, False)
                )
        elif head.get("doors"):
            is_seeded = bool(head["doors"][-1][1])
        return compact(entry | {"data": head | {"puzzle": self._puzzle(head["puzzle"], is_seeded)}})

    def _puzzle(self, puzzle: Json, is_seeded: bool) -> Json:
        if "picture" not in puzzle:
            return puzzle
        return {"is_seeded": is_seeded} | puzzle | {"picture": self._picture(puzzle["picture"])}

    def _picture(self, name: str) -> str:
        if not names.is_linked(name) or (new_id := self._new_ids.get(names.id_of(name))) is None:
            return name
        return names.linked(new_id) + name.removeprefix(names.without_seed(name))

    def _door(self, screen: str) -> Door:
        options = self._options.for_game(screen)
        opens = "daily" if options.is_daily else f"level-{options.level}" if options.level else ""
        if boards := options.attribute("boards") or options.attribute("board"):
            lines = boards.replace(" ", "").replace(",", "\n").partition("\n\n")[0].split()
            opens = "board-" + digest(
                ",".join(line for line in lines if not line.startswith(("title:", ";")))
            )
        if screen != "jigsaw":
            return opens, "", []
        if options.sets_puzzle and not options.is_daily:
            album = "" if options.pictures else options.attribute("album")
            opens = f"size-{options.attribute('size')}-{digest(album) if album else ''}"
        return (
            opens,
            "" if options.seed is None else digest(options.seed),
            list(map(_url_digest, _originals(options))),
        )

    def _has_shown(self, key: str, door: Door) -> bool:
        old = self.stored_as(key).removeprefix(_ASIDE)
        if old.startswith("hand/"):
            return self._is_own_variant(old.split("/")[2], door)
        doors = json.loads(self._storage.get(old) or "")["data"].get("doors", ())
        return any(_is_like(each, door) for each in doors)

    def _is_own_variant(self, variant: str, door: Door) -> bool:
        return variant in self._variants and (not door[0] or bool(self._options.attribute("board")))

    def _place(self, key: str, screen: str, door: Door) -> Bookmark | None:
        """Format 2 also wrote a place at each win, for elements that name nothing. A firm one was chosen."""
        kind, _, variant, *level = name_of(self.stored_as(key).removeprefix(_ASIDE)).split("/")
        data = json.loads(self.get(key) or "")["data"]
        if kind == "place":
            # One that ends in a level is what the reader played instead, in an element that names it.
            is_here = variant in self._variants and level == [door[0]]
            is_here = is_here or (not level and self._is_own_variant(variant, door))
            puzzle, is_won, play = _with_variant(data, variant), False, None
        else:
            puzzle, doors, is_firm, is_won, play = data
            was_chosen = is_firm or not door[0] or "photo/" in puzzle.get("picture", "")
            is_here = was_chosen and any(_is_like(each, door) for each in doors[: None if is_firm else 1])
        if not is_here:
            return None
        goes_on = is_won and puzzle["mode"] == "endless"
        return Bookmark(screen, self._puzzle(puzzle, bool(door[1])), play, is_won=goes_on)


def _originals(options: Options) -> tuple[str, ...]:
    return tuple(picture.original for picture in options.pictures)


def _url_digest(url: str) -> str:
    return url.rpartition("/")[2].partition(".")[0] if url.startswith(_STAND_IN) else digest(url)


def _variant(attributes: object) -> str:
    """The digest of their JSON, as if each stand-in were its URL."""
    before, *others = json.dumps(attributes).split(_STAND_IN)
    crc = crc32(before.encode())
    for part in others:
        stand_in, quote, after = part.partition('"')
        with suppress(ValueError):  # a link's query may hold anything
            _, of_url, length = stand_in.split(".")
            zeros = bytes(min(int(length), MAX_LENGTH))
            # A CRC is linear, so that of a text's part and that part's length are enough to go past it.
            crc = crc32((quote + after).encode(), crc32(zeros, crc) ^ crc32(zeros) ^ int(of_url, 16))
    return f"{crc:08x}"


def _is_like(saved: Any, door: Door) -> bool:
    """A list of pictures that was edited is still the same list."""
    opens, seed, pictures = saved
    return (opens, seed) == door[:2] and (pictures == door[2] or not set(pictures).isdisjoint(door[2]))


def _earlier_lists(urls: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Those that an element may have had before it gained pictures."""
    yield urls
    for count in range(1, min(len(urls), _MOST_EDITS)):
        yield from (urls[:-count], urls[count:], urls[:count] + urls[count + 1 :])


def _first_format(name: str, data: Any) -> Json:
    if _DRAFT.startswith(name):
        blank = {"moves": [], "done": 0, "elapsed": 0, "hints": 0, "started": True}
        return {"puzzle": {"board": expect(data, str)}, **blank}
    return {**data, "puzzle": _with_variant(data["puzzle"], name.split("/")[2])}


def _with_variant(puzzle: Any, variant: str) -> Json:
    picture = expect(puzzle, dict).get("picture")
    if isinstance(picture, str) and picture.startswith("link:"):
        return {**puzzle, "picture": f"link:{variant}-{picture.removeprefix('link:')}"}
    return dict(puzzle)
