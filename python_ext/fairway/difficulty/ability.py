"""What is known of one player at one skill: how good they are, and how much a step helps them.

A win's log-odds are the encounter's own plus the player's *lead* at the current step. Nobody knows
what a step is worth in a game, or how fast a player changes, so a few guesses run side by side,
each with a Kalman filter of the lead, and each is believed as far as it has predicted results.

Those filters follow slow change. Two cumulative sums watch for a sudden one, up or down.
"""

import math
from typing import Annotated, NamedTuple

from pydantic import Field

from fairway.difficulty.odds import Estimate, flattening, logistic
from fairway.difficulty.validation import Model, Range, Share

# Each guess is what a step is worth, in logits, and the variance that a result adds to the lead.
# Without the settled ones, luck that ends after a step would be taken for the step's doing.
_WORTHS = (0.12, 0.4, 1.0, 2.5) * 2
_DRIFTS = (0.0005,) * 4 + (0.025,) * 4
_FIRST_BELIEFS = (0.09, 0.18, 0.18, 0.05) * 2
_LEAST_BELIEF = 1e-5  # no guess is ruled out for good; much more would wear the learning away
_FIRST_VARIANCE = 1.0
_RETURN_DOUBT = 0.02  # variance that a return adds
_LARGEST_LEAD = 4.0  # keeps the way back short, however long a player stays at a bound
_JUMP = 2.0  # logits: the sudden change that is watched for
_JUMP_ODDS = {-1: 3.9, 1: 5.0}  # log odds that prove one; relief is the more urgent
_JUMP_VARIANCE = 0.7
_MARGIN_WEIGHT = 0.5
_MARGIN_MEMORY = 0.04

_Each = Field(min_length=len(_WORTHS), max_length=len(_WORTHS))
_Two = Field(min_length=2, max_length=2)


class AbilityState(Model):
    beliefs: Annotated[list[Annotated[float, Range(1e-9, 1)]], _Each]
    leads: Annotated[list[Annotated[float, Range(-1e9, 1e9)]], _Each]
    variances: Annotated[list[Annotated[float, Range(1e-9, 100)]], _Each]
    alarms: Annotated[list[Annotated[float, Range(0, 100)]], _Two]
    margins: Annotated[list[Share], _Two]


class Lesson(NamedTuple):
    """What a result says of the encounter, for whoever keeps its rating."""

    surprise: float
    information: float


class Ability:
    def __init__(self) -> None:
        self._beliefs: list[float] = list(_FIRST_BELIEFS)
        self._leads = [0.0] * len(_WORTHS)
        self._variances = [_FIRST_VARIANCE] * len(_WORTHS)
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
        return zip(self._beliefs, _WORTHS, self._leads, self._variances, strict=True)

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
            variance = variances[index] + _DRIFTS[index]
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
