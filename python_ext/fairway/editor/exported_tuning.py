"""The tuning files that an export needs, which Godot does not know as resources."""

import os
from collections.abc import Iterator
from pathlib import Path

from fairway import TuningError, load_tuning


def tuning_files(root: Path) -> list[str]:
    """The TOML files that load as tuning. Any other may be private."""
    files = (file for file in _toml_files(root) if not tuning_problem(file))
    return [f"res://{file.relative_to(root).as_posix()}" for file in files]


def tuning_problem(file: Path) -> str:
    try:
        load_tuning(file)
    except TuningError as error:
        return str(error)
    return ""


def _toml_files(root: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(root, followlinks=True):
        if ".gdignore" in files:
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(files) if name.lower().endswith(".toml"))
