"""The reader's switches, and their table. They act at once, on the game in hand too."""

from game.jigsaw.drawing.materials import MATERIALS, Material
from game.paint.theme import hex_colour
from game.panel import Button, Section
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


def table(context: Context) -> Material | None:
    """None leaves it to each picture."""
    return MATERIALS.get(context.saves.setting("jigsaw.table", ""))


def choose_table(context: Context, name: str) -> None:
    context.saves.change_setting("jigsaw.table", name if name in MATERIALS else "")


def tables(words: Words) -> Section:
    chosen = table(words.context)
    others = (
        Button(
            f"table:{name}", words.text(f"table.{name}"), pressed=it == chosen, swatch=hex_colour(it.colour)
        )
        for name, it in MATERIALS.items()
    )
    auto = Button("table:auto", words.text("table.auto"), "photo", pressed=chosen is None)
    return Section((auto, *others), words.text("table"), "list")
