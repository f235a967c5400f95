"""Imports a project's own Python from `res://python`.

The folder is last on `sys.path`, so that a project's `random.py` cannot break the standard library
or a wheel. For the project's own code it still comes first: such a module is imported below the
package `_project`, and the project's `import` statements are led there.
"""

import builtins
import os
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib import import_module
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    ModuleSpec,
    PathFinder,
    SourceFileLoader,
)
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from godot._classes.registry import discard_pending
from godot._engine import errors
from godot._engine.classes import singleton
from godot._host.folder import FOLDER, files_in, project_folder

MODULES_SETTING = "fairway/python/modules"
_ALIAS = "_project"
_RESERVED = ("fairway", "godot")
_clashing: set[str] = set()  # top-level names that both the project and the runtime have
# By path, the code that each module last ran to its end. While a reload is under way, a module
# that fails runs its entry of `fallbacks` instead.
last_run: dict[str, CodeType] = {}
fallbacks: dict[str, CodeType] = {}


def listed_modules() -> list[str]:
    return list(singleton("ProjectSettings").get_setting(MODULES_SETTING, []))


def import_project_modules() -> bool:
    """Import the listed modules, then every other that uses `exposed`.

    A module's failure is logged, and the others still load. Returns whether all did.
    """
    folder, listed, all_loaded = project_folder(), listed_modules(), True
    for name in _modules_to_import(folder, listed) if folder and folder.is_dir() else listed:
        try:
            import_module(true_name(name))
        except BaseException as raised:
            errors.report(f"importing {name} from {FOLDER}", raised)
            all_loaded = False
    return all_loaded


def _modules_to_import(folder: Path, listed: Sequence[str]) -> list[str]:
    """Also makes the folder's modules importable, as they are now."""
    modules = dict(modules_in(folder))
    if str(folder) not in sys.path:
        _install(folder)
    own = {name.partition(".")[0] for name in modules}
    for name in own.intersection(_RESERVED):
        errors.error(FOLDER, f"`{name}` is the add-on's own package, so rename your module")
    others = [entry for entry in sys.path if not Path(entry).is_relative_to(folder)]
    _clashing.clear()
    _clashing.update(
        name
        for name in own.difference(_RESERVED)
        if name in sys.stdlib_module_names or PathFinder.find_spec(name, others)
    )
    found = [name for name, file in modules.items() if _uses_exposed(file)]
    return list(dict.fromkeys([*listed, *found]))


def modules_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for file in files_in(folder):
        parts = file.relative_to(folder).with_suffix("").parts
        if file.suffix == ".py" and parts != ("__init__",) and "." not in "".join(parts):
            yield ".".join(parts).removesuffix(".__init__"), file


def _uses_exposed(file: Path) -> bool:
    """Scripts and tests may share the folder, and must not be run for being there."""
    try:
        source = file.read_bytes()
        return b"exposed" in source and "exposed" in _compile(source, str(file)).co_names
    except (OSError, SyntaxError):
        return True  # importing it reports the cause


@lru_cache(maxsize=256)
def _compile(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


class _Source(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """No `__pycache__`: it would litter the project, and miss two saves in one second."""
        return _compile(self.get_data(self.path), self.path)

    def exec_module(self, module: ModuleType) -> None:
        if _clashing:
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import_own_first}
        blank = dict(vars(module))
        try:
            self._run(module, None)
        except BaseException as raised:
            if self.path not in fallbacks:
                raise
            errors.report(f"reloading {module.__name__}, which stays as it was", raised)
            vars(module).clear()
            vars(module).update(blank)
            self._run(module, fallbacks[self.path])

    def _run(self, module: ModuleType, code: CodeType | None) -> None:
        try:
            code = code or self.get_code(module.__name__)
            exec(code, vars(module))
        except BaseException:
            discard_pending(module.__name__)
            raise
        last_run[self.path] = code


def _install(folder: Path) -> None:
    def finder(path: str) -> FileFinder:
        if not Path(path).is_relative_to(folder):
            raise ImportError(path)
        return FileFinder(path, (ExtensionFileLoader, EXTENSION_SUFFIXES), (_Source, [".py"]))

    sys.path_hooks.insert(0, finder)
    sys.path.append(str(folder))
    alias = sys.modules[_ALIAS] = ModuleType(_ALIAS)
    alias.__spec__, alias.__path__ = ModuleSpec(_ALIAS, None, is_package=True), [str(folder)]
    errors.shown_folders[f"{folder}{os.sep}"] = f"{FOLDER}/"


def true_name(name: str) -> str:
    return f"{_ALIAS}.{name}" if name.partition(".")[0] in _clashing else name


def _import_own_first(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> ModuleType:
    meant = true_name(name)
    # A project's `random.py` that imports `random` can only mean the standard one.
    if level or meant in (name, (globals or {}).get("__name__")):
        return builtins.__import__(name, globals, locals, fromlist, level)
    module = builtins.__import__(meant, globals, locals, fromlist)
    return module if fromlist else sys.modules[true_name(name.partition(".")[0])]
