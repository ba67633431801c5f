"""The menu and the buttons that every screen has."""

from game.panel import FULLSCREEN, LICENCES, PICK_PROGRESS, Button, Dialog, Section
from game.play.screen import Screen


def corner_buttons(screen: Screen) -> tuple[Button, ...]:
    name = "windowed" if screen.context.view.fullscreen else "fullscreen"
    return Button(FULLSCREEN, screen.text(name), name), screen.button("menu")


def menu_dialog(screen: Screen, leads_home: bool, leads_to_chooser: bool) -> Dialog:
    entries = [screen.button("home", "back")] * leads_home
    entries += [*screen.menu(), *[screen.button("help")] * bool(screen.help())]
    entries.append(screen.button("sound", pressed=screen.context.saves.setting("sound", False)))
    entries += [screen.button("games", "back")] * leads_to_chooser
    progress = (
        screen.button("shelf"),
        screen.button("transfer", "copy"),
        screen.button("export"),
        Button(PICK_PROGRESS, screen.text("import"), "import"),
    )
    sections = (
        Section(tuple(entries), style="list"),
        Section(progress, screen.text("progress"), "list"),
        Section((Button(LICENCES, screen.text("licences")),), style="footnote"),
    )
    return Dialog(screen.text("menu"), sections=sections)
