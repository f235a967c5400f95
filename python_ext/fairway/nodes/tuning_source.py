"""Reads a tuning file through Godot, so that `res://` works inside an exported pack too."""

from functools import lru_cache

from fairway._tuning import load_tuning, parse_tuning
from fairway.binding import call_static
from fairway.difficulty.tuning import Tuning
from fairway.difficulty.tuning_file import TuningError, refuse_oversized

_READ = 1
_parse = lru_cache(maxsize=4)(parse_tuning)


def read_tuning(path: str) -> Tuning:
    """The file as it is now; the starters for an empty path."""
    if not path:
        return load_tuning()
    file = call_static("FileAccess", "open", path, _READ)
    if file is None:
        raise TuningError(f"{path}: cannot be read; check tuning_path")
    size = file.call("get_length")
    refuse_oversized(size, path)
    return _parse(file.call("get_buffer", size), path)
