"""Encounters that are much harder than their neighbours, beyond what luck explains.

Each rating is compared with a line through its neighbours, fitted by weighted least squares.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from statistics import NormalDist
from typing import NamedTuple

from fairway.odds import AVERAGE_ODDS, Estimate, logistic
from fairway.playtest.flags.evidence import FALSE_ALARMS, Check, Evidence, Raised
from fairway.playtest.order import tracks
from fairway.playtest.report import EncounterReport, Flag, FlagKind
from fairway.words import counted, percent

SPIKE = FlagKind("spike", "Spike", "is a spike")
SMALLEST = AVERAGE_ODDS  # logits: it turns 7 wins in 10 into a coin toss
_FELT = 0.1  # of the chance to win; a drop from 99.9% to 99% is large only in logits
_NEIGHBOURS = 6
_SLOPE_VARIANCE = 0.25  # of a game's ramp, in logits an encounter
_UNEVENNESS = 0.03  # a variance: no real stretch is perfectly smooth


class Spike(NamedTuple):
    excess: float  # logits above the line through its neighbours
    neighbours: list[int]


def _check(evidence: Evidence) -> Raised:
    # Encounters that different groups of players were given are no neighbours.
    track, by_track = tracks(evidence.journeys), defaultdict[int, dict[int, EncounterReport]](dict)
    for at, each in (known := evidence.well_played).items():
        by_track[track[at] if evidence.ordered and evidence.journeys.moves else 0][at] = each
    for own in by_track.values():
        yield from _check_track(own, evidence, FALSE_ALARMS / len(known))


def _check_track(
    known: dict[int, EncounterReport], evidence: Evidence, alarms_each: float
) -> Raised:
    # An encounter that is meant to be hard is judged by how far it is from its own aim.
    hardness = [
        Estimate(each.rating - each.rating_on_aim, evidence.fit.rating(at).uncertainty)
        for at, each in known.items()
    ]
    encounters = list(known.values())
    for place, spike in sorted(_find(hardness, NormalDist().inv_cdf(1 - alarms_each)).items()):
        each = encounters[place]
        expected = logistic(AVERAGE_ODDS - each.rating + spike.excess)
        if expected - each.chance > _FELT:
            yield each, _flag(each, spike, expected, evidence)


def _flag(each: EncounterReport, spike: Spike, expected: float, evidence: Evidence) -> Flag:
    around = "around it" if evidence.ordered else "that come nearest"
    words = (
        f"An average player wins it {percent(each.chance)} of the time, where the "
        f"{len(spike.neighbours)} encounters {around} suggest {percent(expected)}. Players won "
        f"{each.wins:,} of {counted(each.attempts, 'attempt')}."
    )
    aim = each.chance_on_aim
    how = f"until about {percent(min(expected, aim))} of attempts are won"
    if each.advised_strength < each.strength:
        how = f"to strength = {each.advised_strength:g}"
    elif aim - each.chance < _FELT:
        return Flag(SPIKE, words, "It is not too hard for its aim, so toughen the others instead.")
    target = logistic(AVERAGE_ODDS - each.rating - evidence.sums.level_shift)
    remedy = (
        f"Weaken it {how}, or move it later. If it is meant to be this hard, give it "
        f"target = {min(max(target, 0.01), 0.99):.2f} in the tuning file."
    )
    return Flag(SPIKE, words, remedy)


def _find(hardness: Sequence[Estimate], needed: float) -> dict[int, Spike]:
    """By place in `hardness`. A spike stands out by `needed` standard errors."""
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


CHECK = Check(_check, SPIKE)
