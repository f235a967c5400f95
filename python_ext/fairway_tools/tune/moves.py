"""The keys of a tuning file that a search may move, and the file's text with them moved."""

import math
import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from pydantic import BaseModel

from fairway import TuningError, UsageError
from fairway.games import known_games, resolve
from fairway.kit import suggestion
from fairway.tuning.editing import with_value
from fairway.tuning.loading import parse_tuning
from fairway_tools.tune.goals import NUMBER, number

MAX_MOVES = 12
_DEFAULT_REACH = 3  # without a range, a key may shrink or grow by this factor
_MOVE = re.compile(rf"(?P<key>[^=]+?)(?:\s*=\s*(?P<low>{NUMBER})\s*:\s*(?P<high>{NUMBER}))?")


class Move(NamedTuple):
    """The search sees only a `place`: 0 at `low`, 1 at `high`, by ratios where both are above 0."""

    key: str
    was: float
    low: float
    high: float

    def place_of(self, value: float) -> float:
        value = min(max(value, self.low), self.high)
        if self.low > 0:
            return math.log(value / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)

    def value_at(self, place: float) -> float:
        """Rounded as a designer would write it, to a few hundred values across the range."""
        low, high = self.low, self.high
        if low <= self.was <= high and math.isclose(place, self.place_of(self.was), abs_tol=1e-9):
            return self.was
        value = low * (high / low) ** place if low > 0 else low + (high - low) * place
        reach = value * math.log(high / low) if low > 0 else high - low
        value = min(max(round(value, 2 - math.floor(math.log10(reach))), low), high)
        return round(value) if isinstance(self.was, int) else value


class Draft:
    """A tuning file's text, in which keys can be found and set."""

    def __init__(self, content: bytes, source: str) -> None:
        self.source = source
        self.tuning = parse_tuning(content, source)
        self._text = content.decode()
        self._tables = self.tuning.model_dump(by_alias=True)
        for name, dial in self.tuning.dials.items():
            for key, row in dial.rows.items():
                self._tables["dials"][name][key] = dict(row.by_level)  # as a file spells them
        self._checks = {name: at for game in known_games() for name, at in game.tables.items()}

    def read_moves(self, texts: Sequence[str]) -> list[Move]:
        moves = [self._read(text) for text in texts]
        if not 0 < len(moves) <= MAX_MOVES:
            raise UsageError(f"--move: give from 1 to {MAX_MOVES} keys")
        if len({move.key for move in moves}) < len(moves):
            raise UsageError("--move: give each key once")
        return moves

    def moved(self, values: dict[str, float]) -> str:
        """Raises TuningError if the file would not be valid."""
        changes: dict[tuple[str, ...], Any] = {}
        for key, value in values.items():
            *path, last = self._path(key)
            if self._at([*path, last]) == value:
                continue
            # A list is replaced whole, so an item is set in a copy of its outermost list.
            names = next((n for n, part in enumerate([*path, last]) if isinstance(part, int)), None)
            if names is None:
                changes[tuple(map(str, [*path, last]))] = value
                continue
            item = changes.setdefault(
                tuple(map(str, path[:names])), deepcopy(self._at(path[:names]))
            )
            for part in path[names:]:
                item = item[part]
            item[last] = value
        text = self._text
        for where, change in changes.items():
            try:
                text = with_value(text, where, change)
            except ValueError as error:
                raise UsageError(f"{self.source}: {error}") from None
        parse_tuning(text.encode(), self.source)
        return text

    def _read(self, text: str) -> Move:
        if not (parts := _MOVE.fullmatch(text.strip())):
            raise UsageError(f"--move: write KEY=LOW:HIGH, or KEY alone, not {text!r:.60}")
        key = re.sub(r"\[(\d+)\]", r".\1", parts["key"])
        was = self._at(self._path(key))
        if isinstance(was, bool) or not isinstance(was, int | float):
            inside = suggestion("", map(str, was)) if isinstance(was, dict) else ""
            raise UsageError(f"--move: {key} is not a number. {inside}".strip())
        if parts["low"]:
            if "%" in parts["low"] + parts["high"] and abs(was) > 1:
                raise UsageError(f"--move: {key} is {was:g}; give its range not in percent")
            low, high = number(parts["low"]), number(parts["high"])
        else:
            low, high = sorted((was / _DEFAULT_REACH, was * _DEFAULT_REACH))
        if isinstance(was, int):
            low, high = math.ceil(low), math.floor(high)
        if low >= high:
            raise UsageError(f"--move: give {key} a range from low to high, as {key}=LOW:HIGH")
        for end in (low, high):
            try:
                self.moved({key: end})
            except TuningError as error:
                raise UsageError(f"--move: {key}=LOW:HIGH cannot reach {end:g}. {error}") from None
        return Move(key, was, low, high)

    def _path(self, key: str) -> list[str | int]:
        parts = key.split(".")
        if parts[0] in self._checks and parts[0] not in self._tables:
            table = resolve(self._checks[parts[0]])(self.tuning)
            if isinstance(table, BaseModel):
                self._tables[parts[0]] = table.model_dump(
                    mode="json", by_alias=True, exclude_none=True
                )
        path: list[str | int] = []
        for part in parts:
            here = self._at(path)
            known = dict(enumerate(here)) if isinstance(here, list | tuple) else here
            names = {str(name): name for name in known} if isinstance(known, dict) else {}
            if part not in names:
                hint = suggestion(part, [*names, *self._checks] if not path else names)
                raise UsageError(f"--move: {key:.100} has no {part!r:.40}. {hint}".strip())
            path.append(names[part])
        return path

    def _at(self, path: Sequence[str | int]) -> Any:
        here: Any = self._tables
        for part in path:
            here = here[part]
        return here
