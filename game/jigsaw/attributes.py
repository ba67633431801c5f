"""The `size` and `pictures` attributes."""

from game.attributes import BadValueError, whole_number

SIDES = range(2, 11)
_TIMES = str.maketrans("X×*ｘＸ＊", "xxxxxx")


def clean_size(written: str) -> str:
    """`N` or `COLSxROWS`."""
    sides = [whole_number(side) for side in written.translate(_TIMES).split("x")]
    if len(sides) > 2 or not all(side in SIDES for side in sides):
        raise BadValueError("bad.size", {"least": SIDES[0], "most": SIDES[-1]})
    return "x".join(map(str, sides))


def clean_pictures(written: str) -> str:
    """A comma beside a space parts two URLs, as does a Chinese one. Any other belongs to its URL."""
    return " ".join(filter(None, (url.strip(",") for url in written.replace("，", " ").split())))
