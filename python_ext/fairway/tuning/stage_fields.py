"""The things a curve can set, such as a target's size: their kinds, limits and scaling."""

import re
from typing import Annotated, Any, Self

from pydantic import model_validator

from fairway.validation import BadKeyError, Model, OneOf, Range

Value = float | int | str
Number = Annotated[float, Range(-1e9, 1e9)]


class StageField(Model):
    label: str
    kind: Annotated[str, OneOf("number", "whole", "color", "text")] = "number"
    default: Any = None
    min: Number = -1e9
    max: Number = 1e9
    strength: Annotated[str, OneOf("none", "multiply", "divide")] = "none"

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.min > self.max:
            raise BadKeyError("min", f"must be {Range(-1e9, self.max).describe()}")
        if self.strength != "none" and not self.is_numeric:
            raise BadKeyError("strength", f"must be none for a {self.kind} field")
        if self.default is not None:
            self.check("default", self.default)
        return self

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("number", "whole")

    def check(self, key: str, value: object) -> None:
        """Refuse a value written at `key` that this field cannot take."""
        if self.is_numeric:
            whole = self.kind == "whole"
            allowed = Range(self.min, self.max).describe(whole)
            fits = (
                isinstance(value, int if whole else int | float)
                and not isinstance(value, bool)
                and self.min <= value <= self.max
            )
        elif self.kind == "color":
            allowed = 'a colour like "#4CAF50"'
            fits = isinstance(value, str) and bool(re.fullmatch("#[0-9a-fA-F]{6}", value))
        else:
            allowed, fits = "text in quotes", isinstance(value, str)
        if not fits:
            raise BadKeyError(key, f"must be {allowed}, not {value!r:.40}")

    def settle(self, value: Value, strength: float) -> Value:
        """The curve's value, held in the limits both before and after strength."""
        if isinstance(value, str):
            return value.upper() if self.kind == "color" else value
        value = min(max(value, self.min), self.max)
        if self.strength != "none":
            value = value * strength if self.strength == "multiply" else value / strength
            value = min(max(value, self.min), self.max)
        return round(value) if self.kind == "whole" else float(value)
