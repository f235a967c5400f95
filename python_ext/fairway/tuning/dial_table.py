"""The dial tables as tuned, and the values they give at one choice of dials."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Any, NoReturn, Self

from pydantic import Field, model_validator

from fairway.errors import UsageError
from fairway.tuning.dial_rows import Dial, with_levels_gathered
from fairway.tuning.levels import LEVELS, Levels, capitalised
from fairway.validation import BadKeyError, suggestion


class DialTable(Levels):
    dials: dict[str, Dial] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _gather_levels(cls, table: Any) -> Any:
        levels, dials = table.get("levels", list(LEVELS)), table.get("dials")
        if not (isinstance(levels, list) and all(isinstance(level, str) for level in levels)):
            raise BadKeyError("levels", 'must be a list of names, such as ["easy", "hard"]')
        if "label" in levels:
            raise BadKeyError("levels", "the name label is taken; choose another")
        if not isinstance(dials, dict):
            return table
        return table | {"dials": with_levels_gathered(dials, levels)}

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        leaders = [name for name, dial in self.dials.items() if dial.follows is None]
        for name, dial in self.dials.items():
            if name != name.lower() or name == "label":
                raise BadKeyError(f"dials.{name}", "needs a lower-case name, other than label")
            if dial.follows is not None and dial.follows not in leaders:
                raise BadKeyError(f"dials.{name}.follows", f"must be one of {', '.join(leaders)}")
            for key, row in dial.rows.items():
                try:
                    row.check(self.levels)
                except BadKeyError as error:
                    raise BadKeyError(f"dials.{name}.{key}.{error.key}", str(error)) from None
        return self

    @property
    def axes(self) -> list[str]:
        """The dials that a player sets, in order."""
        return [name for name, dial in self.dials.items() if dial.enabled and dial.follows is None]

    def choose(self, dials: Mapping[str, str]) -> dict[str, str]:
        """A level for each dial of a new game, from those named in any letter case."""
        levels = dict.fromkeys(self.axes, self.default_level)
        for name, chosen in dials.items():
            if (axis := str(name).lower()) not in levels:
                raise UsageError(f"there is no dial {axis!r}. {suggestion(axis, levels)}".strip())
            levels[axis] = self._level(axis, chosen)
        return levels

    def keep(self, saved: Mapping[str, str], preset: str = "") -> dict[str, str]:
        """A stored game's levels. It keeps a dial that has since been disabled or removed.

        A dial added since takes the preset's level, or the one nearest the mean of the others.
        """
        kept = {
            axis: self._level(axis, level) if axis in self.dials else level
            for axis, level in saved.items()
        }
        level = preset if preset in self.levels else self._mean_level(kept.values())
        return dict.fromkeys(self.axes, level) | kept

    def in_play(self, levels: Mapping[str, str]) -> dict[str, str]:
        """The level of each dial that a game with these `levels` has, followers included."""
        return {
            name: levels[leader]
            for name, dial in self.dials.items()
            if (leader := dial.follows or name) in levels and (dial.enabled or name in levels)
        }

    def label_of(self, levels: Mapping[str, str]) -> str:
        """A slot's text: the preset's name, or the mix."""
        levels = dict.fromkeys(self.axes, self.default_level) | dict(levels)
        distinct = set(levels.values()) or {self.default_level}
        if len(distinct) == 1:
            return self.presets[distinct.pop()].label
        mix = (
            f"{self.dials[axis].label if axis in self.dials else axis.title()} {capitalised(level)}"
            for axis, level in levels.items()
        )
        return f"Custom: {' · '.join(mix)}"

    def _mean_level(self, levels: Iterable[str]) -> str:
        """Of two that are as near, the one towards the default."""
        default = self.levels.index(self.default_level)
        places = [self.levels.index(level) for level in levels if level in self.levels]
        mean = fmean(places or [default])
        nearest = min(range(len(self.levels)), key=lambda at: (abs(at - mean), abs(at - default)))
        return self.levels[nearest]

    def _level(self, axis: str, chosen: object) -> str:
        if level := self.find_level(chosen):
            return level
        allowed = ", ".join(self.levels)
        raise UsageError(f"the dial {axis} must be one of {allowed}, not {chosen!r:.40}")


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
    """The one object through which rules read the dials: `difficulty.enemies.damage`."""

    label: str

    def __init__(self, table: DialTable, levels: Mapping[str, str], preset: str = "") -> None:
        """`levels` are as `choose` or `keep` gave them. `preset` names a game with no dials."""
        tables = {
            name: Locked({key: row.at(level) for key, row in table.dials[name].rows.items()})
            for name, level in table.in_play(levels).items()
        }
        known = {axis: level for axis, level in levels.items() if axis in table.dials}
        is_named = not known and preset in table.presets
        label = table.presets[preset].label if is_named else table.label_of(known)
        super().__init__({**tables, "label": label})


def row_value(difficulty: Difficulty, axis: str, row: str) -> Any:
    """`difficulty.axis.row`, for names that come from outside."""
    tables = {name: vars(rows) for name, rows in vars(difficulty).items() if name != "label"}
    axis = axis.lower()
    if axis not in tables:
        raise UsageError(f"there is no dial {axis!r}. {suggestion(axis, tables)}".strip())
    if row not in tables[axis]:
        raise UsageError(f"the dial {axis} has no row {row!r}. {suggestion(row, tables[axis])}")
    return tables[axis][row]
