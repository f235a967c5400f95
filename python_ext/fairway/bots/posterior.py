"""Every win curve that a bot might have, weighed by how well it explains the bot's results.

A few dozen results do not fix a curve's slope or shape, so intervals from one fitted curve would be
too narrow. These allow for all of them. The method is that of QUEST (Watson and Pelli, 1983), with
the slope, the flukes and the slips unknown too.
"""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from fairway.bots.win_curve import Interval, Point
from fairway.odds import Estimate, logit

_CELLS = 44
_COARSEST = 2  # times the spread of the place; past it, the cells are laid afresh
_BEYOND = 1.0  # how far past the strengths allowed the answer may lie
_START_SCALE = 1.1  # before any result: even odds that the start is within a factor of three
_SLOPES = [0.3 * 1.5**power for power in range(15)]
_USUAL_SLOPE, _SLOPE_SPREAD = 5.0, 1.2
# The share of the aim's wins that are flukes, that of its losses that are slips, and a weight.
_SHAPES = [(0.01, 0.01, 0.6), (0.15, 0.2, 0.25), (0.15, 0.55, 0.15)]
_SHARES = 0.5, 0.025, 0.975


class _Shape(NamedTuple):
    floor: float
    height: float
    odds_against: float  # where the curve meets the aim
    slope: float
    log_prior: float

    def chances(self, x: float, places: Iterable[float]) -> list[float]:
        """At `x`, were the aim met at each of `places`."""
        floor, height, against, slope, _ = self
        return [
            floor + height / (1 + against * math.exp(min(slope * (x - at), 50))) for at in places
        ]


class Posterior:
    """Of the place, the logarithm of the strength at which the bot wins `target` of the time."""

    def __init__(self, target: float, start: float, low: float, high: float) -> None:
        self._start, self._ends = start, (low - _BEYOND, high + _BEYOND)
        self._shapes = [_shape(target, *each) for each in product(_SLOPES, _SHAPES)]
        self._points: list[Point] = []
        self._lay_cells(start, _START_SCALE / 2)

    def learn(self, points: Sequence[Point]) -> None:
        self._points += points
        self._weigh(points)
        centre, spread = self.place(), (self.place(0.75) - self.place(0.25)) / 2
        if math.hypot(centre - self._centre, self._scale) > _COARSEST * spread:
            self._lay_cells(centre, spread / 2)

    def place(self, share: float = 0.5) -> float:
        """The value that the place lies below with this probability."""
        cell = bisect(self._below, share) - 1
        (start, end), (first, last) = self._edges[cell : cell + 2], self._below[cell : cell + 2]
        return start + (end - start) * (share - first) / (last - first)

    def interval(self) -> Interval:
        return Interval(*map(self.place, _SHARES))

    def chance(self, x: float) -> Interval:
        weighted = sorted(
            pair
            for shape, weights in zip(self._shapes, self._weights, strict=True)
            for pair in zip(shape.chances(x, self._places), weights, strict=True)
        )
        below = list(accumulate(weight for _, weight in weighted))
        return Interval(*(weighted[bisect(below, share * below[-1])][0] for share in _SHARES))

    def slope(self) -> Estimate:
        """In logits of the win rate, where the curve meets the aim."""
        weights = [sum(row) for row in self._weights]
        logs = [math.log(_slope_at_aim(shape)) for shape in self._shapes]
        mean = sum(w * each for w, each in zip(weights, logs, strict=True)) / sum(weights)
        variance = sum(w * (each - mean) ** 2 for w, each in zip(weights, logs, strict=True))
        return Estimate(math.exp(mean), math.exp(mean) * math.sqrt(variance / sum(weights)))

    def _lay_cells(self, centre: float, scale: float) -> None:
        """They are fine near `centre`, and widen out to the ends."""
        self._centre, self._scale = centre, scale
        first, last = (math.asinh((end - centre) / scale) for end in self._ends)
        steps = (first + (last - first) * edge / _CELLS for edge in range(_CELLS + 1))
        self._edges = [centre + scale * math.sinh(step) for step in steps]
        self._places = [(start + end) / 2 for start, end in pairwise(self._edges)]
        cauchy = (math.atan((edge - self._start) / _START_SCALE) for edge in self._edges)
        priors = [math.log(end - start) for start, end in pairwise(cauchy)]
        self._logs = [[prior + shape.log_prior for prior in priors] for shape in self._shapes]
        self._weigh(self._points)

    def _weigh(self, points: Sequence[Point]) -> None:
        for shape, row in zip(self._shapes, self._logs, strict=True):
            for x, plays, wins in points:
                row[:] = [
                    total + wins * math.log(chance) + (plays - wins) * math.log1p(-chance)
                    for total, chance in zip(row, shape.chances(x, self._places), strict=True)
                ]
        best = max(map(max, self._logs))
        self._weights = [[math.exp(each - best) for each in row] for row in self._logs]
        below = list(accumulate(map(sum, zip(*self._weights, strict=True)), initial=0.0))
        self._below = [each / below[-1] for each in below]


def _shape(target: float, slope: float, kind: tuple[float, float, float]) -> _Shape:
    flukes, slips, weight = kind
    floor = flukes * target
    height = 1 - floor - slips * (1 - target)
    log_prior = math.log(weight) - (math.log(slope / _USUAL_SLOPE) / _SLOPE_SPREAD) ** 2 / 2
    return _Shape(floor, height, math.exp(-logit((target - floor) / height)), slope, log_prior)


def _slope_at_aim(shape: _Shape) -> float:
    inner = 1 / (1 + shape.odds_against)
    chance = shape.floor + shape.height * inner
    return shape.slope * shape.height * inner * (1 - inner) / (chance * (1 - chance))
