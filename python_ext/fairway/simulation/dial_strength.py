"""How much harder a level's dials make a fight, as far as their numbers alone can tell."""

from statistics import geometric_mean

from fairway.tuning.model import Tuning, shipped_tuning

_MOST = 10.0  # what a row that falls to 0, or rises from it, is taken for


def dial_strength(tuning: Tuning, level: str) -> float:
    """The geometric mean of the rows' ratios to the default level, each turned to face harder.

    Levels are listed easiest first, so a row that falls across them, such as the player's health,
    counts by its inverse. The starters' dials do not touch a fight.
    """
    starters = shipped_tuning().dials if tuning.inherited().dials else {}
    rows = [
        row
        for name in tuning.in_play(tuning.choose({}))
        for row in tuning.dials[name].rows.values()
        if name not in starters and row.kind in ("number", "whole")
    ]
    ratios = []
    for row in rows:
        easiest, hardest = row.at(tuning.levels[0]), row.at(tuning.levels[-1])
        if easiest != hardest and min(easiest, hardest) >= 0:
            ratio = _ratio(row.at(level), row.at(tuning.default_level))
            ratios.append(ratio if hardest > easiest else 1 / ratio)
    return geometric_mean(ratios or [1])


def _ratio(value: float, usual: float) -> float:
    if value == usual:
        return 1
    return min(max(value / usual, 1 / _MOST), _MOST) if usual else _MOST
