"""A curve: a pure map from progress to a stage."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, PrivateAttr, model_validator

from fairway.tuning.shapes import Position, Shape
from fairway.tuning.stage_fields import StageField, Value
from fairway.validation import BadKeyError, Model, Range, Share, suggestion

MAX_LEVELS = 100


@dataclass(frozen=True)
class Stage:
    """What a curve asks at some progress. Its fields read as attributes: `stage.speed`."""

    level: int
    level_progress: float
    values: Mapping[str, Value]

    def __getattr__(self, name: str) -> Any:
        values = self.__dict__.get("values", ())
        if name not in values:
            raise AttributeError(f"a stage has no field {name!r}")
        return values[name]


class Earning(Model):
    """Makes a curve adapt: progress follows the recent share of targets hit, not the score."""

    memory: Annotated[float, Range(0.01, 1)]
    fast_above: Share
    fast_gain: Annotated[float, Range(0, 100)]
    slip_below: Share
    slip: Annotated[float, Range(0, 100)]
    cushion: Annotated[float, Range(0, 1000)] = 0
    against_director: Share = 1


class Curve(Model):
    """Level thresholds, and under any other key the shape of the field of that name."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Shape] = Field(init=False)

    label: str
    description: str = ""
    thresholds: list[Annotated[int, Range(0, 1e9)]]
    earning: Earning | None = None
    _fields: Mapping[str, StageField] = PrivateAttr()

    @model_validator(mode="before")
    @classmethod
    def _only_fields_are_tables(cls, table: Any) -> Any:
        for key, value in table.items() if isinstance(table, dict) else ():
            if key not in cls.model_fields and not isinstance(value, dict):
                hint = suggestion(key, cls.model_fields)
                raise BadKeyError(key, f"unknown key, or a field not given as a table. {hint}")
        return table

    @model_validator(mode="after")
    def _thresholds_rise_from_zero(self) -> Self:
        if self.thresholds[:1] != [0] or any(a >= b for a, b in pairwise(self.thresholds)):
            raise BadKeyError("thresholds", "must start at 0 and rise")
        if len(self.thresholds) > MAX_LEVELS:
            raise BadKeyError("thresholds", f"must have from 1 to {MAX_LEVELS} values")
        return self

    @property
    def shapes(self) -> Mapping[str, Shape]:
        return self.__pydantic_extra__

    def bind(self, fields: Mapping[str, StageField]) -> None:
        """Check the curve against the tuning's fields, and keep those that its stages carry."""
        for name, shape in self.shapes.items():
            if name not in fields:
                hint = f"{suggestion(name, fields)} A new field needs a [fields.{name}] table."
                raise BadKeyError(name, f"unknown key. {hint}")
            shape.check(name, fields[name], len(self.thresholds))
        self._fields = {
            name: field
            for name, field in fields.items()
            if name in self.shapes or field.default is not None
        }

    def stage(self, progress: float, strength: float = 1.0) -> Stage:
        """The stage at `progress`, scaled by an encounter's `strength` and held in its limits."""
        position = self._position(max(progress, 0))
        shapes = self.shapes
        values = {
            name: field.settle(
                shapes[name].at(position) if name in shapes else field.default, strength
            )
            for name, field in self._fields.items()
        }
        return Stage(position.index + 1, position.share, values)

    def _position(self, progress: float) -> Position:
        index = bisect_right(self.thresholds, progress) - 1
        if index == len(self.thresholds) - 1:
            return Position(progress, index, 0.0)
        start, end = self.thresholds[index : index + 2]
        return Position(progress, index, (progress - start) / (end - start))
