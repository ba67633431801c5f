"""Where the project's data lies: in a checkout, in a packed app or in an installed wheel."""

import os

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_BUNDLED = os.path.join(_PACKAGE, "bundled")

# The folder that holds main.py, levels/ and static/. A wheel carries them inside the package.
ROOT = _BUNDLED if os.path.isdir(_BUNDLED) else os.path.dirname(_PACKAGE)


def data_path(*parts: str) -> str:
    return os.path.join(ROOT, *parts)


def built_in_pictures() -> dict[str, str]:
    """The files of levels/pictures, by name. In `01.koi-pond.jpg`, the number only gives the order."""
    folder, found = data_path("levels", "pictures"), {}
    for file in sorted(os.listdir(folder)):
        stem, ending = os.path.splitext(file)
        if ending.lower() in (".jpg", ".jpeg", ".png") and not file.startswith("."):
            order, _, name = stem.partition(".")
            found[name if name and order.isdigit() else stem] = os.path.join(folder, file)
    return found
