"""Beam's sheets: the level map, the choice of difficulty, the board's size and sharing."""

from game.beam import puzzles
from game.beam.board import MAX_SIDE, Board
from game.beam.campaign import Campaign
from game.beam.generator import DIFFICULTIES, MIN_SIDE
from game.panel import COPY, COPY_LINK, Button, Dialog, Section
from game.saves import Record
from game.scene import Scene


def mode_buttons(scene: Scene, records: dict[str, Record]) -> tuple[Button, ...]:
    today = records.get(puzzles.key({"mode": "daily", "date": scene.context.today()}))
    return (
        scene.button("daily", stars=today.stars if today else None),
        scene.button("endless"),
        scene.button("edit"),
    )


def level_map(scene: Scene, campaign: Campaign, records: dict[str, Record], current: int | None) -> Dialog:
    won = puzzles.level_records(campaign, records)
    opened = puzzles.open_levels(campaign, won)

    def tile(number: int) -> Button:
        button = Button(f"level:{number}", str(number), pressed=True if number == current else None)
        if number not in won:
            return (
                button
                if number in opened or number == current
                else button._replace(icon="lock", enabled=False)
            )
        return (
            button._replace(stars=won[number].stars) if won[number].stars else button._replace(icon="check")
        )

    sections = [Section(mode_buttons(scene, records), style="list")]
    for name, numbers in campaign.chapters:
        heading = campaign.translate(name, scene.context.view.lang) if len(campaign.chapters) > 1 else ""
        sections.append(Section(tuple(map(tile, numbers)), heading, "tiles"))
    earned = sum(record.stars for record in won.values())
    total = scene.text("levels.stars", stars=earned, most=3 * len(campaign.levels))
    return Dialog(scene.text("levels"), (total,), tuple(sections))


def difficulties(scene: Scene) -> Dialog:
    buttons = tuple(
        Button(f"endless:{name}", scene.text(name), "endless", note=f"{side}×{side}")
        for name, (side, _) in DIFFICULTIES.items()
    )
    return Dialog(scene.text("endless"), sections=(Section(buttons, style="list"),))


def size(scene: Scene, board: Board) -> Dialog:
    def section(side: str, count: int) -> Section:
        fewer = Button(f"{side}:fewer", scene.text("fewer"), "minus", enabled=count > MIN_SIDE)
        more = Button(f"{side}:more", scene.text("more"), "plus", enabled=count < MAX_SIDE)
        return Section((fewer, more), scene.text(f"size.{side}", count=count))

    return Dialog(scene.text("size"), sections=(section("cols", board.cols), section("rows", board.rows)))


def share(scene: Scene, board: Board, lines: tuple[str, ...] = ()) -> Dialog:
    text = "\n".join(board.grid)
    tag = f"{{% lightplay_board %}}\n{text}\n{{% endlightplay_board %}}"
    buttons = (
        Button(COPY_LINK + board.text, scene.text("share.link"), "link", primary=True),
        Button(COPY + text, scene.text("share.text"), "copy"),
        Button(COPY + tag, scene.text("share.tag"), "copy"),
    )
    return Dialog(scene.text("share"), lines, (Section(buttons, style="list"),), code=text)
