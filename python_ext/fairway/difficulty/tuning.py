"""Everything a tuning file can set, validated as a whole."""

from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import BaseModel, PrivateAttr, model_validator

from fairway.difficulty.curves import Curve
from fairway.difficulty.dial_table import DialTable, Difficulty
from fairway.difficulty.stage_fields import StageField
from fairway.difficulty.tuning_file import Table, read_defaults, validated
from fairway.difficulty.validation import BadKeyError, Model, Range, suggestion

DATA = Path(__file__).parents[1] / "starters"
_RESERVED_FIELD_NAMES = {*Curve.model_fields, "level", "level_progress", "score", "values"}
_M = TypeVar("_M", bound=BaseModel)


class Wave(Model):
    """The clicker's encounter."""

    spawns: Annotated[int, Range(1, 100)]
    hits_to_win: Annotated[int, Range(1, 100)]

    @model_validator(mode="after")
    def _can_be_won(self) -> Self:
        if self.hits_to_win > self.spawns:
            raise BadKeyError("hits_to_win", f"must be {Range(1, self.spawns).describe(True)}")
        return self

    def is_won(self, spawns_hit: int) -> bool:
        return spawns_hit >= self.hits_to_win


class Tuning(DialTable):
    """Curves, the fields they set, the clicker's wave and the dial tables."""

    format: Annotated[int, Range(1, 1)]
    fields: dict[str, StageField]
    curves: dict[str, Curve]
    wave: Wave
    _source: str = PrivateAttr("")
    _game_tables: Table = PrivateAttr(default_factory=dict)

    @model_validator(mode="after")
    def _bind_curves(self) -> Self:
        for name in _RESERVED_FIELD_NAMES.intersection(self.fields):
            raise BadKeyError(f"fields.{name}", "this name is taken; choose another")
        for name, curve in self.curves.items():
            try:
                curve.bind(self.fields)
            except BadKeyError as error:
                raise BadKeyError(f"curves.{name}.{error.key}", str(error)) from None
        return self

    @property
    def game_tables(self) -> Mapping[str, object]:
        """The file's top-level tables that belong to a game, as written."""
        return self._game_tables

    def curve(self, name: str) -> Curve:
        if name not in self.curves:
            raise ValueError(f"there is no curve {name!r}. {suggestion(name, self.curves)}")
        return self.curves[name]

    def difficulty(self, dials: Mapping[str, str]) -> Difficulty:
        """Every row's value at these dials. A dial left out is Normal."""
        return Difficulty(self, dials)

    def game_table(self, name: str, model: type[_M], data: Path) -> _M:
        """A game's own `[name]` table: the defaults in the folder `data`, with this file's keys."""
        defaults = read_defaults(data)[name]
        overrides = self._game_tables.get(name, {})
        return validated(model, defaults, overrides, self._source, at=f"{name}.")


def build_tuning(overrides: Table, source: str, games: Collection[str] = ()) -> Tuning:
    tables = {name: overrides[name] for name in games if isinstance(overrides.get(name), dict)}
    rest = {key: value for key, value in overrides.items() if key not in tables}
    tuning = validated(Tuning, read_defaults(DATA), rest, source)
    tuning._source, tuning._game_tables = source, tables
    return tuning


@cache
def shipped_tuning() -> Tuning:
    return build_tuning({}, "the shipped tuning")
