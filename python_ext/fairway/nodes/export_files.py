"""Which of a project's files an export needs, beyond those that Godot knows as resources."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from fairway import TuningError, load_tuning
from fairway.binding._project_folder import FOLDER, files_in, real_path

# Godot's own files, which it exports in its own way, and stubs, which only editors read.
_NOT_PYTHONS = (".gd", ".import", ".pyi", ".tscn", ".uid")


def python_files() -> list[str]:
    folder = real_path(FOLDER)
    files = (file for file in files_in(folder) if file.suffix not in _NOT_PYTHONS)
    return [f"{FOLDER}/{file.relative_to(folder).as_posix()}" for file in files]


def manifest(paths: Sequence[str]) -> bytes:
    """What tells an export which Python files it holds; `_project_folder` reads it."""
    names = [path.removeprefix(f"{FOLDER}/") for path in paths]
    digest = hashlib.sha256(repr(names).encode())
    for path in paths:
        digest.update(hashlib.sha256(real_path(path).read_bytes()).digest())
    return "\n".join([digest.hexdigest()[:16], *names]).encode()


def tuning_files() -> list[str]:
    """The TOML files that load as tuning. Any other may be private."""
    root = real_path("res://")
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
