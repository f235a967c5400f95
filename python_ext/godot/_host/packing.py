"""What an export takes of a project's Python. `folder` unpacks it again."""

import hashlib
from collections.abc import Sequence

from godot._host.folder import FOLDER, files_in, real_path

# Godot's own files, which it exports in its own way, and stubs, which only editors read.
_NOT_PYTHONS = (".gd", ".import", ".pyi", ".tscn", ".uid")


def python_files() -> list[str]:
    folder = real_path(FOLDER)
    files = (file for file in files_in(folder) if file.suffix not in _NOT_PYTHONS)
    return [f"{FOLDER}/{file.relative_to(folder).as_posix()}" for file in files]


def manifest(paths: Sequence[str]) -> bytes:
    """What tells an export which Python files it holds."""
    names = [path.removeprefix(f"{FOLDER}/") for path in paths]
    digest = hashlib.sha256(repr(names).encode())
    for path in paths:
        digest.update(hashlib.sha256(real_path(path).read_bytes()).digest())
    return "\n".join([digest.hexdigest()[:16], *names]).encode()
