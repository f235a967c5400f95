"""Runs a project's modules again in the editor when their files are saved."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import invalidate_caches
from pathlib import Path
from types import CodeType

from godot._classes.registry import register_pending
from godot._host.folder import FOLDER, real_path
from godot._host.modules import (
    fallbacks,
    import_project_modules,
    last_run,
    listed_modules,
    modules_in,
)
from godot._host.stand_ins import update_stand_ins


class Watcher:
    """A package is reloaded whole, with every other that imports it. The rest are left running."""

    def __init__(self) -> None:
        self._folder = real_path(FOLDER)
        self._versions, self._listed = self._read_versions(), listed_modules()

    def reload_saved(self) -> bool:
        """Returns whether anything had changed."""
        versions, listed = self._read_versions(), listed_modules()
        saved = {file for file, _ in versions ^ self._versions}
        if not saved and listed == self._listed:
            return False
        self._versions, self._listed = versions, listed
        self._forget(self._with_importers({self._package_of(file) for file in saved}))
        invalidate_caches()
        fallbacks.update(last_run)
        try:
            all_loaded = import_project_modules()
        finally:
            fallbacks.clear()
        register_pending()
        update_stand_ins(all_loaded)
        return True

    def _read_versions(self) -> set[tuple[Path, tuple[int, int]]]:
        versions = set()
        for _, file in modules_in(self._folder):
            with suppress(FileNotFoundError):  # some editors save by replacing the file
                status = file.stat()
                versions.add((file, (status.st_mtime_ns, status.st_size)))
        return versions

    def _package_of(self, file: Path | str) -> str:
        return Path(file).relative_to(self._folder).parts[0].removesuffix(".py")

    def _with_importers(self, stale: set[str]) -> set[str]:
        mentions = [(self._package_of(path), set(_names(code))) for path, code in last_run.items()]
        while more := {package for package, names in mentions if names & stale} - stale:
            stale |= more
        return stale

    def _forget(self, packages: set[str]) -> None:
        for name, module in list(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            place = spec and (spec.origin or next(iter(spec.submodule_search_locations or ()), ""))
            is_own = place and self._folder in Path(place).parents
            if is_own and self._package_of(str(place)) in packages:
                del sys.modules[name]


def _names(code: CodeType) -> Iterator[str]:
    """Every name in the code, which includes the first word of each module that it imports."""
    yield from (name.partition(".")[0] for name in code.co_names)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
