"""The menu and the buttons that every screen has."""

from game.panel import FULLSCREEN, LEAVE, LICENCES, PICK_PROGRESS, Button, Dialog, Section
from game.play.context import Modal
from game.play.screen import Screen


def corner_buttons(screen: Screen) -> tuple[Button, ...]:
    if screen.context.element.is_photo:
        return screen.button("menu"), Button(LEAVE, screen.text("close"), "close")
    name = "windowed" if screen.context.view.fullscreen else "fullscreen"
    return Button(FULLSCREEN, screen.text(name), name), screen.button("menu")


def on_menu_command(
    name: str, screen: Screen, leads_home: bool, leads_to_chooser: bool, more: tuple[Button, ...]
) -> bool:
    """Whether it was one of the menu's own. `more` follow the screen's own entries."""
    context = screen.context
    match name:
        case "menu":
            context.open_dialog(lambda: _menu(screen, leads_home, leads_to_chooser, more))
        case "tools" if screen.more_tools():
            context.open_dialog(
                lambda: Dialog(
                    screen.text("tools.title"), sections=(Section(screen.more_tools(), style="list"),)
                )
            )
        case "settings":
            context.modal = Modal(lambda: _settings(screen))
            context.modal.keeps = ("sound", *(button.command for button in screen.settings()))
        case "sound":
            context.saves.change_setting("sound", not context.saves.setting("sound", False))
            context.sound("lock")
        case "help":
            context.open_dialog(lambda: Dialog(screen.text("help"), screen.help()))
        case _:
            return False
    return True


def _menu(screen: Screen, leads_home: bool, leads_to_chooser: bool, more: tuple[Button, ...]) -> Dialog:
    home = [screen.button("home", "back")] if leads_home else []
    others = list(
        map(screen.button, ("shelf", "help", "settings") if screen.help() else ("shelf", "settings"))
    )
    if leads_to_chooser:
        others.append(screen.button("games", "back"))
    groups = (home, "row"), ((*screen.menu(), *more), "list"), (others, "links")
    sections = tuple(Section(tuple(buttons), style=style) for buttons, style in groups if buttons)
    return Dialog(screen.text("menu"), sections=sections)


def _settings(screen: Screen) -> Dialog:
    sound = screen.button("sound", pressed=screen.context.saves.setting("sound", False))
    view, export, text = screen.context.view, screen.button("export"), screen.button("transfer", "copy")
    from_file = Button(PICK_PROGRESS, screen.text("import"), "import")
    progress = (
        # An app's own browser seldom downloads.
        *((text, from_file, export) if view.is_in_app else (export, from_file, text)),
        *([screen.button("install", "import")] if view.safari == "tab" else []),
    )
    sections = (
        Section((sound, *screen.settings()), style="switches"),
        Section(progress, screen.text("progress"), "switches"),
        Section((Button(LICENCES, screen.text("licences")),), style="footnote"),
    )
    return Dialog(screen.text("settings"), sections=sections)
