"""Every player's skill and every encounter's hardness, learnt together from results as they come.

A win's log-odds are a sum of terms: the game's own ease, what practice has done for players so
far, this player's skill and passing form, less this encounter's hardness. A result is shared out
among the terms in proportion to their variances: a Rasch model, filtered as in Glicko.
"""

import math
from typing import Annotated, NamedTuple, Self

from pydantic import ValidationError

from fairway.errors import UsageError
from fairway.odds import AVERAGE_ODDS, Estimate, flattening, logistic
from fairway.ratings.effects import Effect, EffectState, Term
from fairway.validation import Model, Range, checked_flag, problems

MAX_CHARACTERS = 200_000_000
_FORMAT = 1
_EVERYONE = ""
_USUAL_PRACTICE = 2.0  # log results; centred, so that practice does not stand in for ease
_SCALE_VARIANCE = 0.05
# Priors for each effect's spread and its drift a result, as variances. Both are then learnt.
_EFFECTS = {
    "ease": (2.0, 1e-5),
    "practice": (0.01, 1e-7),
    "skill": (0.7, 0.002),
    "form": (0.1, 0.005, 0.9),
    "hardness": (1.0, 1e-4),
}
# Where a game matches encounters to players, terms that are filtered apart come out too close
# together. So these two get a correcting factor, learnt like any other term.
_SCALED = ("skill", "hardness")


class _Part(NamedTuple):
    key: str
    term: Term
    weight: float


class _State(Model):
    format: Annotated[int, Range(_FORMAT, _FORMAT)]
    effects: dict[str, EffectState]
    scales: dict[str, tuple[float, Annotated[float, Range(0, _SCALE_VARIANCE)]]]
    results: dict[str, Annotated[int, Range(0, 10**15)]]


class Ratings:
    """Needs no settings, and costs the same for each result however many came before."""

    def __init__(self) -> None:
        self._effects = {name: Effect(*guesses) for name, guesses in _EFFECTS.items()}
        self._scales = dict.fromkeys(_SCALED, (0.0, _SCALE_VARIANCE))
        self._results: dict[str, int] = {}

    def win_chance(self, player: str, encounter: str) -> float:
        """The chance that `player` wins `encounter` now. Either may be new."""
        parts = self._parts(str(player), str(encounter))
        log_odds, variance = _total(*parts.values())
        return logistic((log_odds + self._correction(parts)) * flattening(variance))

    def report(self, player: str, encounter: str, won: bool) -> None:
        player, won = str(player), checked_flag("won", won)
        parts = self._parts(player, str(encounter))
        log_odds, variance = _total(*parts.values())
        flat = flattening(variance)
        self._learn_scales(parts, won, logistic((log_odds + self._correction(parts)) * flat), flat)
        chance = logistic(log_odds * flat)
        information = chance * (1 - chance)
        damping = 1 + variance * information
        for name, part in parts.items():
            self._effects[name].learn(*part, (won - chance) / damping, information / damping)
        self._results[player] = self._results.get(player, 0) + 1

    def skill(self, player: str) -> Estimate:
        """Logits above an average player with as much practice, and their `uncertainty`.

        Form fades and practice grows whatever the result, so only `win_chance` counts those.
        """
        parts = self._parts(str(player), _EVERYONE)
        log_odds, variance = _total(parts["skill"])
        return Estimate(log_odds + self._correction(parts, "skill"), math.sqrt(variance))

    def rating(self, encounter: str) -> Estimate:
        """Hardness as a tuning file has it: at 0, an average player wins 7 times in 10."""
        parts = self._parts(_EVERYONE, str(encounter))
        log_odds, variance = _total(parts["ease"], parts["hardness"])
        log_odds += self._correction(parts, "hardness")
        return Estimate(AVERAGE_ODDS - log_odds, math.sqrt(variance))

    def save_state(self) -> str:
        """All that has been learnt, as JSON text."""
        effects = {name: effect.snapshot() for name, effect in self._effects.items()}
        state = _State(format=_FORMAT, effects=effects, scales=self._scales, results=self._results)
        return state.model_dump_json()

    @classmethod
    def from_state(cls, text: str) -> Self:
        """Carries on exactly from `save_state()`."""
        if len(text) > MAX_CHARACTERS:
            raise UsageError("the ratings are over 200 MB; pass the text that save_state() gave")
        ratings = cls()
        try:
            saved = _State.model_validate_json(text.removeprefix("\ufeff"))
            for name, effect in ratings._effects.items():
                effect.restore(saved.effects[name])
            ratings._scales = {name: saved.scales[name] for name in _SCALED}
        except (ValidationError, KeyError) as error:
            found = f"{error} is missing" if isinstance(error, KeyError) else problems(error)[0]
            raise UsageError(f"this is not text that Ratings.save_state() gave: {found}") from None
        ratings._results = saved.results
        return ratings

    def _parts(self, player: str, encounter: str) -> dict[str, _Part]:
        practice = math.log1p(self._results.get(player, 0)) - _USUAL_PRACTICE
        keys = {
            "ease": (_EVERYONE, 1.0),
            "practice": (_EVERYONE, practice),
            "skill": (player, 1.0),
            "form": (player, 1.0),
            "hardness": (encounter, -1.0),
        }
        return {
            name: _Part(key, self._effects[name].expect(key), weight)
            for name, (key, weight) in keys.items()
        }

    def _correction(self, parts: dict[str, _Part], *names: str) -> float:
        return sum(
            self._scales[name][0] * parts[name].term.mean * parts[name].weight
            for name in names or _SCALED
        )

    def _learn_scales(self, parts: dict[str, _Part], won: bool, chance: float, flat: float) -> None:
        sizes = {name: parts[name].term.mean * parts[name].weight * flat for name in _SCALED}
        information = chance * (1 - chance)
        damping = 1 + information * sum(self._scales[n][1] * size**2 for n, size in sizes.items())
        for name, size in sizes.items():
            scale, variance = self._scales[name]
            gain = variance * size / damping
            self._scales[name] = (
                scale + gain * (won - chance),
                variance * (1 - gain * size * information),
            )


def _total(*parts: _Part) -> tuple[float, float]:
    """The log-odds that the parts add up to, and their variance."""
    log_odds = variance = 0.0
    for _, term, weight in parts:
        log_odds += term.mean * weight
        variance += term.variance * weight * weight
    return log_odds, variance
