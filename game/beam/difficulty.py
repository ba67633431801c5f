"""How hard a board is to a player, who works forward from the sources and back from the targets."""

from collections.abc import Iterable
from typing import NamedTuple

from game.beam.network import Network
from game.beam.pieces import DIRECTIONS, WHITE, Ray
from game.beam.tracer import ahead, trace
from game.beam.work import Work

_LONGEST_TRAIL = 5  # a longer false trail hardly misleads more, and must not outweigh several short ones


class Difficulty(NamedTuple):
    choices: int  # pieces that the winning light meets, each to be set one way or the other
    false_trails: int  # pieces to look at along wrong ways, before each proves wrong
    traps: int  # choices where the wrong way leads nearer a target; with none, greed wins

    @property
    def score(self) -> int:
        return 2 * self.choices + self.false_trails + 3 * self.traps


def measure(network: Network) -> Work[Difficulty]:
    """`network` is that of a board in its winning position."""
    board = network.board
    light = trace(board)
    useful = light.useful_rays()
    arrivals = [ray for ray in light.onward if ray in useful and network.mask([ahead(ray)])]
    departures = [ray for ray in reversed(light.onward) if ray in useful and network.mask([ray.cell])]
    forward = network.stops_after(arrivals)[::-1]
    backward = network.stops_after(_reversed(ray) for ray in departures)[::-1]
    side_doors = [
        network.stops_after([Ray(target, direction, WHITE)])
        for target in light.received
        for direction in DIRECTIONS
    ]
    yield from network.explore()

    on_the_way = network.mask(ray.cell for ray in departures)
    false_trails = sum(_trail_length(network, stops, on_the_way) for stops in side_doors)
    for stops in (forward, backward):
        settled = 0
        for stop in stops:
            settled |= network.bits[stop]
            false_trails += _trail_length(network, network.exits[stop][True], settled)

    def distance(stops: Iterable[int]) -> int:
        cells = (ahead(network.rays[stop]) for stop in stops)
        gaps = (abs(x - u) + abs(y - v) for x, y in cells for u, v in light.received)
        return min(gaps, default=board.cols + board.rows)

    traps = sum(
        distance(network.exits[stop][True]) < distance(network.exits[stop][False]) for stop in forward
    )
    return Difficulty(on_the_way.bit_count(), false_trails, traps)


def _reversed(ray: Ray) -> Ray:
    return Ray(ahead(ray), (-ray.direction[0], -ray.direction[1]), ray.colour)


def _trail_length(network: Network, front: list[int], settled: int) -> int:
    """How many choices deep these stops lead, until they die or meet a piece that is settled."""
    for length in range(_LONGEST_TRAIL):
        front = [stop for stop in front if network.bits[stop] & ~settled]
        if not front:
            return length
        for stop in front:
            settled |= network.bits[stop]
        front = [following for stop in front for following in network.open_exits(stop, 0, 0)]
    return _LONGEST_TRAIL
