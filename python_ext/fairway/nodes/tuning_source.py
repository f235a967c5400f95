"""Reads a tuning file through Godot, so that `res://` works inside an exported pack too."""

from functools import lru_cache

from fairway.tuning.loading import load_tuning, parse_tuning
from fairway.tuning.model import Tuning
from fairway.tuning.reading import TuningError, refuse_oversized
from godot import FileAccess

_parse = lru_cache(maxsize=4)(parse_tuning)


def read_tuning(path: str) -> Tuning:
    """The file as it is now; the starters for an empty path."""
    if not path:
        return load_tuning()
    file = FileAccess.open(path, FileAccess.READ)
    if file is None:
        raise TuningError(f"{path}: cannot be read; check tuning_path")
    size = file.get_length()
    refuse_oversized(size, path)
    return _parse(bytes(file.get_buffer(size)), path)
