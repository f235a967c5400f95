"""Reads and writes a script's file."""

from typing import Any

from godot._classes.exposing import exposed
from godot._engine import errors
from godot._engine.classes import class_named
from godot._script.script import FairwayPythonScript

_OK, _CANNOT_WRITE, _INVALID_DATA = 0, 13, 30


def load_script(path: str) -> object:
    """The script, or the number of Godot's error."""
    access = class_named("FileAccess")
    if (file := access.open(path, access.READ)) is None:
        return int(access.get_open_error())
    script = FairwayPythonScript()
    try:
        script.source_code = bytes(file.get_buffer(file.get_length())).decode("utf-8-sig")
    except (UnicodeDecodeError, TypeError):
        errors.error(path, "a script must be text in UTF-8", path, 1)
        return _INVALID_DATA
    return script


@exposed(tool=True)
class FairwayPythonSaver(class_named("ResourceFormatSaver")):  # type: ignore[misc]
    """Saves a Python script as a `.py` file."""

    def _recognize(self, resource: Any) -> bool:
        return isinstance(resource, FairwayPythonScript)

    def _get_recognized_extensions(self, resource: Any) -> list[str]:
        return ["py"] if self._recognize(resource) else []

    def _save(self, resource: Any, path: str, flags: int) -> int:
        access = class_named("FileAccess")
        if (file := access.open(path, access.WRITE)) is None:
            return int(access.get_open_error())
        is_written = file.store_string(resource.source_code)
        file.close()
        return _OK if is_written else _CANNOT_WRITE
