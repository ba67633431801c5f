"""Errors that a page's author can mend."""


class InputError(ValueError):
    """An attribute or a link cannot be played. The host shows the message, which names the cause."""
