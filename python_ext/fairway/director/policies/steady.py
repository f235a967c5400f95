"""The `steady` policy: take `band`'s step only on evidence that it would suit the player.

It tracks the player's *lead*: how far their true win chance at this step lies above the target, in
logits. The estimate is a mean and a variance, updated as in Glicko (Glickman 1999). A step is
backed when the lead is probably over half a step, or when a streak is too long to be luck.
"""

import math
from collections.abc import Mapping
from statistics import NormalDist
from typing import Annotated, Any

from fairway.director.policies.band import Band
from fairway.director.policies.protocol import Trial
from fairway.tuning.director_settings import DirectorSettings
from fairway.validation import Model, Range

# What a strength of 1.1 is assumed to cost a player. It need only be roughly right.
_LOGITS_PER_TENTH = 0.7
_CONFIDENCE = NormalDist().inv_cdf(0.8)
# Wide enough that a newcomer's first six wins, or losses, are evidence.
_PRIOR_VARIANCE = 1.5
# Skill changes, so each result adds this much variance, times `alpha`.
_DRIFT = 0.06
# Holds the lead within reach, however long a player stays at the floor or the ceiling.
_LARGEST_LEAD = 2.5
# A streak this unlikely for a player on target overrules the estimate: 7 losses at a target of 0.7.
_BEYOND_LUCK = 3e-4


class _State(Model):
    lead: Annotated[float, Range(-_LARGEST_LEAD, _LARGEST_LEAD)]
    variance: Annotated[float, Range(1e-9, _PRIOR_VARIANCE)]
    streak: Annotated[int, Range(-(10**15), 10**15)]


class Steady(Band):
    _lead: float
    _variance: float
    _streak: int  # wins in a row, or losses if negative

    def __init__(self, settings: DirectorSettings) -> None:
        super().__init__(settings)
        target = settings.target
        self._target_odds = target / (1 - target)
        self._drift = _DRIFT * settings.alpha
        logits = _LOGITS_PER_TENTH * math.log(1 + settings.step_size, 1.1)
        self._step_logits = min(logits, _LARGEST_LEAD)
        self._telling_wins = math.log(_BEYOND_LUCK, target)
        self._telling_losses = math.log(_BEYOND_LUCK, 1 - target)
        self._forget()

    @property
    def win_chance(self) -> float:
        odds = self._target_odds * math.exp(self._lead)
        return odds / (1 + odds)

    def observe(self, trial: Trial) -> None:
        won, expected = trial.won, self.win_chance
        prior = min(self._variance + self._drift, _PRIOR_VARIANCE)
        self._variance = 1 / (1 / prior + expected * (1 - expected))
        self._move(self._variance * (won - expected))
        self._streak = max(self._streak, 0) + 1 if won else min(self._streak, 0) - 1

    def backs(self, change: int, trial: Trial) -> bool:
        """Whether to take this step. A loss never backs a harder one, nor a win an easier."""
        if self._streak * change <= 0:
            return False
        least_lead = self._lead * change - _CONFIDENCE * math.sqrt(self._variance)
        return least_lead > self._step_logits / 2 or self._is_beyond_luck()

    def stepped(self, change: int) -> None:
        if self._is_beyond_luck():
            self._forget()  # this is no longer the player that was measured
        else:
            self._move(-change * self._step_logits)

    def returned(self) -> bool:
        self._forget()
        return False

    def snapshot(self) -> dict[str, Any]:
        return _State(lead=self._lead, variance=self._variance, streak=self._streak).model_dump()

    def restore(self, saved: Mapping[str, Any]) -> None:
        state = _State.model_validate(saved)
        self._lead, self._variance, self._streak = state.lead, state.variance, state.streak

    def _forget(self) -> None:
        self._lead, self._variance, self._streak = 0.0, _PRIOR_VARIANCE, 0

    def _is_beyond_luck(self) -> bool:
        return not -self._telling_losses < self._streak < self._telling_wins

    def _move(self, logits: float) -> None:
        self._lead = min(max(self._lead + logits, -_LARGEST_LEAD), _LARGEST_LEAD)
