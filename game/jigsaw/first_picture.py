"""Which picture a new reader's first puzzle will have, so that a page can fetch it while the game loads."""

from game.element.attributes import Options
from game.element.challenge import read_link
from game.pictures.offer import Offer
from game.rng import Rng


def place_for(seed: str) -> int:
    """In a list of pictures that is taken to go round and round."""
    return Rng("picture", seed).below(1 << 30)


def first_picture(options: Options, offer: Offer, today: str) -> str:
    """Its name, or nothing if that needs the game's own code. Raises LinkError."""
    if options.link:
        return name if (name := read_link(options.link).puzzle[-1]) in offer else ""
    if options.is_daily or options.album_url:
        return ""
    has_size = options.attribute("size")
    if has_size and options.pictures:
        return offer.names[0]
    place = place_for(options.seed or today) + (0 if has_size else options.level or 1)
    return offer.names[place % len(offer.names)]
