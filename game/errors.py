"""Errors that a page's author can mend."""

from game.words.texts import translate


class InputError(ValueError):
    """An attribute or a link cannot be played. The host shows one of `messages`, which name the cause."""

    def __init__(self, entry: tuple[str, str], **values: object) -> None:
        self.messages = {lang: translate(entry, lang, **values) for lang in ("en", "zh")}
        super().__init__(self.messages["en"])
