"""The reader's switches. They act at once, on the game in hand too."""

from game.panel import Button
from game.pictures import names
from game.play.context import Context, Words

# By command: its icon, and whether it is on at first.
SWITCHES = {"guide": ("photo", True), "clock": ("clock", True), "square": ("jigsaw", False)}


def is_offered(context: Context, name: str) -> bool:
    """An author can take the guide away."""
    return name != "guide" or context.options.attribute("guide") != "false"


def is_on(context: Context, name: str) -> bool:
    return is_offered(context, name) and context.saves.setting(f"jigsaw.{name}", SWITCHES[name][1])


def toggle(context: Context, name: str) -> None:
    context.saves.change_setting(f"jigsaw.{name}", not is_on(context, name))


def switches(words: Words, *names: str) -> tuple[Button, ...]:
    offered = (name for name in names if is_offered(words.context, name))
    return tuple(
        words.button(name, SWITCHES[name][0], pressed=is_on(words.context, name)) for name in offered
    )


def offer(words: Words) -> tuple[Button, ...]:
    has_photos = any(names.is_photo(name) for name in words.context.saves.pictures.solved())
    forget = (words.button("forget-photos", "erase"),) if has_photos else ()
    return switches(words, *SWITCHES) + forget
