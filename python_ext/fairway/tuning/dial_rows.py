"""A dial's rows: each a value for every level, and the one way to put that value in words."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import ConfigDict, Field, model_validator

from fairway.tuning.stage_fields import Number
from fairway.validation import BadKeyError, Model, OneOf, Range, suggestion


class Row(Model):
    """One thing a dial changes: a number, a switch, or a word from `choices`."""

    label: str
    by_level: dict[str, Any]  # gathered from the row's own keys by `with_levels_gathered`
    kind: Annotated[str, OneOf("number", "whole", "switch", "choice")] = "number"
    min: Number = 0
    max: Number = 1e6
    choices: list[str] = Field(default_factory=list)
    show: Annotated[str, OneOf("plain", "factor", "percent")] = "plain"
    words: dict[str, str] = Field(default_factory=dict)

    def check(self, levels: Sequence[str]) -> None:
        for level in levels:
            if level not in self.by_level:
                raise BadKeyError(level, "is missing; a row needs a value for every level")
            value = self.by_level[level]
            if self.kind == "switch":
                fits, allowed = isinstance(value, bool), "true or false"
            elif self.kind == "choice":
                fits, allowed = value in self.choices, f"one of {', '.join(self.choices)}"
            else:
                whole = self.kind == "whole"
                kinds = (int,) if whole else (int, float)
                fits = type(value) in kinds and self.min <= value <= self.max
                allowed = Range(self.min, self.max).describe(whole)
            if not fits:
                raise BadKeyError(level, f"must be {allowed}, not {value!r:.40}")

    def at(self, level: str) -> Any:
        value = self.by_level[level]
        return float(value) if self.kind == "number" else value

    def text(self, level: str) -> str:
        """The value as a player reads it, before translation: ×0.7, 25%, On."""
        value = self.at(level)
        if self.kind == "switch":
            return self.words.get(str(value).lower(), "On" if value else "Off")
        if self.kind == "choice":
            return str(self.words.get(value, value))
        number = f"{value:.10g}"
        shown = {"plain": number, "factor": f"×{number}", "percent": f"{value * 100:.10g}%"}
        return self.words.get(number, shown[self.show])

    def __getattr__(self, name: str) -> Any:
        """A level's value reads as an attribute, as it is written in the file."""
        if name in self.__dict__.get("by_level", ()):
            return self.by_level[name]
        raise AttributeError(f"a row has no {name!r}")


class Dial(Model):
    """A table of rows. One that `follows` another is set with it, not by the player."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Row] = Field(init=False)

    label: str
    description: str = ""
    follows: str | None = None
    enabled: bool = True

    @model_validator(mode="before")
    @classmethod
    def _only_rows_are_tables(cls, table: Any) -> Any:
        for key, value in table.items() if isinstance(table, dict) else ():
            if key not in cls.model_fields and not isinstance(value, dict):
                example = f"{key}.LEVEL = 1.3"
                raise BadKeyError(key, f"unknown key, or a row not given by level, as in {example}")
        return table

    @property
    def rows(self) -> Mapping[str, Row]:
        return self.__pydantic_extra__


def with_levels_gathered(dials: dict[str, Any], levels: Sequence[str]) -> dict[str, Any]:
    """The `[dials]` table as written, with each row's values moved under `by_level`.

    A level's name wins over a row's own keys, so that a game may have a level called max.
    """
    known = [*levels, *(key for key in Row.model_fields if key != "by_level")]

    def gathered(row: dict[str, Any], at: str) -> dict[str, Any]:
        for key in row:
            if key not in known:
                raise BadKeyError(f"{at}.{key}", f"unknown key. {suggestion(key, known)}")
        own = {key: value for key, value in row.items() if key not in levels}
        return own | {"by_level": {level: row[level] for level in levels if level in row}}

    def rows_of(dial: dict[str, Any], at: str) -> dict[str, Any]:
        return {
            key: gathered(value, f"{at}.{key}") if isinstance(value, dict) else value
            for key, value in dial.items()
        }

    return {
        name: rows_of(dial, f"dials.{name}") if isinstance(dial, dict) else dial
        for name, dial in dials.items()
    }
