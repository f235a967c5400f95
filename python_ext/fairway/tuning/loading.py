"""Loads tuning, letting each installed game check the table that is its own."""

from os import PathLike
from pathlib import Path

from fairway.games import known_games, resolve
from fairway.tuning.model import Tuning, build_tuning, shipped_tuning
from fairway.tuning.reading import parse_toml, read_limited


def load_tuning(path: str | PathLike[str] | None = None) -> Tuning:
    """The tuning in the TOML file at `path`, or the starters.

    Raises `TuningError`, naming the file, the key and what is allowed.
    """
    if path is None:
        return shipped_tuning()
    return parse_tuning(read_limited(Path(path)), str(path))


def parse_tuning(content: bytes, source: str) -> Tuning:
    """Like `load_tuning`, for a file already read; `source` names it in errors."""
    checks = {name: check for game in known_games() for name, check in game.tables.items()}
    tuning = build_tuning(parse_toml(content, source), source, checks)
    for name in tuning.game_tables:
        resolve(checks[name])(tuning)
    return tuning
