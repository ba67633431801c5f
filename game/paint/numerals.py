"""Numbers as lines for a pen. There is no font in the browser's pygame."""

# Strokes on a grid 4 wide and 8 high, a point being two digits: x, then y.
_DIGITS = (
    "10 30 41 47 38 18 07 01 10",
    "12 30 38",
    "01 10 30 41 43 08 48",
    "01 10 30 41 43 34 24 34 45 47 38 18 07",
    "38 30 06 46",
    "40 00 03 33 44 47 38 18 07",
    "30 10 01 07 18 38 47 44 33 03",
    "00 40 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "18 38 47 41 30 10 01 04 15 45",
)


def numeral(number: int, height: float) -> list[list[complex]]:
    """The strokes of a number, centred on 0."""
    text, advance = str(number), 6.4
    middle = complex((len(text) - 1) * advance / 2 + 2, 4)
    return [
        [
            (complex(int(at[0]) + place * advance, int(at[1])) - middle) * height / 8
            for at in _DIGITS[int(digit)].split()
        ]
        for place, digit in enumerate(text)
    ]
