"""Starts and stops the language. A game pays for no more than the loader until it uses a script."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import CodeType
from typing import Any

from godot._classes import registry
from godot._classes.exposing import exposed
from godot._classes.members import Declaration
from godot._engine.classes import class_named, in_editor, singleton
from godot._script import state

_SCRIPT = "FairwayPythonScript"
_loader: Any = None


def start(sources: state.Sources) -> None:
    global _loader
    state.sources = sources
    registry.takes_as_script = _take
    _loader = _loader_class()()
    singleton("ResourceLoader").add_resource_format_loader(_loader)
    if in_editor() or singleton("EngineDebugger").is_active():
        _language()
    if in_editor():
        import_module("godot._script.pages")


def stop() -> None:
    if _loader:
        singleton("ResourceLoader").remove_resource_format_loader(_loader)
    if state.language:
        _language().stop()


def before_running(code: CodeType, path: str) -> None:
    """For each of the project's modules, so that the debugger can stop in it."""
    if state.language:
        _language().watch(code, path)


@contextmanager
def reloading() -> Iterator[None]:
    """Around a reload of modules. Scripts, and the objects that they are on, then follow."""
    from godot._script.script import following_reload

    with following_reload():
        yield


def _language() -> Any:
    """Importing it starts it, and Python lets only one thread do that."""
    from godot._script import language

    return language


def _take(declaration: Declaration) -> bool:
    if not state.sources.holds_scripts(declaration.cls.__module__):
        return False
    declaration.cls._instantiate = _language().instantiate
    return True


def _loader_class() -> Any:
    """Made late, since the engine's classes cannot be had while this module is imported."""

    @exposed(tool=True)
    class FairwayPythonLoader(class_named("ResourceFormatLoader")):  # type: ignore[misc]
        """Loads a `.py` file as a script."""

        def _get_recognized_extensions(self) -> list[str]:
            return ["py"]

        def _handles_type(self, type: str) -> bool:
            return type in ("Script", _SCRIPT)

        def _get_resource_type(self, path: str) -> str:
            return _SCRIPT if path.endswith(".py") else ""

        def _load(self, path: str, original_path: str, threads: bool, cache_mode: int) -> object:
            return _language().load_script(path)

    return FairwayPythonLoader
