"""How one field moves along a curve."""

import math
from typing import Annotated, Any, NamedTuple, Self

from pydantic import model_validator

from fairway.tuning.stage_fields import Number, StageField, Value
from fairway.validation import BadKeyError, Model, OneOf, Range

# The keys each shape must have, and those it may have.
_KEYS = {
    "levels": ({"values"}, {"drift"}),
    "slide": ({"values"}, set()),
    "linear": ({"start"}, {"per_point"}),
    "exponential": ({"start", "factor"}, {"every"}),
    "logarithmic": ({"start", "per_doubling"}, {"scale"}),
}


class Position(NamedTuple):
    progress: float
    index: int  # type: ignore[assignment]  # the level, counted from 0
    share: float  # of the way to the next level; 0 on the last


class Shape(Model):
    shape: Annotated[str, OneOf(*_KEYS)] = "levels"
    values: list[Any] = []  # noqa: RUF012 - pydantic copies defaults
    drift: Number = 0
    start: Number = 0
    per_point: Number = 0
    factor: Annotated[float, Range(0.01, 100)] = 1
    every: Annotated[float, Range(1, 1000)] = 1
    per_doubling: Number = 0
    scale: Annotated[float, Range(0.01, 1e6)] = 1

    @model_validator(mode="after")
    def _has_its_own_keys(self) -> Self:
        needed, optional = _KEYS[self.shape]
        for key in sorted(self.model_fields_set - needed - optional - {"shape"}):
            own = ", ".join(sorted(needed | optional))
            raise BadKeyError(key, f"unknown key for the shape {self.shape}, which takes {own}")
        for key in sorted(needed - self.model_fields_set):
            raise BadKeyError(key, f"is missing; the shape {self.shape} needs it")
        return self

    def check(self, name: str, field: StageField, levels: int) -> None:
        """Refuse a shape that does not suit its field or its curve."""
        if not field.is_numeric and (self.shape != "levels" or self.drift):
            raise BadKeyError(name, f"a {field.kind} field takes only values, one a level")
        if "start" in self.model_fields_set:
            start = int(self.start) if self.start == int(self.start) else self.start
            field.check(f"{name}.start", start)
        elif len(self.values) != levels:
            problem = f"must have {levels} values, one a threshold, not {len(self.values)}"
            raise BadKeyError(f"{name}.values", problem)
        for index, value in enumerate(self.values):
            field.check(f"{name}.values[{index}]", value)

    def at(self, position: Position) -> Value:
        progress, index, share = position
        if self.shape == "linear":
            return self.start + self.per_point * progress
        if self.shape == "exponential":
            return self.start * math.pow(self.factor, (index + share) / self.every)
        if self.shape == "logarithmic":
            return self.start + self.per_doubling * math.log2(1 + progress / self.scale)
        value: Value = self.values[index]
        if share == 0 or isinstance(value, str):
            return value
        change: float = self.values[index + 1] - value if self.shape == "slide" else self.drift
        return value + change * share
