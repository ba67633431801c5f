"""Works the shelf, and export, for a `Driver`."""

from game.cues import Download
from game.words.texts import TEXTS


def english(key, **values):
    return TEXTS[key][0].format(**values)


def buttons(driver):
    return {button.command: button for part in driver.panel.dialog.sections for button in part.buttons}


def shown_cards(driver):
    return [button for command, button in buttons(driver).items() if command.startswith("shelf:resume:")]


def cards(driver):
    """Opens the shelf, and gives the cards of all its pages."""
    driver.command("close")
    driver.command("shelf")
    found, page = shown_cards(driver), 1
    while (onward := buttons(driver).get(f"shelf:page:{page}")) and onward.enabled:
        driver.command(onward.command)
        found, page = found + shown_cards(driver), page + 1
    return found


def titles(driver):
    return [card.label for card in cards(driver)]


def bin_of(card):
    return card.command.replace("resume", "bin")


def entries(storage, prefix):
    return {key: text for key, text in storage.items() if key.startswith(prefix)}


def exported(driver):
    before = len(driver.cues)
    driver.command("export")
    parts = [cue for cue in driver.cues[before:] if isinstance(cue, Download)]
    assert [part.is_last for part in parts] == [False] * (len(parts) - 1) + [True]
    return "".join(part.text for part in parts)
