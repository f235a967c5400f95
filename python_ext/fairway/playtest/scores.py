"""Scores and times: whether each made its par, and how they spread around it."""

import math
from array import array
from collections import defaultdict

from fairway.playtest.report import ScoreSpread
from fairway.results.results import FAIR, UNJUDGED, Results
from fairway.tuning.model import Tuning
from fairway.words import listed


def judge_scores(results: Results, tuning: Tuning | None) -> None:
    """Makes a win or a loss of each score that came with no result."""
    if UNJUDGED not in results.status:
        return
    names, contexts = list(results.encounters), list(results.contexts)
    specs = [tuning.encounter(name) if tuning else None for name in names]
    without: dict[str, None] = {}
    for row, at in enumerate(results.encounter):
        if results.status[row] != UNJUDGED:
            continue
        spec, score = specs[at], results.score[row]
        par = contexts[results.context[row]].par or (spec.par if spec else None)
        if par is None:
            without[names[at] or "(unnamed)"] = None
            continue
        won = score <= par if spec and spec.best == "low" else score >= par
        results.wins[row], results.losses[row], results.status[row] = won, not won, FAIR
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
