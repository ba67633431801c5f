"""Short names for long values. Saves hold them, so what they give must never change."""

import json
from binascii import crc32


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def digest(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
