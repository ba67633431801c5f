"""The way from Safari, which clears a site's saves after a week, to the app on the home screen."""

from game.panel import OPEN_APP, PASTE_PROGRESS, Button, Dialog, Section
from game.play.context import Context, Words
from game.session.transfer import copy_button

_OFFERED = "install.offered"


def take_turn_to_offer(context: Context) -> bool:
    """True once for a reader, and only in Safari."""
    is_due = context.view.safari == "tab" and not context.saves.setting(_OFFERED, False)
    if is_due:
        context.saves.change_setting(_OFFERED, True)
    return is_due


def with_offer(result: Dialog, words: Words) -> Dialog:
    offer = Section((words.button("install", "import"),), words.text("install.why"))
    return result._replace(sections=(*result.sections, offer))


def show_steps(context: Context) -> None:
    """The app has a storage of its own, so the progress goes there by the clipboard."""
    text, copy = Words(context).text, copy_button(context, "install.copy")

    def dialog() -> Dialog:
        is_own_page = context.view.fills_page and not context.element.is_photo
        steps = ("why", "first", "add" if is_own_page else "open", "last")
        buttons = (copy(),) if is_own_page else (copy(), Button(OPEN_APP, text("install.page"), "next"))
        return Dialog(text("install"), tuple(text(f"install.{step}") for step in steps), (Section(buttons),))

    context.open_dialog(dialog)


def offer_to_bring(words: Words) -> tuple[Section, ...]:
    """In the app, while it is empty."""
    context = words.context
    if context.view.safari != "app" or context.saves.store.find("record/", "play/"):
        return ()
    return (Section((Button(PASTE_PROGRESS, words.text("install.bring"), "import", primary=True),)),)
