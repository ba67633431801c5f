"""What the panel knows of the game, besides the workspace."""

from typing import NamedTuple

from game.events import View
from game.jigsaw.levels import Plan
from game.panel import Button


class Standing(NamedTuple):
    plan: Plan
    view: View
    keyboard: bool
    phase: str
    seconds_left: float | None
    clock_waits: bool  # for the first touch
    hints_left: int
    can_hint: bool
    hinted: int | None  # the piece of a hint that was just given
    can_take_back: bool
    todays_offer: Button | None
    history_buttons: tuple[Button, Button]
    awaits_picture: bool
    picture_failure: str
