"""Jigsaw, for the registry."""

from game.element.about import About
from game.element.attributes import DEAL, PICTURES, PLAY, PUZZLE, SWITCH, Attribute, whole_number
from game.errors import InputError
from game.jigsaw.first_picture import first_picture
from game.jigsaw.levels import SIDES

_TIMES = str.maketrans("X×*ｘＸ＊", "xxxxxx")
_BAD_SIZE = (
    'size must be N or COLSxROWS, with {least} to {most} a side, not "{value}".',
    "size 要写成 N 或 列x行，每边 {least} 到 {most} 块，不能是“{value}”。",
)


def _size(written: str) -> str:
    sides = [whole_number(side) for side in written.translate(_TIMES).split("x")]
    if len(sides) > 2 or not all(side in SIDES for side in sides):
        raise InputError(_BAD_SIZE, least=SIDES[0], most=SIDES[-1], value=written[:40])
    return "x".join(map(str, sides))


ABOUT = About(
    title=("Jigsaw", "光影拼图"),
    pitch=("Piece the picture together", "拖动、旋转，拼出整幅画"),
    attributes=(
        PICTURES,
        Attribute("album", DEAL, group="pictures", holds_urls=True),
        Attribute(
            "size", PUZZLE, clean=_size, names_game=True, beats=("level",), group="puzzle", renames=False
        ),
        Attribute("rotate", PLAY, SWITCH),
        Attribute("guide", PLAY, SWITCH),
    ),
    takes_photos=True,
    first_picture=first_picture,
    daily=("Today’s Jigsaw", "今日拼图"),
)
