"""What is known of one player at one skill: how good they are, and how much a step helps them.

A win's log-odds are the encounter's own plus the player's *lead* at the current step. Nobody knows
what a step is worth in a game, or how fast a player changes, so this is multiple-model adaptive
estimation: a bank of Kalman filters of the lead, one for each hypothesis, weighted by posterior
probability. Each filter's update is Glicko's (Glickman 1999, Applied Statistics 48).

The filters follow slow change. A two-sided CUSUM (Page 1954, Biometrika 41) catches a sudden one.
"""

import math
from typing import Annotated, NamedTuple

from pydantic import Field

from fairway.odds import Estimate, flattening, logistic
from fairway.validation import Model, Range, Share

# A hypothesis is a step's worth in logits, and the variance that a result adds to the lead.
# Without the settled ones, luck that ends after a step would be taken for the step's doing.
_WORTHS = (0.12, 0.4, 1.0, 2.5) * 2
_DRIFTS = (0.0005,) * 4 + (0.025,) * 4
_PRIOR_WEIGHTS = (0.09, 0.18, 0.18, 0.05) * 2
_LEAST_WEIGHT = 1e-5  # no hypothesis is ruled out for good; much more would wear the learning away
_PRIOR_VARIANCE = 1.0
_RETURN_VARIANCE = 0.02  # added by a return
_LARGEST_LEAD = 4.0  # keeps the way back short, however long a player stays at a bound
_JUMP = 2.0  # logits: the sudden change that is watched for
_CUSUM_THRESHOLDS = {-1: 3.9, 1: 5.0}  # log-likelihood ratios; relief is the more urgent
_JUMP_VARIANCE = 0.7
_MARGIN_WEIGHT = 0.5
_MARGIN_MEMORY = 0.04

_Each = Field(min_length=len(_WORTHS), max_length=len(_WORTHS))
_Two = Field(min_length=2, max_length=2)


class AbilityState(Model):
    beliefs: Annotated[list[Annotated[float, Range(1e-9, 1)]], _Each]  # the hypotheses' weights
    leads: Annotated[list[Annotated[float, Range(-1e9, 1e9)]], _Each]
    variances: Annotated[list[Annotated[float, Range(1e-9, 100)]], _Each]
    alarms: Annotated[list[Annotated[float, Range(0, 100)]], _Two]
    margins: Annotated[list[Share], _Two]


class Lesson(NamedTuple):
    """What a result says of the encounter, for whoever keeps its rating."""

    residual: float  # the result less its expected value
    information: float  # Fisher's


class Ability:
    def __init__(self) -> None:
        self._weights: list[float] = list(_PRIOR_WEIGHTS)
        self._leads = [0.0] * len(_WORTHS)
        self._variances = [_PRIOR_VARIANCE] * len(_WORTHS)
        self._fall = self._rise = 0.0
        self._margins = [0.5, 0.5]  # this player's usual, in a loss and in a win

    def lead(self, steps: int = 0) -> Estimate:
        """In logits, were the game `steps` harder than it is."""
        mean = square = 0.0
        for weight, worth, lead, variance in self.hypotheses():
            moved = lead - worth * steps
            mean += weight * moved
            square += weight * (variance + moved * moved)
        return Estimate(mean, math.sqrt(max(square - mean * mean, 0)))

    @property
    def step_worth(self) -> float:
        """The logits that one step costs this player."""
        return sum(weight * worth for weight, worth, _, _ in self.hypotheses())

    def hypotheses(self) -> "zip[tuple[float, float, float, float]]":
        """Each hypothesis's weight, worth of a step, lead and variance."""
        return zip(self._weights, _WORTHS, self._leads, self._variances, strict=True)

    def win_chance(self, log_odds: float, rating_variance: float = 0.0) -> float:
        """At an encounter with these `log_odds` for an average player."""
        return sum(
            weight * logistic((log_odds + lead) * flattening(variance + rating_variance))
            for weight, _, lead, variance in self.hypotheses()
        )

    def observe(
        self, won: bool, log_odds: float, rating_variance: float, margin: float | None
    ) -> Lesson:
        score = won if margin is None else self._score(won, margin)
        weights, leads, variances = self._weights, self._leads, self._variances
        expected = total = lead_variance = 0.0
        for index, lead in enumerate(leads):
            variance = variances[index] + _DRIFTS[index]
            chance = logistic((log_odds + lead) * flattening(variance + rating_variance))
            information = chance * (1 - chance)
            gain = variance / (1 + (variance + rating_variance) * information)
            lead += gain * (score - chance)
            reach = max(_LARGEST_LEAD, abs(leads[index]))  # steps may have taken it further
            leads[index] = lead if -reach < lead < reach else math.copysign(reach, lead)
            variances[index] = min(variance * (1 - gain * information), _PRIOR_VARIANCE)
            expected += weights[index] * chance
            lead_variance += weights[index] * variance
            weights[index] *= chance if won else 1 - chance
            total += weights[index]
        shared = 1 - _LEAST_WEIGHT * len(weights)
        self._weights = [weight / total * shared + _LEAST_WEIGHT for weight in weights]
        information = expected * (1 - expected)
        self._watch(score, expected, rating_variance)
        damping = 1 + (lead_variance + rating_variance) * information
        return Lesson((score - expected) / damping, information / damping)

    def stepped(self, change: int) -> None:
        self._leads = [lead - worth * change for _, worth, lead, _ in self.hypotheses()]

    def returned(self) -> None:
        self._variances = [min(v + _RETURN_VARIANCE, _PRIOR_VARIANCE) for v in self._variances]

    def snapshot(self) -> AbilityState:
        return AbilityState(
            beliefs=self._weights,
            leads=self._leads,
            variances=self._variances,
            alarms=[self._fall, self._rise],
            margins=self._margins,
        )

    def restore(self, saved: AbilityState) -> None:
        self._weights, self._leads = list(saved.beliefs), list(saved.leads)
        self._variances, self._margins = list(saved.variances), list(saved.margins)
        self._fall, self._rise = saved.alarms

    def _score(self, won: bool, margin: float) -> float:
        """The result, moved by how far its margin is from the usual, so that no bias builds up."""
        unusual = margin - self._margins[won]
        self._margins[won] += _MARGIN_MEMORY * unusual
        return won + _MARGIN_WEIGHT * (unusual if won else -unusual)

    def _watch(self, score: float, expected: float, rating_variance: float) -> None:
        def log_ratio(jump: float) -> float:
            return score * jump - math.log1p(expected * math.expm1(jump))

        # A surprise at an encounter that is little known says less about the player.
        trust = 1 / (1 + rating_variance)
        self._fall = max(0.0, self._fall + trust * log_ratio(-_JUMP))
        self._rise = max(0.0, self._rise + trust * log_ratio(_JUMP))
        for direction, evidence in ((-1, self._fall), (1, self._rise)):
            if evidence > _CUSUM_THRESHOLDS[direction]:
                self._fall = self._rise = 0.0
                self._leads = [lead + direction * _JUMP / 2 for lead in self._leads]
                self._variances = [max(v, _JUMP_VARIANCE) for v in self._variances]
