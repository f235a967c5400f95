"""Scores and times: whether each made its par, and how they spread around it."""

import math
from array import array
from collections import defaultdict
from statistics import median

from fairway.playtest.report import ScoreSpread
from fairway.results.results import FAIR, UNJUDGED, Results
from fairway.tuning.model import Tuning
from fairway.words import listed

_NEAR, _FAR = 10, 100  # times the par
_TOOK = {
    "high": "Took a higher score to be better at {}. If a lower one is, give each a par and "
    'best = "low" in the tuning file.',
    "low": "Took a lower score to be better at {}, since the heading is a time.",
}
_RESCALED = (
    "Going by the par, took the last three digits of the scores at {} for decimals.",
    "Going by the par, took the scores at {} to be in the thousands.",
)
_OTHER_UNITS = (
    f"The scores at {{}} are over {_FAR} times as large or as small as the par; check that both "
    "are in the same units."
)


def judge_scores(results: Results, tuning: Tuning | None) -> None:
    """Makes a win or a loss of each score that came with no result."""
    if UNJUDGED not in results.status:
        return
    names, contexts = list(results.encounters), list(results.contexts)
    specs = [tuning.encounter(name) if tuning else None for name in names]
    groups: defaultdict[tuple[int, int], array[int]] = defaultdict(lambda: array("i"))
    for row, status in enumerate(results.status):
        if status == UNJUDGED:
            groups[results.encounter[row], results.context[row]].append(row)
    without: dict[str, None] = {}
    notes: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for (at, number), rows in groups.items():
        spec, context, name = specs[at], contexts[number], names[at] or "(unnamed)"
        if (par := context.par or (spec.par if spec else None)) is None:
            without[name] = None
            continue
        best = spec.best if spec and spec.par else context.best
        if not (spec and spec.par):
            notes[_TOOK[best]][name] = None
        ratio, scale = median(results.score[row] for row in rows) / par, context.other_scale
        if scale != 1 and 1 / _NEAR < ratio * scale < _NEAR:
            notes[_RESCALED[scale > 1]][name] = None
            for row in rows:
                results.score[row] = round(results.score[row] * scale, 3)
        elif ratio > _FAR or 0 < ratio < 1 / _FAR:
            notes[_OTHER_UNITS][name] = None
        for row in rows:
            won = results.score[row] <= par if best == "low" else results.score[row] >= par
            results.wins[row], results.losses[row], results.status[row] = won, not won, FAIR
    results.notes += (text.format(listed(list(own))) for text, own in notes.items())
    if without:
        results.notes.append(
            f"Left out the scores at {listed(list(without))}, for want of a par: give each one in "
            "the tuning file's [encounters], or add a column named par."
        )
        results.keep([status != UNJUDGED for status in results.status])


def _rounded(score: float) -> float:
    return round(score) if abs(score) >= 1000 else float(f"{score:.4g}")


def spreads(results: Results, tuning: Tuning | None, aims: list[float]) -> dict[int, ScoreSpread]:
    """By each encounter's number, for those that have both scores and a par."""
    scores: defaultdict[int, tuple[array[float], array[float]]]  # of losses, and of wins
    scores = defaultdict(lambda: (array("d"), array("d")))
    names, contexts, pars = list(results.encounters), list(results.contexts), {}
    for row, score in enumerate(results.score):
        if not math.isnan(score) and results.status[row] == FAIR:
            scores[at := results.encounter[row]][results.wins[row] > 0].append(score)
            pars[at] = contexts[results.context[row]].par
    found = {}
    for at, (lost, won) in scores.items():
        spec = tuning.encounter(names[at]) if tuning else None
        if (par := pars[at] or (spec.par if spec else None)) is None:
            continue
        # Without the tuning, the results themselves show which way is better.
        is_low = min(won) < par if won else min(lost) > par
        best = spec.best if spec and spec.par else "low" if is_low else "high"
        ordered = sorted(lost + won)
        shares = 0.1, 0.25, 0.5, 0.75, 0.9, aims[at] if best == "low" else 1 - aims[at]
        found[at] = ScoreSpread(
            par,
            best,
            *(_rounded(ordered[round(each * (len(ordered) - 1) + 1e-6)]) for each in shares),
        )
    return found
