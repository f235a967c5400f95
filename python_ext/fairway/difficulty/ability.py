"""What is known of one player at one skill: how good they are, and how much a step helps them.

A win's log-odds are the encounter's own plus the player's *lead* at the current step. Nobody knows
what a step is worth in a given game, so a few guesses run side by side, each with a Kalman filter
of the lead, and each is believed as far as it has predicted the results.

Those filters follow slow change. Two cumulative sums watch for a sudden one, up or down.
"""

import math
from typing import Annotated, NamedTuple

from pydantic import Field

from fairway.difficulty.odds import Estimate, flattening, logistic
from fairway.difficulty.validation import Model, Range, Share

STEP_WORTHS = (0.08, 0.25, 0.6, 1.3, 2.8)  # logits
_FIRST_BELIEFS = (0.1, 0.25, 0.35, 0.22, 0.08)
_LEAST_BELIEF = 0.002  # so that no guess is ruled out for good
_FIRST_VARIANCE = 1.0
_DRIFT = 0.015  # variance that each result adds
_RETURN_DOUBT = 0.02  # and each return
_LARGEST_LEAD = 4.0  # keeps the way back short, however long a player stays at a bound
_JUMP = 2.0  # logits: the sudden change that is watched for
_JUMP_ODDS = {-1: 3.9, 1: 5.0}  # log odds that prove one; relief is the more urgent
_JUMP_VARIANCE = 0.7
_MARGIN_WEIGHT = 0.5
_MARGIN_MEMORY = 0.04

_Five = Field(min_length=len(STEP_WORTHS), max_length=len(STEP_WORTHS))
_Two = Field(min_length=2, max_length=2)


class AbilityState(Model):
    beliefs: Annotated[list[Annotated[float, Range(1e-9, 1)]], _Five]
    leads: Annotated[list[Annotated[float, Range(-1e9, 1e9)]], _Five]
    variances: Annotated[list[Annotated[float, Range(1e-9, 100)]], _Five]
    alarms: Annotated[list[Annotated[float, Range(0, 100)]], _Two]
    margins: Annotated[list[Share], _Two]


class Lesson(NamedTuple):
    """What a result says of the encounter, for whoever keeps its rating."""

    surprise: float
    information: float


class Ability:
    def __init__(self) -> None:
        self._beliefs: list[float] = list(_FIRST_BELIEFS)
        self._leads = [0.0] * len(STEP_WORTHS)
        self._variances = [_FIRST_VARIANCE] * len(STEP_WORTHS)
        self._fall = self._rise = 0.0
        self._margins = [0.5, 0.5]  # this player's usual, in a loss and in a win

    def lead(self, steps: int = 0) -> Estimate:
        """In logits, were the game `steps` harder than it is."""
        mean = square = 0.0
        for belief, worth, lead, variance in self.guesses():
            moved = lead - worth * steps
            mean += belief * moved
            square += belief * (variance + moved * moved)
        return Estimate(mean, math.sqrt(max(square - mean * mean, 0)))

    @property
    def step_worth(self) -> float:
        """The logits that one step costs this player."""
        return sum(belief * worth for belief, worth, _, _ in self.guesses())

    def guesses(self) -> "zip[tuple[float, float, float, float]]":
        """Each guess's belief, worth of a step, lead and variance."""
        return zip(self._beliefs, STEP_WORTHS, self._leads, self._variances, strict=True)

    def win_chance(self, odds: float, doubt: float = 0.0) -> float:
        """At an encounter with these log-`odds` for an average player, of variance `doubt`."""
        return sum(
            belief * logistic((odds + lead) * flattening(variance + doubt))
            for belief, _, lead, variance in self.guesses()
        )

    def observe(self, won: bool, odds: float, doubt: float, margin: float | None) -> Lesson:
        score = won if margin is None else self._score(won, margin)
        beliefs, leads, variances = self._beliefs, self._leads, self._variances
        expected = total = unsure = 0.0
        for index, lead in enumerate(leads):
            variance = variances[index] + _DRIFT
            chance = logistic((odds + lead) * flattening(variance + doubt))
            information = chance * (1 - chance)
            gain = variance / (1 + (variance + doubt) * information)
            lead += gain * (score - chance)
            reach = max(_LARGEST_LEAD, abs(leads[index]))  # steps may have taken it further
            leads[index] = lead if -reach < lead < reach else math.copysign(reach, lead)
            variances[index] = min(variance * (1 - gain * information), _FIRST_VARIANCE)
            expected += beliefs[index] * chance
            unsure += beliefs[index] * variance
            beliefs[index] *= chance if won else 1 - chance
            total += beliefs[index]
        shared = 1 - _LEAST_BELIEF * len(beliefs)
        self._beliefs = [belief / total * shared + _LEAST_BELIEF for belief in beliefs]
        information = expected * (1 - expected)
        self._watch(score, expected, doubt)
        damping = 1 + (unsure + doubt) * information
        return Lesson((score - expected) / damping, information / damping)

    def stepped(self, change: int) -> None:
        self._leads = [lead - worth * change for _, worth, lead, _ in self.guesses()]

    def returned(self) -> None:
        self._variances = [min(v + _RETURN_DOUBT, _FIRST_VARIANCE) for v in self._variances]

    def snapshot(self) -> AbilityState:
        return AbilityState(
            beliefs=self._beliefs,
            leads=self._leads,
            variances=self._variances,
            alarms=[self._fall, self._rise],
            margins=self._margins,
        )

    def restore(self, saved: AbilityState) -> None:
        self._beliefs, self._leads = list(saved.beliefs), list(saved.leads)
        self._variances, self._margins = list(saved.variances), list(saved.margins)
        self._fall, self._rise = saved.alarms

    def _score(self, won: bool, margin: float) -> float:
        """The result, moved by how far its margin is from the usual, so that no bias builds up."""
        unusual = margin - self._margins[won]
        self._margins[won] += _MARGIN_MEMORY * unusual
        return won + _MARGIN_WEIGHT * (unusual if won else -unusual)

    def _watch(self, score: float, expected: float, doubt: float) -> None:
        def log_ratio(jump: float) -> float:
            return score * jump - math.log1p(expected * math.expm1(jump))

        # A surprise at an encounter that is little known says less about the player.
        trust = 1 / (1 + doubt)
        self._fall = max(0.0, self._fall + trust * log_ratio(-_JUMP))
        self._rise = max(0.0, self._rise + trust * log_ratio(_JUMP))
        for direction, evidence in ((-1, self._fall), (1, self._rise)):
            if evidence > _JUMP_ODDS[direction]:
                self._fall = self._rise = 0.0
                self._leads = [lead + direction * _JUMP / 2 for lead in self._leads]
                self._variances = [max(v, _JUMP_VARIANCE) for v in self._variances]
