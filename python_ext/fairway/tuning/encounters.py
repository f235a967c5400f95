"""The `[encounters]` table: what a player may face, by name."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from glob import escape
from typing import Annotated, Self

from pydantic import model_validator

from fairway.validation import BadKeyError, Model, OneOf, Range

MAIN_SKILL = ""
MAX_SKILLS = 50
MAX_RATING = 20
MAX_NAME = 100
MIN_STRENGTH, MAX_STRENGTH = 0.001, 1000


class EncounterSpec(Model):
    label: str = ""
    # In logits; higher is harder. Left out, an average player is taken to meet the aim.
    rating: Annotated[float, Range(-MAX_RATING, MAX_RATING)] | None = None
    # The win rate aimed for here. Left out, it is the director's `target`.
    target: Annotated[float, Range(0.01, 0.99)] | None = None
    skill: str = MAIN_SKILL
    # Multiplies the director's strength here.
    strength: Annotated[float, Range(MIN_STRENGTH, MAX_STRENGTH)] = 1.0
    # The score or time that wins, and whether a better one is higher or lower.
    par: Annotated[float, Range(1e-9, 1e15)] | None = None
    best: Annotated[str, OneOf("high", "low")] = "high"

    @model_validator(mode="after")
    def _best_has_a_par(self) -> Self:
        if self.par is None and self.best != "high":
            raise BadKeyError("best", "needs a par, such as par = 95")
        return self

    def is_won_by(self, score: float) -> bool:
        """At par or better."""
        if self.par is None:
            return False
        return bool(score >= self.par if self.best == "high" else score <= self.par)


def is_pattern(key: str) -> bool:
    return "*" in key


def key_for(specs: Mapping[str, EncounterSpec], name: str) -> str | None:
    """The key that describes `name`: its own, or else the longest pattern that it fits."""
    if name in specs:
        return name
    if not 0 < len(name) <= MAX_NAME:
        return None
    patterns = (key for key in specs if is_pattern(key))
    fitting = [key for key in patterns if fnmatchcase(name, "*".join(map(escape, key.split("*"))))]
    return max(fitting, key=len, default=None)


def spec_for(specs: Mapping[str, EncounterSpec], name: str) -> EncounterSpec | None:
    key = key_for(specs, name)
    return None if key is None else specs[key]
