"""Loads tuning, letting each installed game check the table that is its own."""

from importlib import import_module
from importlib.util import find_spec
from os import PathLike
from pathlib import Path

from fairway.difficulty.tuning import Tuning, build_tuning, shipped_tuning
from fairway.difficulty.tuning_file import parse_toml, read_limited

# Each has `fairway.NAME.tuning.NAME_tuning(tuning)`. The add-on ships none of them.
_GAMES = ("mowing",)


def load_tuning(path: str | PathLike[str] | None = None) -> Tuning:
    """The shipped tuning, with the keys that the TOML file at `path` overrides.

    Raises `TuningError`, naming the file, the key and what is allowed.
    """
    if path is None:
        return shipped_tuning()
    return parse_tuning(read_limited(Path(path)), str(path))


def parse_tuning(content: bytes, source: str) -> Tuning:
    """Like `load_tuning`, for a file already read; `source` names it in errors."""
    games = [name for name in _GAMES if find_spec(f"fairway.{name}")]
    tuning = build_tuning(parse_toml(content, source), source, games)
    for name in tuning.game_tables:
        getattr(import_module(f"fairway.{name}.tuning"), f"{name}_tuning")(tuning)
    return tuning
