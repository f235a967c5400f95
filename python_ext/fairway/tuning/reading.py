"""Reading a tuning file and laying it over defaults."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from fairway.errors import UsageError
from fairway.tuning.toml_limits import table_problem, text_problem
from fairway.validation import problems

MAX_BYTES = 1_000_000
Table = dict[str, Any]
_M = TypeVar("_M", bound=BaseModel)


class TuningError(UsageError):
    """A tuning file cannot be used. Each line names the file, the key and what is allowed."""


def refuse_oversized(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise TuningError(f"{source}: a tuning file may be at most 1 MB")


def read_limited(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise TuningError(f"{path}: cannot be read: {error.strerror}") from None


def parse_toml(content: bytes, source: str) -> Table:
    refuse_oversized(len(content), source)
    try:
        text = content.decode("utf-8-sig")
        problem = text_problem(text)
        table = {} if problem else tomllib.loads(text)
    except UnicodeDecodeError:
        raise TuningError(f"{source}: is not UTF-8 text; save it as UTF-8") from None
    except ValueError as error:
        raise TuningError(f"{source}: is not valid TOML: {error}") from None
    if problem := problem or table_problem(table):
        raise TuningError(f"{source}: {problem}")
    return table


@cache
def read_defaults(folder: Path) -> Table:
    """All the TOML files of a package's data folder as one table. Callers must not change it."""
    return read_tables(tuple(sorted(folder.glob("*.toml"))))


@cache
def read_tables(files: tuple[Path, ...]) -> Table:
    table: Table = {}
    for path in files:
        table = overlay(table, parse_toml(path.read_bytes(), path.name))
    return table


def overlay(defaults: Table, overrides: Table) -> Table:
    """Tables merge key by key; anything else, and a table given another `shape`, is replaced."""
    merged = dict(defaults)
    for key, new in overrides.items():
        old = defaults.get(key)
        mergeable = isinstance(old, dict) and isinstance(new, dict) and _same_shape(old, new)
        merged[key] = overlay(defaults[key], new) if mergeable else new
    return merged


def _same_shape(old: Table, new: Table) -> bool:
    shape = new.get("shape")
    return not isinstance(shape, str) or shape.lower() == old.get("shape", "levels")


def validated(model: type[_M], defaults: Table, overrides: Table, source: str, at: str = "") -> _M:
    """`overrides` over `defaults`, as a model. `at` prefixes the keys in errors."""
    try:
        return model.model_validate(overlay(defaults, overrides))
    except ValidationError as error:
        lines = (f"{source}: {at}{line}" for line in problems(error, defaults, model))
        raise TuningError("\n".join(lines)) from None
