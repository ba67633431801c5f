"""The built-in pictures, one module each. The first is on the Jigsaw's poster."""

from collections.abc import Callable

from game.tools.pictures.kit.canvas import Canvas
from game.tools.pictures.scenes import (
    aurora,
    balloons,
    canal_houses,
    coral_reef,
    firefly_wood,
    harbour_fireworks,
    jellyfish,
    koi_pond,
    lamp_bazaar,
    lantern_street,
    lighthouse,
    moon_bridge,
    planets,
    rose_window,
)

SCENES: dict[str, Callable[[Canvas], None]] = {
    "lantern-street": lantern_street.paint,
    "koi-pond": koi_pond.paint,
    "balloons": balloons.paint,
    "aurora": aurora.paint,
    "rose-window": rose_window.paint,
    "lighthouse": lighthouse.paint,
    "firefly-wood": firefly_wood.paint,
    "coral-reef": coral_reef.paint,
    "moon-bridge": moon_bridge.paint,
    "harbour-fireworks": harbour_fireworks.paint,
    "jellyfish": jellyfish.paint,
    "canal-houses": canal_houses.paint,
    "planets": planets.paint,
    "lamp-bazaar": lamp_bazaar.paint,
}
