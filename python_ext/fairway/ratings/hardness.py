"""The ratings of a game's named encounters: the designer's, learnt further in play."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from fairway.errors import UsageError
from fairway.odds import AVERAGE_ODDS, logit
from fairway.ratings.ability import Lesson
from fairway.tuning.aims import shifted
from fairway.tuning.encounters import MAIN_SKILL, EncounterSpec, spec_for
from fairway.validation import Model, Range, suggestion

_RATED_VARIANCE, _UNRATED_VARIANCE = 0.4, 1.0
_LARGEST_SHIFT = 10.0
_MOST_MADE_UP = 500  # names that only fit a pattern; the one met longest ago is forgotten
_UNNAMED = EncounterSpec()


class Learnt(Model):
    """Holds only while the tuning gives the rating, strength and par that it was learnt at."""

    rated: float | None
    strength: float = 1.0
    par: float | None = None
    shift: Annotated[float, Range(-_LARGEST_SHIFT, _LARGEST_SHIFT)]
    variance: Annotated[float, Range(0, _UNRATED_VARIANCE)]


class Challenge(NamedTuple):
    """An encounter as it stands for this player."""

    name: str
    skill: str
    aim: float
    log_odds: float  # of an average player's win
    variance: float  # the variance of `log_odds`
    excess: float  # logits by which it is harder than its aim


class Hardness:
    """`target` and `aim_shift` are the game's: its level's aim, and how far that moves others."""

    def __init__(
        self,
        specs: Mapping[str, EncounterSpec],
        target: float,
        aim_shift: float,
        saved: Mapping[str, Learnt],
    ) -> None:
        self._specs, self._target, self._aim_shift = specs, target, aim_shift
        self._learnt = {
            name: (learnt.shift, learnt.variance)
            for name, learnt in saved.items()
            if (spec := spec_for(specs, name))
            and (spec.rating, spec.strength, spec.par)
            == (learnt.rated, learnt.strength, learnt.par)
        }

    def challenge(self, name: str) -> Challenge:
        if not name:
            return Challenge("", MAIN_SKILL, self._target, logit(self._target), 0.0, 0.0)
        spec = self.spec(name)
        aim = shifted(spec.target, self._aim_shift) if spec.target else self._target
        # A rating is for the default level. Until play shows more, a level is as hard as it aims.
        log_odds = (
            logit(aim) if spec.rating is None else AVERAGE_ODDS + self._aim_shift - spec.rating
        )
        shift, variance = self._known(name)
        log_odds -= shift
        return Challenge(name, spec.skill, aim, log_odds, variance, logit(aim) - log_odds)

    def learn(self, name: str, lesson: Lesson) -> None:
        shift, variance = self._known(name)
        shift = min(max(shift - variance * lesson.residual, -_LARGEST_SHIFT), _LARGEST_SHIFT)
        self._learnt.pop(name, None)  # which keeps them in the order last met
        self._learnt[name] = shift, variance * (1 - variance * lesson.information)
        if name not in self._specs:
            for old in [each for each in self._learnt if each not in self._specs][:-_MOST_MADE_UP]:
                del self._learnt[old]

    def snapshot(self) -> dict[str, Learnt]:
        def stored(spec: EncounterSpec, shift: float, variance: float) -> Learnt:
            at = {"rated": spec.rating, "strength": spec.strength, "par": spec.par}
            return Learnt.model_validate(at | {"shift": shift, "variance": variance})

        return {name: stored(self.spec(name), *known) for name, known in self._learnt.items()}

    def spec(self, name: str) -> EncounterSpec:
        if spec := spec_for(self._specs, name) if name else _UNNAMED:
            return spec
        hint = suggestion(name, self._specs) or "Add it to the tuning's [encounters] table."
        raise UsageError(f"there is no encounter {name!r:.100}. {hint}")

    def _known(self, name: str) -> tuple[float, float]:
        is_rated = self.spec(name).rating is not None
        return self._learnt.get(name) or (0.0, _RATED_VARIANCE if is_rated else _UNRATED_VARIANCE)
