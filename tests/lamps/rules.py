"""A row of lamps. A tap switches one and its neighbours, and all must be lit."""

Lamps = tuple[bool, ...]

LEVELS = ("**...", "..*..", ".***.")


def deal(level: int) -> Lamps:
    if not 1 <= level <= len(LEVELS):
        raise ValueError(f"no level {level}")
    return tuple(lamp == "*" for lamp in LEVELS[level - 1])


def switch(lamps: Lamps, tapped: int) -> Lamps:
    if not 0 <= tapped < len(lamps):
        raise ValueError(f"no lamp {tapped}")
    return tuple(lit != (abs(at - tapped) <= 1) for at, lit in enumerate(lamps))
