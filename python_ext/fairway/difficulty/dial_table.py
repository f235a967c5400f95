"""The dial tables as tuned, and the values they give at one choice of dials."""

from collections.abc import Mapping
from typing import Annotated, Any, NoReturn, Self

from pydantic import ConfigDict, Field, model_validator

from fairway.difficulty.stage_fields import Number
from fairway.difficulty.validation import BadKeyError, Model, OneOf, Range, suggestion

LEVELS = ("relaxed", "normal", "hard")
LEVEL = OneOf(*LEVELS)


class Row(Model):
    """One thing a dial changes: a number, a switch, or a word from `choices`."""

    label: str
    relaxed: Any
    normal: Any
    hard: Any
    kind: Annotated[str, OneOf("number", "whole", "switch", "choice")] = "number"
    min: Number = 0
    max: Number = 1e6
    choices: list[str] = Field(default_factory=list)

    @model_validator(mode="after")
    def _values_fit(self) -> Self:
        for level in LEVELS:
            value = getattr(self, level)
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
        return self

    def at(self, level: str) -> Any:
        value = getattr(self, level)
        return float(value) if self.kind == "number" else value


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
                example = f"{key}.hard = 1.3"
                raise BadKeyError(key, f"unknown key, or a row not given by level, as in {example}")
        return table

    @property
    def rows(self) -> Mapping[str, Row]:
        return self.__pydantic_extra__


class Preset(Model):
    """The name for having every dial at one level."""

    label: str
    description: str = ""


class DialTable(Model):
    dials: dict[str, Dial]
    presets: dict[str, Preset]

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        for name in sorted(self.presets.keys() - set(LEVELS)):
            raise BadKeyError(f"presets.{name}", f"unknown key. {suggestion(name, LEVELS)}")
        leaders = [name for name, dial in self.dials.items() if dial.follows is None]
        for name, dial in self.dials.items():
            if name != name.lower() or name == "label":
                raise BadKeyError(f"dials.{name}", "needs a lower-case name, other than label")
            if dial.follows is not None and dial.follows not in leaders:
                raise BadKeyError(f"dials.{name}.follows", f"must be one of {', '.join(leaders)}")
        return self

    @property
    def axes(self) -> list[str]:
        """The dials that a player sets, in order."""
        return [name for name, dial in self.dials.items() if dial.enabled and dial.follows is None]

    def label_of(self, levels: Mapping[str, str]) -> str:
        """A slot's text: the preset's name, or the mix."""
        levels = dict.fromkeys(self.axes, "normal") | dict(levels)
        distinct = set(levels.values()) or {"normal"}
        if len(distinct) == 1:
            return self.presets[distinct.pop()].label
        mix = (
            f"{self.dials[axis].label if axis in self.dials else axis.title()} {level.title()}"
            for axis, level in levels.items()
        )
        return f"Custom: {' · '.join(mix)}"


class Locked:
    """Attributes that are set once."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.__dict__.update(values)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"there is no {name!r} here. {suggestion(name, self.__dict__)}")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("the dials are locked; only a new game sets them")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("the dials are locked; only a new game sets them")


class Difficulty(Locked):
    """The one object through which rules read the dials: `difficulty.machine.wear`."""

    label: str

    def __init__(self, table: DialTable, dials: Mapping[str, str]) -> None:
        levels = dict.fromkeys(table.axes, "normal")
        for axis, chosen in dials.items():
            if axis not in levels:
                raise ValueError(f"there is no dial {axis!r}. {suggestion(axis, levels)}")
            levels[axis] = LEVEL.pick(chosen)
        tables = {
            name: Locked({key: row.at(level) for key, row in dial.rows.items()})
            for name, dial in table.dials.items()
            if dial.enabled and (level := levels.get(dial.follows or name))
        }
        super().__init__({**tables, "label": table.label_of(levels)})


def row_value(difficulty: Difficulty, axis: str, row: str) -> Any:
    """`difficulty.axis.row`, for names that come from outside."""
    tables = {name: vars(rows) for name, rows in vars(difficulty).items() if name != "label"}
    axis = axis.lower()
    if axis not in tables:
        raise ValueError(f"there is no dial {axis!r}. {suggestion(axis, tables)}")
    if row not in tables[axis]:
        raise ValueError(f"the dial {axis} has no row {row!r}. {suggestion(row, tables[axis])}")
    return tables[axis][row]
