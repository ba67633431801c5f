"""The surface that scenes paint on. It is twice the picture's size, which smooths every edge."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.tools.pictures.kit.colours import Field, Gradient, Paint, channels, from_channels
from game.tools.pictures.kit.shapes import EVERYWHERE, SIDE, Point, Shape, bend, bounds, oval, ribbon, scatter

PICTURE_SIDE = 1080
_SCALE = 2 * PICTURE_SIDE / SIDE
_DARKEST = (30, 26, 62)  # blacks are lifted to this, so that no piece is a hole in a dark table

Pixels = tuple[int, int, int, int]


def _halo() -> Image.Image:
    axis = np.linspace(-1, 1, 128)
    return _grey(np.clip(1 - np.hypot(axis, axis[:, None]), 0, 1) ** 2.2)


def _grey(field: Field) -> Image.Image:
    return Image.fromarray((np.clip(field, 0, 1) * 255).astype(np.uint8))


class Canvas:
    def __init__(self, seed: str) -> None:
        self.rng = Random(seed)
        self._halo = _halo()
        self._focus(Image.new("RGB", (2 * PICTURE_SIDE,) * 2), (0, 0))

    def fill(self, shape: Shape, paint: Paint, opacity: float = 1, blur: float = 0) -> None:
        if isinstance(paint, str) and not blur:
            self._draw.polygon(self._points(shape), self._ink(paint, opacity))
        elif area := self._area(shape, 2.5 * blur):
            self._apply(area, self._mask(shape, area, opacity, blur), paint, light=False)

    def light(self, shape: Shape, paint: Paint, strength: float = 1, blur: float = 0) -> None:
        """Like `fill`, but it only ever brightens."""
        if area := self._area(shape, 2.5 * blur):
            self._apply(area, self._mask(shape, area, strength, blur), paint, light=True)

    def line(self, path: Shape, colour: str, width: float, opacity: float = 1) -> None:
        ink, joint = self._ink(colour, opacity), "curve" if width > 3 else None
        self._draw.line(self._points(path), ink, max(1, round(width * _SCALE)), joint)

    def outline(self, shape: Shape, colour: str, width: float, opacity: float = 1) -> None:
        self.line(shape + shape[:2], colour, width, opacity)

    def dot(self, centre: Point, radius: float, paint: Paint, opacity: float = 1) -> None:
        self.fill(oval(centre, radius), paint, opacity)

    def glow(self, centre: Point, radius: float, colour: str, strength: float = 1, squash: float = 1) -> None:
        x, y = centre
        corners = [(x - radius, y - radius * squash), (x + radius, y + radius * squash)]
        if area := self._area(corners):
            (left, top), (right, bottom) = self._points(corners)
            size = (round(right - left) + 4, round(bottom - top) + 4)
            halo = self._halo.point(lambda value: value * strength).resize(size, Image.Resampling.BILINEAR)
            mask = Image.new("L", (area[2] - area[0], area[3] - area[1]))
            mask.paste(halo, (round(left) - area[0] - 2, round(top) - area[1] - 2))
            self._apply(area, mask, colour, light=True)

    def wash(self, density: Field, paint: Paint, light: bool = False) -> None:
        """Paint the whole scene as thickly as `density` says, from 0 to 1: for mist, nebulae and the like."""
        x, y = self._origin
        area = (0, 0, *self._image.size)
        mask = _grey(density).resize((2 * PICTURE_SIDE,) * 2, Image.Resampling.BILINEAR)
        self._apply(area, mask.crop((x, y, x + area[2], y + area[3])), paint, light)

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        """Keep what is painted in this block within `shape`."""
        image, origin = self._image, self._origin
        area = self._area(shape) or (0, 0, 1, 1)
        mask = self._mask(shape, area, 1, 0)
        self._focus(image.crop(area), (origin[0] + area[0], origin[1] + area[1]))
        yield
        image.paste(self._image, area, mask)
        self._focus(image, origin)

    def brush(
        self,
        flow: Callable[[float, float], float],
        area: Shape = EVERYWHERE,
        size: float = 60,
        contrast: float = 14,
    ) -> None:
        """Go over what is there in visible strokes, at the angles that `flow(x, y)` gives."""
        rng = self.rng
        starts = scatter(rng, size / 3.4, area)
        rng.shuffle(starts)
        with self.inside(area):
            under = np.asarray(self._image)
            spots = np.clip(self._points(starts), 0, np.array(self._image.size) - 1).astype(int)
            for start, found in zip(starts, under[spots[:, 1], spots[:, 0]].tolist(), strict=True):
                shift = rng.uniform(-contrast, contrast * 1.3)
                colour = from_channels([value + shift + rng.uniform(-0.5, 0.5) * contrast for value in found])
                length, angle = size * rng.uniform(0.6, 1.4), flow(*start)
                tail = bend(start, -length / 2, angle, 0, 2)[-1]
                turn = (flow(2 * start[0] - tail[0], 2 * start[1] - tail[1]) - flow(*tail) + 180) % 360 - 180
                path = bend(tail, length, angle - turn / 2, turn, 5)
                self.fill(ribbon(path, 0, size / 7, size / 7, 0), colour, 0.8)

    def reflect(self, shore: float, water: Paint, murk: float, ripple: float = 6, stretch: float = 1) -> None:
        """Turn all below `shore` into water that mirrors what is above it."""
        pixels = np.asarray(self._image)
        height, width = pixels.shape[:2]
        top = round(shore * _SCALE) - self._origin[1]
        depth = np.arange(height - top, dtype=np.float32)[:, None]
        swell = self._noise_image(14, len(depth) // 9).resize((width, len(depth)), Image.Resampling.BICUBIC)
        sway = (np.asarray(swell) - 0.5) * ripple * _SCALE * (1 + 3 * depth / len(depth))
        rows = np.clip(top - 1 - depth / stretch + sway * 0.4, 0, top - 1).astype(np.int32)
        cols = np.clip(np.arange(width, dtype=np.float32) + sway, 0, width - 1).astype(np.int32)
        mirrored = pixels.reshape(-1, 3).take(rows * width + cols, axis=0)
        self._image.paste(Image.fromarray(mirrored), (0, top))
        self.fill([(0, shore), (SIDE, shore), (SIDE, SIDE), (0, SIDE)], water, murk)

    def noise(self, across: int, down: int, octaves: int = 4) -> Field:
        """Smooth random values around 0.5, for `wash`, with so many bumps across and down."""
        layers = [
            np.asarray(self._noise_image(across << n, down << n).resize((500, 500), Image.Resampling.BICUBIC))
            for n in range(octaves)
        ]
        return np.asarray(np.average(layers, axis=0, weights=[0.55**n for n in range(octaves)]))

    def finish(self, bloom: float = 0.35) -> Image.Image:
        """The picture at its final size, with light spilling from whatever is bright."""
        picture = self._image.resize((PICTURE_SIDE,) * 2, Image.Resampling.HAMMING)
        bright = picture.reduce(4).point(lambda value: max(0, value - 150) * 2.4 * bloom)
        spill = bright.filter(ImageFilter.GaussianBlur(5)).resize(picture.size, Image.Resampling.BILINEAR)
        levels = np.linspace(0, 1, 256)
        levels -= 0.045 * np.sin(2 * np.pi * levels)  # restores the contrast that glows take away
        grade = np.concatenate([255 * levels + floor * (1 - levels) ** 4 for floor in _DARKEST])
        return ImageChops.screen(picture, spill).point(grade.round().tolist())

    def _focus(self, image: Image.Image, origin: tuple[int, int]) -> None:
        self._image, self._origin, self._draw = image, origin, ImageDraw.Draw(image, "RGBA")

    def _points(self, shape: Shape) -> Shape:
        left, top = self._origin
        return [(x * _SCALE - left, y * _SCALE - top) for x, y in shape]

    def _area(self, shape: Shape, margin: float = 0) -> Pixels | None:
        """The visible pixels that a shape may touch."""
        left, top, right, bottom = bounds(self._points(shape))
        reach = margin * _SCALE + 1
        left, right = max(0, math.floor(left - reach)), min(self._image.width, math.ceil(right + reach))
        top, bottom = max(0, math.floor(top - reach)), min(self._image.height, math.ceil(bottom + reach))
        return (left, top, right, bottom) if left < right and top < bottom else None

    def _mask(self, shape: Shape, area: Pixels, opacity: float, blur: float) -> Image.Image:
        size = (area[2] - area[0], area[3] - area[1])
        coarse = max(1, int(blur * _SCALE / 3))  # a wide blur is as good on a small mask, and far quicker
        mask = Image.new("L", (math.ceil(size[0] / coarse), math.ceil(size[1] / coarse)))
        points = [((x - area[0]) / coarse, (y - area[1]) / coarse) for x, y in self._points(shape)]
        ImageDraw.Draw(mask).polygon(points, round(255 * min(opacity, 1)))
        if not blur:
            return mask
        mask = mask.filter(ImageFilter.GaussianBlur(blur * _SCALE / coarse))
        return mask.resize(size, Image.Resampling.BILINEAR)

    def _apply(self, area: Pixels, mask: Image.Image, paint: Paint, light: bool) -> None:
        if isinstance(paint, str):
            colours = Image.new("RGB", mask.size, channels(paint)[:3])
        else:
            colours, mask = self._shade(paint, area, mask)
        if light:
            colours = ImageChops.screen(self._image.crop(area), colours)
        self._image.paste(colours, area, mask)

    def _shade(self, gradient: Gradient, area: Pixels, mask: Image.Image) -> tuple[Image.Image, Image.Image]:
        """A gradient's colours over `area`, and the mask thinned by its opacity."""
        xs = (np.linspace(area[0], area[2], 2 + mask.width // 5) + self._origin[0]) / _SCALE
        ys = (np.linspace(area[1], area[3], 2 + mask.height // 5) + self._origin[1]) / _SCALE
        along = _grey(gradient.position(xs[None, :], ys[:, None])).resize(
            mask.size, Image.Resampling.BILINEAR
        )
        stops = np.array([channels(colour) for colour in gradient.colours])
        places = np.linspace(0, len(stops) - 1, 256)
        table = np.stack([np.interp(places, range(len(stops)), band) for band in stops.T], 1).astype(np.uint8)
        if stops[:, 3].min() < 255:
            mask = ImageChops.multiply(mask, along.point(table[:, 3].tolist()))
        along.putpalette(table[:, :3].tobytes())
        return along.convert("RGB"), mask

    def _noise_image(self, across: int, down: int) -> Image.Image:
        values = np.frombuffer(self.rng.randbytes((across + 1) * (down + 1)), np.uint8)
        return Image.fromarray(values.reshape(down + 1, across + 1).astype(np.float32) / 255)

    @staticmethod
    def _ink(colour: str, opacity: float) -> tuple[int, int, int, int]:
        red, green, blue, alpha = channels(colour)
        return red, green, blue, round(alpha * min(max(opacity, 0), 1))
