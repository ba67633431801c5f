"""What the table can be made of, and which material suits a picture."""

from functools import lru_cache
from math import dist, exp
from typing import NamedTuple

import pygame
from pygame import Surface

from game.paint.artwork import Artwork
from game.paint.surfaces import layer, opaque
from game.paint.theme import Colour, Theme
from game.paint.tween import mix

_REPEAT = 384  # px, after which a grain repeats
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_PLAINLY_APART = 0.16  # in Oklab; beyond this, more distance hardly helps


class Material(NamedTuple):
    colour: Colour
    grains: tuple[tuple[int, int, int], ...]  # layers of noise: blots across and down, and levels of depth

    @property
    def is_light(self) -> bool:
        return sum(self.colour) > 384

    @property
    def tray(self) -> Colour:
        return mix(self.colour, _WHITE, 0.3 if self.is_light else 0.045)

    @property
    def line(self) -> Colour:
        return mix(self.colour, _BLACK if self.is_light else _WHITE, 0.32)

    @property
    def beyond(self) -> Colour:
        """Past the table's edge."""
        return mix(self.colour, _BLACK, 0.2 if self.is_light else 0.5)

    def marks(self, theme: Theme) -> Theme:
        """With colours that show on it. Gold would be lost on a light table."""
        if not self.is_light:
            return theme
        return theme._replace(gold=mix(theme.accent, _BLACK, 0.35) if theme.accent else (232, 106, 0))

    def paint(self, surface: Surface, origin: complex = 0j) -> None:
        """Within the surface's clip, with a grain that moves with `origin`."""
        clip, x, y = surface.get_clip(), round(origin.real), round(origin.imag)
        lefts = range(clip.x - (clip.x - x) % _REPEAT, clip.right, _REPEAT)
        tops = range(clip.y - (clip.y - y) % _REPEAT, clip.bottom, _REPEAT)
        texture = _texture(self)
        surface.fblits([(texture, (left, top)) for top in tops for left in lefts])


_WOOD = ((1, 12, 9), (2, 64, 11), (6, 192, 9))
MATERIALS = {
    "linen": Material((224, 218, 205), ((12, 192, 10), (192, 12, 10))),
    "maple": Material((222, 192, 150), _WOOD),
    "felt": Material((25, 65, 45), ((192, 192, 7),)),
    "walnut": Material((70, 46, 33), _WOOD),
    "slate": Material((30, 34, 44), ((4, 6, 5), (128, 128, 6))),
}
AT_FIRST = MATERIALS["slate"]  # until there is a picture


def samples(artwork: Artwork) -> list[Colour]:
    """The colours of some 250 patches of the picture."""
    extent = artwork.extent
    coarse = artwork.part(0j, extent, 64 / max(extent.real, extent.imag), smooth=False)
    pixels = pygame.image.tobytes(pygame.transform.smoothscale(coarse, (16, 16)), "RGB")
    return list(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))


def suited_material(colours: list[Colour]) -> Material:
    """The one that hides least of a picture with these `samples`."""
    patches = list(map(oklab, colours))

    def hidden(material: Material) -> float:
        table = oklab(material.colour)
        return sum(exp(-((dist(patch, table) / _PLAINLY_APART) ** 2)) for patch in patches)

    return min(MATERIALS.values(), key=hidden)


def oklab(colour: Colour) -> tuple[float, float, float]:
    """Björn Ottosson's colour space, in which equal distances look about equal."""
    red, green, blue = ((part / 255) ** 2.2 for part in colour)
    long = (0.4122 * red + 0.5363 * green + 0.0514 * blue) ** (1 / 3)
    medium = (0.2119 * red + 0.6807 * green + 0.1074 * blue) ** (1 / 3)
    short = (0.0883 * red + 0.2817 * green + 0.6300 * blue) ** (1 / 3)
    return (
        0.2105 * long + 0.7936 * medium - 0.0041 * short,
        1.9780 * long - 2.4286 * medium + 0.4506 * short,
        0.0259 * long + 0.7828 * medium - 0.8087 * short,
    )


_NOISE = pow(3, 190_000).to_bytes(38_000, "little")  # at import, so that a snapshot holds it


@lru_cache(maxsize=2)
def _texture(material: Material) -> Surface:
    texture, darker = layer((_REPEAT, _REPEAT)), sum(depth for _, _, depth in material.grains) // 2
    texture.fill([part - darker for part in material.colour])
    for across, down, depth in material.grains:
        noise = _NOISE[100 : 100 + across * down].translate(bytes(byte % (depth + 1) for byte in range(256)))
        pixels = bytearray(4 * len(noise))
        pixels[::4] = pixels[1::4] = pixels[2::4] = noise
        blots, wrapped = (
            pygame.image.frombytes(bytes(pixels), (across, down), "RGBA"),
            layer((across + 1, down + 1)),
        )
        # Its last row and column repeat the first, so that it has no seam.
        wrapped.fblits([(blots, (x, y)) for x in (0, across) for y in (0, down)], pygame.BLEND_RGB_ADD)
        texture.blit(pygame.transform.smoothscale(wrapped, texture.size), (0, 0), None, pygame.BLEND_RGB_ADD)
    opaque(texture).set_alpha(None)  # so that blitting it is a plain copy
    return texture
