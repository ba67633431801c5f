"""Where the project's data lies: in a checkout, in a packed app or in an installed wheel."""

import os

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_BUNDLED = os.path.join(_PACKAGE, "bundled")

# The folder that holds main.py, levels/ and static/. A wheel carries them inside the package.
ROOT = _BUNDLED if os.path.isdir(_BUNDLED) else os.path.dirname(_PACKAGE)


def data_path(*parts: str) -> str:
    return os.path.join(ROOT, *parts)
