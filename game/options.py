"""Reads an element's attributes."""

import json
from collections.abc import Mapping

from game.element.attributes import DEAL, PAGE, PUZZLE, Formerly, Options, shared
from game.pictures.picture import read_picture
from game.pictures.urls import from_root
from game.registry import GAMES
from game.system.hashing import compact, digest

_OWNED = (shared(GAMES), *(about.attributes for about in GAMES.values()))
ATTRIBUTES = {attribute.name: attribute for attributes in _OWNED for attribute in attributes}


def named_game(given: Mapping[str, str]) -> str | None:
    owners = (
        owner
        for owner, about in GAMES.items()
        if any(attribute.names_game and attribute.name in given for attribute in about.attributes)
    )
    return given.get("game") or next(owners, None)


def takes(game: str | None, name: str) -> bool:
    owners = [owner for owner, about in GAMES.items() if ATTRIBUTES[name] in about.attributes]
    return game is None or not owners or game in owners


def parse_options(attributes: Mapping[str, str]) -> Options:
    """Raises InputError. The page and a site's build add the attributes that begin with `data-`."""
    given = {
        name: value
        for name, attribute in ATTRIBUTES.items()
        if attribute.affects != PAGE and (value := attribute.read(attributes.get(name, "")))
    }
    game, page = named_game(given), attributes.get("data-base", "")
    given = {name: value for name, value in given.items() if takes(game, name)}
    beaten = {other for name in given for other in ATTRIBUTES[name].beats}
    values = {name: value for name, value in given.items() if name not in beaten}
    # What the build says counts only while the attribute still names its copy, since a script may change it.
    records = {record["url"]: record for record in json.loads(attributes.get("data-pictures", "[]"))}
    copy, _, original = attributes.get("data-album-copy", "").partition(" ")
    if (album_url := values.get("album", "")) == copy != "":
        values["album"] = original
    options = Options(
        game=game,
        level=int(values.get("level", 0)) or None,
        seed=values.get("seed"),
        pictures=tuple(
            read_picture(records.get(url, url), page) for url in given.get("pictures", "").split()
        ),
        timed=values.get("timed") != "false",
        is_daily=values.get("mode") == "daily",
        caption=" ".join(values.get("caption", "").split()),
        values=tuple(values.items()),
        names_puzzle=any(ATTRIBUTES[name].affects == PUZZLE for name in values),
        sets_puzzle=any(ATTRIBUTES[name].names_game for name in values),
        album_url=album_url,
        page=page,
        was_changed="data-changed" in attributes and "name" in values,
        is_visit="data-visit" in attributes,
        is_photo="data-photo" in attributes,
        picture=attributes.get("data-picture", ""),
        has_next_photo="data-has-next" in attributes,
        place=attributes.get("data-place", ""),
        link=attributes.get("data-link", ""),
        has_opened_link="data-link-opened" in attributes,
    )
    return _with_names(options, attributes)


def _with_names(options: Options, attributes: Mapping[str, str]) -> Options:
    """A link from elsewhere is a visit: whatever it says, it shares no name and no reward with a post."""
    values, is_visit = dict(options.values), options.is_visit
    album = from_root(values["album"], options.page) if "album" in values else None
    pictures = [picture.id for picture in options.pictures] or album
    puzzle = [value for value in options.values if ATTRIBUTES[value[0]].affects in (PUZZLE, DEAL)]
    puzzle = [value for value in puzzle if value[0] != "game" and not ATTRIBUTES[value[0]].holds_urls]
    name = digest(compact([is_visit, values.get("name") or [options.game, puzzle, pictures]]))
    options = options._replace(name=name, spot=digest(name + attributes.get("data-spot", "")))
    if is_visit:
        return options
    rewards, numbered = tuple(attributes.get("data-reward", "").split()), attributes.get("data-numbered")
    older_rewards = (attributes.get(f"data-{kind}-reward", "") for kind in ("numbered", "unnamed"))
    options = options._replace(
        rewards=rewards,
        keys=rewards if numbered and "name" in values else (),
        formerly=Formerly(digest(compact([False, numbered])), *older_rewards),
    )
    if options.names_puzzle or "name" in values:
        return options
    shared_names = tuple(
        (game, digest(compact([puzzle, pictures if about.takes_photos else None])))
        for game, about in GAMES.items()
    )
    return options._replace(shared_names=shared_names)
