"""Finds encounters that are much harder than their neighbours, beyond what luck explains."""

import math
from collections.abc import Collection, Sequence
from statistics import NormalDist
from typing import NamedTuple

from fairway.difficulty.odds import AVERAGE_ODDS, Estimate

SMALLEST = AVERAGE_ODDS  # logits: it turns 7 wins in 10 into a coin toss
_NEIGHBOURS = 6
_SLOPE_VARIANCE = 0.25  # of a game's ramp, in logits an encounter
_UNEVENNESS = 0.03  # a variance: no real stretch is perfectly smooth


class Spike(NamedTuple):
    excess: float  # logits above the line through its neighbours
    neighbours: list[int]


def find_spikes(hardness: Sequence[Estimate], false_alarms: float) -> dict[int, Spike]:
    """By place in `hardness`. `false_alarms` is the chance of any, in a game that has none."""
    if len(hardness) < 3:
        return {}
    needed = NormalDist().inv_cdf(1 - false_alarms / len(hardness))
    spikes: dict[int, Spike] = {}
    for _ in range(2):  # a spike hides a lesser one beside it, until it is left out
        judged = {at: _judge(hardness, at, spikes, needed) for at in range(len(hardness))}
        spikes = spikes | {at: spike for at, spike in judged.items() if spike}
    return spikes


def _judge(
    hardness: Sequence[Estimate], at: int, left_out: Collection[int], needed: float
) -> Spike | None:
    reach = range(max(at - _NEIGHBOURS, 0), min(at + _NEIGHBOURS + 1, len(hardness)))
    others = (other for other in reach if other != at and other not in left_out)
    near = sorted(sorted(others, key=lambda other: abs(other - at))[:_NEIGHBOURS])
    if len(near) < 2:
        return None
    weights = {other: 1 / (hardness[other].uncertainty ** 2 + _UNEVENNESS) for other in near}

    def mean(places: list[int]) -> float:
        total = sum(weights[other] * hardness[other].value for other in places)
        return total / sum(weights[other] for other in places)

    # A straight line through the neighbours, so that a steady ramp is no spike.
    level, weight = mean(near), sum(weights.values())
    middle = sum(weights[other] * other for other in near) / weight
    spread = sum(weights[other] * (other - middle) ** 2 for other in near) + 1 / _SLOPE_VARIANCE
    slope = sum(weights[o] * (o - middle) * (hardness[o].value - level) for o in near) / spread
    own = hardness[at]
    excess = own.value - level - slope * (at - middle)
    variance = own.uncertainty**2 + _UNEVENNESS + 1 / weight + (at - middle) ** 2 / spread
    # It must stand above both sides: the first encounter of a harder chapter does not.
    sides = [other for other in near if other < at], [other for other in near if other > at]
    stands_out = all(own.value - mean(side) > SMALLEST / 2 for side in sides if side)
    is_spike = stands_out and excess > max(SMALLEST, needed * math.sqrt(variance))
    return Spike(excess, near) if is_spike else None
