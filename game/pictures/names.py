"""The names by which saves and shared results know a picture. No other module builds one or takes one apart.

    builtin:ID      one of the site's own
    link:ID:SEED    one that an author named; SEED fills `{seed}` in its URL
    photo/ID        the reader's own

A play thus holds no URL, so an imported one cannot make the page fetch anything.
"""

_BUILT_IN, _LINKED, _PHOTO = "builtin:", "link:", "photo/"
_OF_ALBUM = "photo-"  # begins the id of a site's own picture that came from `--pictures`


def built_in(picture_id: str) -> str:
    return _BUILT_IN + picture_id


def linked(picture_id: str) -> str:
    return _LINKED + picture_id


def photo(picture_id: str) -> str:
    return _PHOTO + picture_id


def is_built_in(name: str) -> bool:
    return name.startswith(_BUILT_IN)


def is_linked(name: str) -> bool:
    return name.startswith(_LINKED)


def is_photo(name: str) -> bool:
    return name.startswith(_PHOTO)


def needs_network(name: str) -> bool:
    """An installed app may not have brought it along."""
    return name.startswith((_LINKED, _BUILT_IN + _OF_ALBUM))


def id_of(name: str) -> str:
    return name.rpartition("/")[2] if is_photo(name) else without_seed(name).partition(":")[2]


def seed_of(name: str) -> str:
    return name[len(without_seed(name)) + 1 :]


def with_seed(name: str, seed: str) -> str:
    return f"{without_seed(name)}:{seed}" if is_linked(name) else name


def without_seed(name: str) -> str:
    return ":".join(name.split(":")[:2])
