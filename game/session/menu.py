"""The menu and the buttons that every scene has."""

from game.game import Game
from game.panel import FULLSCREEN, LICENCES, PICK_PROGRESS, Button, Dialog, Section
from game.scene import Scene


def corner_buttons(scene: Scene) -> tuple[Button, ...]:
    name = "windowed" if scene.context.view.fullscreen else "fullscreen"
    return Button(FULLSCREEN, scene.text(name), name), scene.button("menu")


def way_home(scene: Scene) -> Button | None:
    """For a reader who has strayed from an author's own puzzle."""
    is_astray = isinstance(scene, Game) and scene.names_own_puzzle and scene.is_away and scene.takes_input
    return scene.button("home", "back") if is_astray else None


def menu_dialog(scene: Scene) -> Dialog:
    context = scene.context
    entries = [scene.button("home", "back")] if isinstance(scene, Game) and scene.is_away else []
    entries += scene.menu()
    if scene.help():
        entries.append(scene.button("help"))
    entries.append(scene.button("sound", pressed=context.saves.setting("sound", False)))
    if scene.state()["game"] not in (None, context.options.game):
        entries.append(scene.button("games", "back"))
    progress = (
        scene.button("shelf"),
        scene.button("transfer", "copy"),
        scene.button("export"),
        Button(PICK_PROGRESS, scene.text("import"), "import"),
    )
    sections = (
        Section(tuple(entries), style="list"),
        Section(progress, scene.text("progress"), "list"),
        Section((Button(LICENCES, scene.text("licences")),), style="footnote"),
    )
    return Dialog(scene.text("menu"), sections=sections)


def help_dialog(scene: Scene) -> Dialog:
    return Dialog(scene.text("help"), scene.help())
