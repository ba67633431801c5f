"""The `size` attribute."""

from game.attributes import BadValueError, whole_number

SIDES = range(2, 41)
_TIMES = str.maketrans("X×*ｘＸ＊", "xxxxxx")


def clean_size(written: str) -> str:
    """`N` or `COLSxROWS`."""
    sides = [whole_number(side) for side in written.translate(_TIMES).split("x")]
    if len(sides) > 2 or not all(side in SIDES for side in sides):
        raise BadValueError("bad.size", {"least": SIDES[0], "most": SIDES[-1]})
    return "x".join(map(str, sides))
