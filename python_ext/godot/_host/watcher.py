"""Runs a project's modules again in the editor when their files are saved."""

import sys
from collections.abc import Iterator
from functools import cache
from importlib import invalidate_caches
from types import CodeType

from godot._classes.registry import register_pending
from godot._host.folder import FOLDER, project_path, real_path, top_of
from godot._host.modules import (
    fallbacks,
    import_project_modules,
    last_run,
    listed_modules,
    modules_in,
    version_of,
    versions_read,
)
from godot._host.stand_ins import update_stand_ins
from godot._script import lifecycle


class Watcher:
    """A package is reloaded whole, with every other that imports it. The rest are left running.

    It watches all of `res://python`, and elsewhere the files that have been read.
    """

    def __init__(self) -> None:
        self._versions, self._listed = self._read_versions(), listed_modules()

    def reload_saved(self) -> bool:
        """Returns whether anything had changed."""
        versions, listed = self._read_versions(), listed_modules()
        saved = {file for file, _ in versions ^ self._versions}
        saved |= {file for file, read in versions_read.copy().items() if version_of(file) != read}
        if not saved and listed == self._listed:
            return False
        self._versions, self._listed = versions, listed
        versions_read.update({file: version_of(file) for file in saved & versions_read.keys()})
        _forget(_with_importers({_package_of(file) for file in saved}))
        invalidate_caches()
        fallbacks.update(last_run)
        try:
            with lifecycle.reloading():
                all_loaded = import_project_modules()
                register_pending()
                update_stand_ins(all_loaded)
        finally:
            fallbacks.clear()
        return True

    def take_all_as_saved(self) -> None:
        self._versions = set()
        versions_read.update(dict.fromkeys(versions_read))

    def _read_versions(self) -> set[tuple[str, object]]:
        return {(str(file), version_of(file)) for _, file in modules_in(real_path(FOLDER))}


@cache
def watcher() -> Watcher:
    return Watcher()


def _package_of(file: str) -> str:
    """Empty for a file that is not the project's."""
    path = project_path(file) or ""
    return path.removeprefix(top_of(path)).partition("/")[0].removesuffix(".py")


def _with_importers(stale: set[str]) -> set[str]:
    mentions = [(_package_of(path), set(_names(code))) for path, code in last_run.items()]
    while more := {package for package, names in mentions if names & stale} - stale:
        stale |= more
    return stale - {""}


def _forget(packages: set[str]) -> None:
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None)
        place = spec and (spec.origin or next(iter(spec.submodule_search_locations or ()), ""))
        if place and _package_of(place) in packages:
            del sys.modules[name]


def _names(code: CodeType) -> Iterator[str]:
    """Every name in the code, which includes the first word of each module that it imports."""
    yield from (name.partition(".")[0] for name in code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
