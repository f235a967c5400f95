"""Presets that are won more often than one that is meant to be easier.

Two presets are compared encounter by encounter, since their players may get unequally far. The
differences are pooled as in Cochran's test for stratified 2×2 tables (Biometrics, 1954).
"""

import math
from statistics import NormalDist

from fairway.playtest.flags.evidence import FALSE_ALARMS, FEWEST_ATTEMPTS, Check, Evidence, Raised
from fairway.playtest.report import Flag, FlagKind, PresetReport
from fairway.playtest.sums import Sums
from fairway.results.log import CUSTOM
from fairway.tuning.levels import MAX_LEVELS
from fairway.words import percent

OUT_OF_ORDER = FlagKind("out_of_order", "Out of order", "is out of order")
_SMALLEST_LEAD = 0.05
_REMEDY = (
    "Check that its dials reach the game and point the right way. If stronger players chose it, "
    "have some of them play both."
)


def _check(evidence: Evidence) -> Raised:
    presets = [each for each in evidence.presets if each.attempts >= FEWEST_ATTEMPTS][:MAX_LEVELS]
    pairs = [(a, b) for a in presets for b in presets if _is_meant_harder(evidence, b, a)]
    for harder in presets:
        for easier in (a for a, b in pairs if b is harder):
            low, high, error = _rates(evidence.sums, easier.name, harder.name)
            needed = NormalDist().inv_cdf(1 - FALSE_ALARMS / len(pairs))
            if high - low > max(_SMALLEST_LEAD, needed * error):
                words = (
                    f"Like for like, players won {percent(high)} on {harder.label} and "
                    f"{percent(low)} on {easier.label}, which is meant to be easier."
                )
                yield harder, Flag(OUT_OF_ORDER, words, _REMEDY)
                break


def _is_meant_harder(evidence: Evidence, one: PresetReport, other: PresetReport) -> bool:
    place, other_place = evidence.aims.place(one.name), evidence.aims.place(other.name)
    if place is not None and other_place is not None:
        return place > other_place
    return CUSTOM not in (one.name, other.name) and one.target < other.target - _SMALLEST_LEAD


def _rates(sums: Sums, first: str, second: str) -> tuple[float, float, float]:
    """Each preset's win rate on the encounters of both, and the difference's standard error."""
    own, other = sums.by_preset[first], sums.by_preset[second]
    wholes = sums.presets[first], sums.presets[second]
    strata = [(*own[at], *other[at]) for at in own.keys() & other.keys()]
    strata = strata or [(wholes[0].attempts, wholes[0].wins, wholes[1].attempts, wholes[1].wins)]
    total = rate = other_rate = variance = 0.0
    for attempts, wins, other_attempts, other_wins in strata:
        weight = attempts * other_attempts / (attempts + other_attempts)
        pooled = (wins + other_wins) / (attempts + other_attempts)
        total += weight
        rate += weight * wins / attempts
        other_rate += weight * other_wins / other_attempts
        variance += weight * pooled * (1 - pooled)
    variance *= max(whole.design_effect for whole in wholes)
    return rate / total, other_rate / total, math.sqrt(variance) / total


CHECK = Check(_check, OUT_OF_ORDER)
