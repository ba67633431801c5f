"""The menu and the buttons that every screen has."""

from game.panel import FULLSCREEN, LEAVE, LICENCES, Button, Dialog, Section
from game.play.context import Modal
from game.play.screen import Screen
from game.session.help import Help


def corner_buttons(screen: Screen) -> tuple[Button, ...]:
    is_on = screen.context.saves.setting("sound", False)
    sound = screen.button("sound", "sound" if is_on else "muted", pressed=is_on)
    if screen.context.element.is_photo:
        return sound, screen.button("menu"), Button(LEAVE, screen.text("close"), "close")
    name = "windowed" if screen.context.view.fullscreen else "fullscreen"
    return sound, Button(FULLSCREEN, screen.text(name), name), screen.button("menu")


def on_menu_command(
    name: str, screen: Screen, leads_home: bool, leads_to_chooser: bool, more: tuple[Button, ...]
) -> bool:
    """Whether it was one of the menu's own. `more` follow the screen's own entries."""
    context = screen.context
    match name:
        case "menu":
            links = _links(screen, leads_to_chooser)
            context.open_dialog(lambda: _menu(screen, leads_home, more, links))
        case "tools" if screen.more_tools():
            context.open_dialog(
                lambda: Dialog(
                    screen.text("tools.title"), sections=(Section(screen.more_tools(), style="list"),)
                )
            )
        case "settings":
            context.modal = Modal(lambda: _settings(screen))
            choices = (button for section in screen.choices() for button in section.buttons)
            context.modal.keeps = tuple(button.command for button in (*screen.settings(), *choices))
        case "sound":
            context.saves.change_setting("sound", not context.saves.setting("sound", False))
            context.sound("lock")
        case "help":
            context.modal = Help(screen)
        case _:
            return False
    return True


def _links(screen: Screen, leads_to_chooser: bool) -> tuple[Button, ...]:
    offered = {
        "shelf": screen.context.saves.plays.has_listed(),
        "help": bool(screen.help() or screen.legend()),
        "settings": True,
    }
    links = tuple(screen.button(name) for name, is_offered in offered.items() if is_offered)
    return (*links, screen.button("games", "back")) if leads_to_chooser else links


def _menu(screen: Screen, leads_home: bool, more: tuple[Button, ...], links: tuple[Button, ...]) -> Dialog:
    home = (screen.button("home", "back"),) if leads_home else ()
    groups = (home, "row"), ((*screen.menu(), *more), "list"), (links, "links")
    sections = tuple(Section(buttons, style=style) for buttons, style in groups if buttons)
    return Dialog(screen.text("menu"), sections=sections)


def _settings(screen: Screen) -> Dialog:
    install = (screen.button("install", "import"),) if screen.context.view.safari == "tab" else ()
    sections = (
        Section(screen.settings(), style="switches"),
        *screen.choices(),
        Section((screen.button("transfer", "export"), *install), style="switches"),
        Section((Button(LICENCES, screen.text("licences")),), style="footnote"),
    )
    return Dialog(screen.text("settings"), sections=tuple(each for each in sections if each.buttons))
