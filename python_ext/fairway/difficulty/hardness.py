"""The ratings of a game's named encounters: the designer's, learnt further in play."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from fairway.difficulty.ability import Lesson
from fairway.difficulty.odds import AVERAGE_ODDS, logit
from fairway.difficulty.roster import MAIN_SKILL, EncounterSpec
from fairway.difficulty.validation import Model, Range, suggestion
from fairway.errors import UsageError

_RATED_VARIANCE, _UNRATED_VARIANCE = 0.4, 1.0
_LARGEST_SHIFT = 10.0


class Learnt(Model):
    """Holds only while the tuning gives the rating that it was learnt from."""

    rated: float | None
    shift: Annotated[float, Range(-_LARGEST_SHIFT, _LARGEST_SHIFT)]
    variance: Annotated[float, Range(0, _UNRATED_VARIANCE)]


class Challenge(NamedTuple):
    """An encounter as it stands for this player."""

    name: str
    skill: str
    aim: float
    odds: float  # of an average player's win, in logits
    doubt: float  # the variance of `odds`
    excess: float  # logits by which it is harder than its aim


class Hardness:
    def __init__(
        self, specs: Mapping[str, EncounterSpec], target: float, saved: Mapping[str, Learnt]
    ) -> None:
        self._specs, self._target = specs, target
        self._standing: dict[str, Challenge] = {}
        self._learnt = {
            name: (learnt.shift, learnt.variance)
            for name, learnt in saved.items()
            if name in specs and specs[name].rating == learnt.rated
        }

    def challenge(self, name: str) -> Challenge:
        if name not in self._standing:
            self._standing[name] = self._work_out(name)
        return self._standing[name]

    def _work_out(self, name: str) -> Challenge:
        if not name:
            return Challenge("", MAIN_SKILL, self._target, logit(self._target), 0.0, 0.0)
        spec = self._spec(name)
        aim = spec.target or self._target
        odds = logit(aim) if spec.rating is None else AVERAGE_ODDS - spec.rating
        shift, variance = self._known(name)
        odds -= shift
        return Challenge(name, spec.skill, aim, odds, variance, logit(aim) - odds)

    def learn(self, name: str, lesson: Lesson) -> None:
        shift, variance = self._known(name)
        shift = min(max(shift - variance * lesson.surprise, -_LARGEST_SHIFT), _LARGEST_SHIFT)
        self._learnt[name] = shift, variance * (1 - variance * lesson.information)
        self._standing.pop(name, None)

    def snapshot(self) -> dict[str, Learnt]:
        return {
            name: Learnt(rated=self._specs[name].rating, shift=shift, variance=variance)
            for name, (shift, variance) in self._learnt.items()
        }

    def _known(self, name: str) -> tuple[float, float]:
        is_rated = self._specs[name].rating is not None
        return self._learnt.get(name) or (0.0, _RATED_VARIANCE if is_rated else _UNRATED_VARIANCE)

    def _spec(self, name: str) -> EncounterSpec:
        if name not in self._specs:
            hint = suggestion(name, self._specs) or "Add it to the tuning's [encounters] table."
            raise UsageError(f"there is no encounter {name!r:.100}. {hint}")
        return self._specs[name]
