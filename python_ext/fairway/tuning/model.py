"""Everything a tuning file can set, validated as a whole."""

import json
from collections.abc import Collection, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Self, TypeVar
from zlib import crc32

from pydantic import BaseModel, Field, PrivateAttr, model_validator

from fairway.errors import UsageError
from fairway.tuning import starters
from fairway.tuning.aims import shifted
from fairway.tuning.curves import Curve
from fairway.tuning.dial_table import DialTable, Difficulty
from fairway.tuning.director_settings import DirectorSettings
from fairway.tuning.encounters import MAIN_SKILL, MAX_SKILLS, EncounterSpec, spec_for
from fairway.tuning.reading import (
    Table,
    TuningError,
    overlay,
    read_defaults,
    read_tables,
    validated,
)
from fairway.tuning.stage_fields import StageField
from fairway.tuning.wave import Wave
from fairway.validation import BadKeyError, Name, Range, suggestion

_FORMAT = 2
_RESERVED_FIELD_NAMES = {*Curve.model_fields, "level", "level_progress", "score", "values"}
_M = TypeVar("_M", bound=BaseModel)


class Tuning(DialTable):
    """Levels and dials, curves and the fields they set, and named encounters."""

    format: Annotated[int, Range(1, _FORMAT)] = 1
    extends: str | list[str] = Field(default_factory=list)
    fields: dict[str, StageField] = Field(default_factory=dict)
    curves: dict[str, Curve] = Field(default_factory=dict)
    encounters: dict[Name, EncounterSpec] = Field(default_factory=dict)
    wave_table: Wave | None = Field(default=None, alias="wave")
    _source: str = PrivateAttr("")
    _mark: str = PrivateAttr("")
    _game_tables: Table = PrivateAttr(default_factory=dict)

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        for name in _RESERVED_FIELD_NAMES.intersection(self.fields):
            raise BadKeyError(f"fields.{name}", "this name is taken; choose another")
        for name, curve in self.curves.items():
            try:
                curve.bind(self.fields)
            except BadKeyError as error:
                raise BadKeyError(f"curves.{name}.{error.key}", str(error)) from None
        if len(self.skills) > MAX_SKILLS + 1:
            raise BadKeyError("encounters", f"may name at most {MAX_SKILLS} skills")
        return self

    @property
    def mark(self) -> str:
        """Tells this file's values from another's, whatever its comments and layout."""
        return self._mark

    @property
    def game_tables(self) -> Mapping[str, object]:
        """The file's top-level tables that belong to a game, as written."""
        return self._game_tables

    @property
    def wave(self) -> Wave:
        if self.wave_table is None:
            raise UsageError("this tuning has no [wave] table; give it spawns and hits_to_win")
        return self.wave_table

    @cached_property
    def skills(self) -> list[str]:
        """The main skill, whose name is empty, then those that encounters name."""
        return list(dict.fromkeys([MAIN_SKILL, *(e.skill for e in self.encounters.values())]))

    def curve(self, name: str) -> Curve:
        if name not in self.curves:
            hint = suggestion(name, self.curves) or "This tuning has none."
            raise UsageError(f"there is no curve {name!r}. {hint}")
        return self.curves[name]

    def curve_name(self, wanted: str) -> str:
        """The curve that a game asking for `wanted` gets, or "" for none.

        A game that did not choose, in a tuning without the starters, gets the tuning's first.
        """
        if wanted not in self.curves and wanted in ("", starters.DEFAULT_CURVE):
            return next(iter(self.curves), "")
        self.curve(wanted)
        return wanted

    def difficulty(self, dials: Mapping[str, str]) -> Difficulty:
        """Every row's value at these dials. A dial left out takes the default level."""
        return Difficulty(self, self.choose(dials))

    def encounter(self, name: str) -> EncounterSpec | None:
        """What the file says of this name, or of a pattern that it fits."""
        return spec_for(self.encounters, name)

    def aim(self, level: str, encounter: str = "", target: float = 0.7) -> float:
        """The win rate aimed for at an encounter on a level, by a node with this `target`."""
        settings, _, shift = self.steering(DirectorSettings(target=target), True, level)
        spec = self.encounter(encounter)
        return shifted(spec.target, shift) if spec and spec.target else settings.target

    def inherited(self) -> "Tuning":
        """What this file starts from: the same tuning, had its author written nothing more."""
        written = {"format": self.format} | ({"extends": self.extends} if self.extends else {})
        return build_tuning(written, self._source)

    def game_table(self, name: str, model: type[_M], data: Path, also: str = "") -> _M:
        """A game's own `[name]` table: the defaults in the folder `data`, with this file's keys.

        `also` is another name that the table answers to. Where a file has both, `name` wins.
        """
        defaults, overrides = read_defaults(data)[name], self._game_tables.get(name, {})
        if also in self._game_tables:
            other = self._game_tables[also]
            if not overrides:
                return validated(model, defaults, other, self._source, at=f"{also}.")
            defaults = overlay(defaults, other)
            name = f"{name} (or {also})"
        return validated(model, defaults, overrides, self._source, at=f"{name}.")


def build_tuning(written: Table, source: str, games: Collection[str] = ()) -> Tuning:
    tables = {name: written[name] for name in games if isinstance(written.get(name), dict)}
    rest = {key: value for key, value in written.items() if key not in tables}
    start, dials = _starting_point(written, source), written.get("dials")
    if isinstance(dials, dict) and not dials.keys() <= start.get("dials", {}).keys():
        # The starters' levels share one aim only because their dials do not touch a fight.
        start = {key: value for key, value in start.items() if key != "aim_gap"}
    tuning = validated(Tuning, start, rest, source)
    tuning._source, tuning._game_tables = source, tables
    tuning._mark = f"{crc32(json.dumps(written, sort_keys=True, default=str).encode()):08x}"
    return tuning


@cache
def shipped_tuning() -> Tuning:
    return build_tuning({}, "the starters")


def _starting_point(written: Table, source: str) -> Table:
    version = written.get("format", 1)
    if not isinstance(version, int | float):
        raise TuningError(f"{source}: format: must be a bare number, as in format = {_FORMAT}")
    if version > _FORMAT:
        raise TuningError(f"{source}: format: {version} is from a newer Fairway; update it")
    if version != _FORMAT:
        for key in sorted(written.keys() & {"levels", "extends"}):
            raise TuningError(f"{source}: {key}: needs format = {_FORMAT} at the top of the file")
        return read_tables(starters.PARTS["starters"])
    extends = written.get("extends", [])
    files: list[Path] = []
    for part in extends if isinstance(extends, list) else [extends]:
        if (name := str(part).lower()) not in starters.PARTS:
            allowed = ", ".join(starters.PARTS)
            raise TuningError(f"{source}: extends: must be among {allowed}, not {part!r:.40}")
        files += starters.PARTS[name]
    return read_tables(tuple(files))
