"""The blanks in the URL of an author's picture."""

_SIDE = "1080"  # px, for {width} and {height}


def filled(url: str, seed: str) -> str:
    return url.replace("{width}", _SIDE).replace("{height}", _SIDE).replace("{seed}", _escaped(seed))


def _escaped(text: str) -> str:
    return "".join(
        chr(byte) if byte < 128 and (chr(byte).isalnum() or chr(byte) in "-_.~") else f"%{byte:02X}"
        for byte in text.encode(errors="replace")
    )
