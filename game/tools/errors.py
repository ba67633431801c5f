"""The one error that the command line prints without a traceback."""


class ToolError(Exception):
    """A fault that the user can mend; the message names its cause."""
