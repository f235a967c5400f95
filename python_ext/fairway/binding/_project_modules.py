"""Imports a project's own Python from `res://`, which in an export is inside the pack."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import MetaPathFinder, SourceLoader
from importlib.machinery import ModuleSpec
from types import ModuleType

from fairway.binding import _log
from fairway.binding._objects import call_static

FOLDER = "res://python"


class _Source(SourceLoader):
    def __init__(self, path: str) -> None:
        self._path = path

    def get_filename(self, fullname: str) -> str:
        return self._path

    def get_data(self, path: str) -> bytes:
        return bytes(call_static("FileAccess", "get_file_as_bytes", path))


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        stem = f"{FOLDER}/{fullname.replace('.', '/')}"
        for file, is_package in ((f"{stem}/__init__.py", True), (f"{stem}.py", False)):
            if call_static("FileAccess", "file_exists", file):
                spec = ModuleSpec(fullname, _Source(file), origin=file, is_package=is_package)
                spec.has_location = True
                return spec
        return None


def import_project_modules(names: Sequence[str]) -> None:
    """One module's failure is logged and does not keep the others from loading."""
    sys.meta_path.append(_Finder())
    for name in names:
        try:
            import_module(name)
        except BaseException as raised:
            _log.exception(f"importing {name} from {FOLDER}", raised)
