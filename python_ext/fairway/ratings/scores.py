"""What a player's recent scores say about the step that would suit them.

Each score is kept as its *surplus*, the logarithm of its ratio to par, with the step it was made
at. Moved to the present step, the surpluses are a sample, and its quantile at the aim says how far
off the game is. A quantile assumes no shape for the scores, and ignores a freak run.

What a step is worth is measured across each change of step alone (a regression discontinuity).
Over a longer span, a player who improves as the game toughens would hide it.
"""

import math
from statistics import fmean, pvariance, quantiles
from typing import Annotated

from pydantic import Field

from fairway.odds import Estimate
from fairway.validation import Model, Range

LARGEST_SURPLUS = 3.0  # twenty times par; it also stands in for a score of nothing
FEWEST = 4  # scores that make a sample
_KEPT = 24
_EACH_SIDE = 6  # scores compared across a change of step
_QUANTILE_ERROR = 1.0  # times the interquartile range over √n, for roughly normal scores
_LEAST_WORTH = 1 / 8  # of the prior


class Score(Model):
    step: Annotated[int, Range(-50, 50)]
    surplus: Annotated[float, Range(-LARGEST_SURPLUS, LARGEST_SURPLUS)]
    aim: Annotated[float, Range(0.01, 0.99)]


class ScoresState(Model):
    recent: Annotated[list[Score], Field(max_length=_KEPT)]
    worth: Annotated[float, Range(1e-9, 100)]
    worth_variance: Annotated[float, Range(1e-12, 100)]


class Scores:
    def __init__(self, step_size: float, min_results: int) -> None:
        self.recent: list[Score] = []
        # The prior is that a score falls in proportion as strength rises.
        self._prior = self._worth = math.log1p(step_size)
        self._worth_variance = self._prior**2
        self._each_side = min(max(min_results, 2), _EACH_SIDE)

    def observe(self, score: Score) -> None:
        self.recent = [*self.recent[1 - _KEPT :], score]
        before, after = self.recent[: -self._each_side], self.recent[-self._each_side :]
        if before and before[-1].step != score.step and len({each.step for each in after}) == 1:
            last = [each for each in before[-self._each_side :] if each.step == before[-1].step]
            self._learn_worth(last, after)

    def steps_off(self, step: int) -> Estimate:
        """How many steps harder than `step` would put this player on the aim."""
        moved = [each.surplus + self._worth * (each.step - step) for each in self.recent]
        percentiles = quantiles(moved, n=100, method="inclusive")
        lost = round(100 * (1 - fmean(each.aim for each in self.recent)))
        error = _QUANTILE_ERROR * (percentiles[74] - percentiles[24]) / math.sqrt(len(moved))
        return Estimate(percentiles[lost - 1] / self._worth, error / self._worth)

    def snapshot(self) -> ScoresState:
        variance = self._worth_variance
        return ScoresState(recent=self.recent, worth=self._worth, worth_variance=variance)

    def restore(self, saved: ScoresState) -> None:
        self.recent, self._worth = list(saved.recent), saved.worth
        self._worth_variance = saved.worth_variance

    def _learn_worth(self, before: list[Score], after: list[Score]) -> None:
        """One update of a Kalman filter."""
        old, new = ([each.surplus for each in side] for side in (before, after))
        steps = after[0].step - before[0].step
        pooled = (len(old) * pvariance(old) + len(new) * pvariance(new)) / (len(old + new) - 2)
        noise = pooled * (1 / len(old) + 1 / len(new)) / steps**2 + (self._worth / 10) ** 2
        gain = self._worth_variance / (self._worth_variance + noise)
        self._worth += gain * ((fmean(old) - fmean(new)) / steps - self._worth)
        self._worth = max(self._worth, self._prior * _LEAST_WORTH)
        self._worth_variance = max(self._worth_variance * (1 - gain), 1e-12)


def surplus(score: float, par: float, best: str) -> float:
    """0 or more for a score that makes par."""
    above = math.log(score / par) if score / par > 0 else -math.inf
    return min(max(above if best == "high" else -above, -LARGEST_SURPLUS), LARGEST_SURPLUS)
