"""Puts the `godot` package's stubs beside a project's modules, where editors and mypy look."""

from godot._host.folder import FOLDER, real_path
from godot._host.modules import versions_read

_SHIPPED = "res://addons/fairway/bin/stubs/godot"


def place_stubs() -> None:
    """A project with no Python gets none. Only files that differ are written."""
    stubs = {file.name: file.read_bytes() for file in real_path(_SHIPPED).glob("*.pyi")}
    folder = real_path(FOLDER) / "godot"
    if not (stubs and (versions_read or folder.parent.is_dir())):
        return
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in (stubs | {".gdignore": b"", ".gitignore": b"*\n"}).items():
        file = folder / name
        if not file.is_file() or file.read_bytes() != content:
            file.write_bytes(content)
