"""The `learning` policy: step when that is likely to bring this player nearer the aim.

The player's `Ability` does the learning. This keeps the other half: how much harder than their aims
the encounters lately met have been. Retries after a loss count for less and less, so that one boss
does not set the step for everything else. Encounters that differ draw the win rate towards a half,
since the easy ones gain fewer wins than the hard ones lose, so their variance is allowed for too.

A result with a score is judged by the player's `Scores` instead, which may call for several steps.
"""

import math
from collections.abc import Mapping
from typing import Annotated, Any

from fairway.director.policies.protocol import Policy, Trial
from fairway.odds import flattening, logit
from fairway.ratings.scores import FEWEST, Score, Scores, ScoresState
from fairway.tuning.director_settings import DirectorSettings
from fairway.validation import Model, Range

_MEMORY = 30  # encounters
_CONFIDENCE = 0.72  # that a step helps; more means fewer steps, and later relief
_SLACK = 0.25  # logits off the aim that are let pass, for each unit of `tolerance`
_STANDARD_ERRORS = 1.0  # by which scores must call for a step


class _State(Model):
    excess: Annotated[float, Range(-1000, 1000)]
    variance: Annotated[float, Range(0, 10**7)] = 0.0
    aim_odds: Annotated[float, Range(-1000, 1000)] = 0.0
    met: Annotated[float, Range(0, _MEMORY)]
    last: str
    tries: Annotated[int, Range(0, 10**15)]
    scores: ScoresState | None = None


class Learning(Policy):
    needs_ability = True

    def __init__(self, settings: DirectorSettings) -> None:
        self._slack = _SLACK * settings.tolerance
        self._excess = self._variance = self._aim_odds = self._met = 0.0
        self._last, self._tries = "", 0
        self._scores = Scores(settings.step_size, settings.min_results)

    def observe(self, trial: Trial) -> None:
        self._tries = self._tries + 1 if trial.name and trial.name == self._last else 1
        self._last = "" if trial.won else trial.name
        self._met = min(self._met + 1 / self._tries, _MEMORY)
        weight, deviation = 1 / self._tries / self._met, trial.excess - self._excess
        self._excess += weight * deviation
        self._variance = (1 - weight) * (self._variance + weight * deviation**2)
        self._aim_odds += weight * (logit(trial.aim) - self._aim_odds)
        if trial.surplus is not None:
            self._scores.observe(Score(step=trial.step, surplus=trial.surplus, aim=trial.aim))

    def wants(self, trial: Trial) -> int:
        if self._goes_by_scores(trial):
            return round(self._scores.steps_off(trial.step).value)
        gap = trial.ability.lead().value - self._lead_needed()
        if abs(gap) <= trial.ability.step_worth / 2 + self._slack:
            return 0
        return 1 if gap > 0 else -1

    def backs(self, change: int, trial: Trial) -> bool:
        """A loss never backs a harder step, nor a win an easier."""
        if trial.won != (change > 0):
            return False
        if self._goes_by_scores(trial):
            steps, error = self._scores.steps_off(trial.step)
            return abs(steps) - _STANDARD_ERRORS * error > 0.5
        helps, needed = 0.0, self._lead_needed()
        for weight, worth, lead, variance in trial.ability.hypotheses():
            beyond = (lead - needed) * change - worth / 2 - self._slack
            helps += weight * math.erfc(-beyond / math.sqrt(2 * variance)) / 2
        return helps > _CONFIDENCE

    def returned(self) -> bool:
        return True

    def snapshot(self) -> dict[str, Any]:
        scores = self._scores.snapshot() if self._scores.recent else None
        state = _State(
            excess=self._excess,
            variance=self._variance,
            aim_odds=self._aim_odds,
            met=self._met,
            last=self._last,
            tries=self._tries,
            scores=scores,
        )
        return state.model_dump(exclude_defaults=True)

    def restore(self, saved: Mapping[str, Any]) -> None:
        state = _State.model_validate(saved)
        self._excess, self._met = state.excess, state.met
        self._variance, self._aim_odds = state.variance, state.aim_odds
        self._last, self._tries = state.last, state.tries
        if state.scores:
            self._scores.restore(state.scores)

    def _lead_needed(self) -> float:
        """The lead at which the encounters lately met are won as often as they aim to be."""
        return self._excess + self._aim_odds * (1 / flattening(self._variance) - 1)

    def _goes_by_scores(self, trial: Trial) -> bool:
        return trial.surplus is not None and len(self._scores.recent) >= FEWEST
