"""Imports a project's own Python, from `res://python` and then from `res://`.

The folders are last on `sys.path`, so that a project's `random.py` cannot break the standard
library or a wheel. For the project's own code it still comes first: such a module is imported below
the package `_project`, and the project's `import` statements are led there.
"""

import builtins
import os
import sys
from collections.abc import Iterator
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
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from godot._classes.registry import discard_pending
from godot._engine import errors
from godot._engine.classes import singleton
from godot._host.folder import (
    FOLDER,
    ROOT,
    files_godot_sees,
    files_in,
    project_folders,
    project_path,
    top_of,
)
from godot._script import lifecycle

MODULES_SETTING = "fairway/python/modules"
_ALIAS = "_project"
_RESERVED = ("fairway", "godot")
_clashing: set[str] = set()  # top-level names that both the project and the runtime have
# By path, the code that each module last ran to its end. While a reload is under way, a module
# that fails runs its entry of `fallbacks` instead.
last_run: dict[str, CodeType] = {}
fallbacks: dict[str, CodeType] = {}
# By real path: the `res://` path of each module's file, and its version when it was read.
paths: dict[str, str] = {}
versions_read: dict[str, tuple[int, int] | None] = {}
_texts_run = count(1)


def listed_modules() -> list[str]:
    return list(singleton("ProjectSettings").get_setting(MODULES_SETTING, []))


def import_project_modules() -> bool:
    """Import the listed modules, then every other that uses `exposed`.

    A module's failure is logged, and the others still load. Returns whether all did.
    """
    folder, all_loaded = project_folders().get(FOLDER), True
    modules = dict(modules_in(folder)) if folder else {}
    _make_importable({name.partition(".")[0] for name in modules})
    found = [name for name, file in modules.items() if uses_exposed(file)]
    for name in dict.fromkeys([*listed_modules(), *found]):
        try:
            import_module(true_name(name))
        except BaseException as raised:
            errors.report(f"importing {name} from {FOLDER.rstrip('/')}", raised)
            all_loaded = False
    return all_loaded


def _make_importable(own: set[str]) -> None:
    """As the folders are now. `own` has the top-level names in FOLDER."""
    if _ALIAS not in sys.modules:
        _install()
    for name in own.intersection(_RESERVED):
        errors.error(FOLDER, f"`{name}` is the add-on's own package, so rename your module")
    others = [entry for entry in sys.path if project_path(entry) is None]

    def is_taken(name: str) -> bool:
        in_runtime = name in sys.stdlib_module_names or PathFinder.find_spec(name, others)
        return bool(in_runtime) and name not in _RESERVED

    _clashing.clear()
    _clashing.update(filter(is_taken, own))
    if root := project_folders().get(ROOT):
        entries = (each for each in root.iterdir() if each.suffix in ("", ".py"))
        _clashing.update(each.stem for each in entries if is_taken(each.stem) and _has_python(each))


def _has_python(entry: Path) -> bool:
    return entry.suffix == ".py" or any(file.suffix == ".py" for file in files_godot_sees(entry))


def script_module(path: str, source: str) -> ModuleType | None:
    """The module of the script at a `res://` path; None, with nothing run, if it exposes nothing.

    A script with no file of its own, such as one from a mod's pack, is run from its `source`.
    """
    folder = project_folders().get(top_of(path)) if path.startswith(ROOT) else None
    relative = path.removeprefix(top_of(path))
    if not (folder and (folder / relative).is_file()):
        return module_from_text(path, source)
    file = folder / relative
    if not uses_exposed(file):
        versions_read[str(file)] = version_of(file)
        return None
    name = true_name(relative.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    if _leads_to(name, file):
        return import_module(name)
    # No `import` can reach it: its name has a dot, or another module has that name.
    name = path.replace(".", "_")
    return sys.modules.get(name) or _run_apart(_Source(name, str(file)))


def module_from_text(path: str, source: str) -> ModuleType | None:
    loader = _Text(f"_script_{next(_texts_run)}", path or "<script>", source.encode())
    return _run_apart(loader) if "exposed" in source else None


def _leads_to(name: str, file: Path) -> bool:
    try:
        spec = find_spec(name)
    except (ImportError, ValueError):
        return False
    return spec is not None and spec.origin == str(file)


def _run_apart(loader: SourceFileLoader) -> ModuleType:
    spec: Any = spec_from_file_location(loader.name, loader=loader)
    module = sys.modules[loader.name] = module_from_spec(spec)
    try:
        loader.exec_module(module)
    except BaseException:
        del sys.modules[loader.name]
        raise
    return module


def path_of_module(name: str) -> str | None:
    """Its `res://` path; empty if it was run from text, and None if it is not the project's."""
    loader = getattr(sys.modules.get(name), "__loader__", None)
    return paths.get(loader.path, "") if isinstance(loader, _Source) else None


def version_of(file: Path | str) -> tuple[int, int] | None:
    try:
        status = Path(file).stat()
    except FileNotFoundError:  # some editors save by replacing the file
        return None
    return status.st_mtime_ns, status.st_size


def modules_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for file in files_in(folder):
        parts = file.relative_to(folder).with_suffix("").parts
        if file.suffix == ".py" and parts != ("__init__",) and "." not in "".join(parts):
            yield ".".join(parts).removesuffix(".__init__"), file


def uses_exposed(file: Path) -> bool:
    """Tools and tests may share the folder, and must not be run for being there."""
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

    def note_file(self) -> None:
        versions_read[self.path] = version_of(self.path)
        paths[self.path] = errors.shown_folders[self.path] = project_path(self.path) or self.path

    def exec_module(self, module: ModuleType) -> None:
        self.note_file()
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
            lifecycle.before_running(code, paths.get(self.path, self.path))
            exec(code, vars(module))
        except BaseException:
            discard_pending(module.__name__)
            raise
        last_run[self.path] = code


class _Text(_Source):
    def __init__(self, name: str, path: str, source: bytes) -> None:
        super().__init__(name, path)
        self._source = source

    def get_data(self, path: str) -> bytes:
        return self._source

    def note_file(self) -> None:
        """There is none."""


class _RootFinder(FileFinder):
    def find_spec(self, fullname: str, target: ModuleType | None = None) -> ModuleSpec | None:
        """A folder of pictures called `rich` must not pass for that package."""
        spec = super().find_spec(fullname, target)
        folders = (spec and spec.submodule_search_locations) or ()
        return spec if all(_has_python(Path(folder)) for folder in folders) else None


def _install() -> None:
    def finder(path: str) -> FileFinder:
        if (own := project_path(path)) is None:
            raise ImportError(path)
        kind = _RootFinder if own == ROOT else FileFinder
        return kind(path, (ExtensionFileLoader, EXTENSION_SUFFIXES), (_Source, [".py"]))

    folders = [str(folder) for folder in project_folders().values()]
    sys.path_hooks.insert(0, finder)
    sys.path.extend(folders)
    alias = sys.modules[_ALIAS] = ModuleType(_ALIAS)
    alias.__spec__, alias.__path__ = ModuleSpec(_ALIAS, None, is_package=True), folders
    if folder := project_folders().get(FOLDER):
        errors.shown_folders[f"{folder}{os.sep}"] = FOLDER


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
